//! The formats of `diff`.

mod edits;
mod human;
mod markdown;
mod sections;

use crate::diff::Diff;
use crate::report::command::Commands;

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

/// Renders a report, with up to `top` items in each list. `commands` load the new side.
pub fn render(format: Format, diff: &Diff, top: usize, commands: &Commands) -> String {
    match format {
        Format::Human => human::render(diff, top, commands),
        Format::Json => super::json::document(diff),
        Format::Markdown => markdown::render(diff, top, commands),
    }
}
