//! The formats of `simulate`.

mod human;
mod markdown;
mod sentences;

use crate::simulate::Summary;

/// How a run is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// About one screen, leading with what to do
    Human,
    /// One JSON object with every figure
    Json,
    /// For a comment or a job summary
    Markdown,
}

/// Renders a run, with at most `rows` rows in each list.
pub fn render(format: Format, summary: &Summary, rows: usize) -> String {
    match format {
        Format::Human => human::render(summary, rows),
        Format::Json => super::json::document(summary),
        Format::Markdown => markdown::render(summary, rows),
    }
}
