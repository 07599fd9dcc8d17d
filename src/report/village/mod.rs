//! The formats of `village`.

mod html;
mod human;
mod sentences;

pub use html::page;

use crate::village::Summary;

/// How a stay is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// The story, and what the player heard
    Human,
    /// One JSON object with every figure
    Json,
}

/// Renders a stay, with at most `rows` rows in each list.
pub fn render(format: Format, summary: &Summary, rows: usize) -> String {
    match format {
        Format::Human => human::render(summary, rows),
        Format::Json => super::json::document(summary),
    }
}
