//! The formats of `check`.

mod checkout;
mod github;
mod hosted;
mod human;
mod json;
mod merged;
mod patch;
mod sarif;

pub use merged::{Checked, Found, Merged};
pub use patch::patch;

use crate::lint::Diagnostic;
use crate::project::Analysis;

/// How findings are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Each finding, with the line of your file and how to fix it
    Human,
    /// One line for each finding
    Concise,
    /// One JSON object, for other programs
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

/// Renders these findings of an analysis.
pub fn render(format: Format, analysis: &Analysis, diagnostics: &[Diagnostic]) -> String {
    Merged::of_one(analysis, diagnostics).render(format)
}

impl Merged<'_> {
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Human => human::render(self),
            Format::Concise => human::concise(self),
            Format::Github => github::render(self),
            Format::Sarif => sarif::render(self),
            Format::Json => json::render(self),
        }
    }
}

/// What a report that simulates says first, if the packs have errors.
pub fn errors_note(errors: usize) -> Option<String> {
    let found = crate::english::count(errors, "error");
    (errors > 0).then(|| {
        format!("Your packs have {found}, so the game may skip some of their lines. Run `townstead check` to see why.")
    })
}

/// Names the base in use. On the built-in base, it also says how to get exact results.
pub fn base_note(base: &str) -> String {
    match base {
        "builtin" => "This used the built-in base. To use the mod's own lines, add --base path/to/townstead.jar".into(),
        "none" => "This used no base.".into(),
        other => format!("This used the base {other}."),
    }
}
