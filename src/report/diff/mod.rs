//! The formats of `diff`.

mod human;
mod markdown;
mod sections;

use crate::diff::Diff;

/// How a report is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// For a terminal
    Human,
    /// One JSON object, with every item of every list
    Json,
    /// One comment for a pull request
    Markdown,
}

/// Renders a report, with up to `top` items in each list. `replay` gives the command that shows a seed's conversation.
pub fn render(format: Format, diff: &Diff, top: usize, replay: &dyn Fn(&str) -> String) -> String {
    match format {
        Format::Human => human::render(diff, top, replay),
        Format::Json => super::json::document(diff),
        Format::Markdown => markdown::render(diff, top, replay),
    }
}
