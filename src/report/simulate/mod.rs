//! The formats of `simulate`. All but JSON lay out the same [`Chapter`](chapters::Chapter)s.

mod chapters;
mod human;
mod markdown;
mod page;
mod sentences;

use serde::Serialize;

pub use chapters::Section;
pub use page::page;

use crate::simulate::{Insights, Summary};

/// How a run is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// About one screen, leading with what to do
    Human,
    /// One JSON object with every figure
    Json,
    /// For a comment or a job summary
    Markdown,
}

/// All that there is to tell of a run.
#[derive(Debug, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub insights: Insights,
}

/// Renders the `sections` of a run, or with none the format's own choice, with at most `rows` rows in each list.
pub fn render(format: Format, report: &Report, sections: &[Section], rows: Option<usize>) -> String {
    match format {
        Format::Human => human::render(report, sections, rows),
        Format::Json => super::json::document(report),
        Format::Markdown => markdown::render(report, sections, rows),
    }
}
