//! The formats of `diff`.

mod human;
mod markdown;
mod sections;

use crate::diff::Diff;

/// How a review is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For a terminal
    Human,
    /// One JSON object, with every row of every list
    Json,
    /// One comment for a pull request
    Markdown,
}

/// Renders a review, with up to `rows` rows in each list.
pub fn render(format: Format, diff: &Diff, rows: usize) -> String {
    match format {
        Format::Human => human::render(diff, rows),
        Format::Json => super::json::document(diff),
        Format::Markdown => markdown::render(diff, rows),
    }
}
