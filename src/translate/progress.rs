//! How much of a language is done, without simulating.

use super::{Kind, Scope, entries};
use crate::project::Analysis;

/// How many of the user's living lines a locale translates, and how many there are. Packs that only translate the base
/// are measured by its lines.
pub fn translated_lines(analysis: &Analysis, locale: &str) -> [u64; 2] {
    let (project, entries) = (&analysis.project, entries(analysis));
    let scopes = [false, true].into_iter().filter_map(|includes_base| Scope::new(project, includes_base).ok());
    let mut counts = scopes.map(|scope| {
        let lines = entries.values().filter(|it| scope.covers(it) && it.kind != Kind::Name);
        let translated = lines.clone().filter(|it| it.progress(project, locale).is_translated());
        [translated.count() as u64, lines.count() as u64]
    });
    counts.find(|&[_, all]| all > 0).unwrap_or_default()
}
