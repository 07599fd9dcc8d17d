//! The translations that a change leaves behind.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::lines::{Comparison, Line};
use crate::text::{ENGLISH, OtherSystems, digest};

/// Each list is in the order of the files.
#[derive(Debug, Serialize)]
pub struct TranslationChanges {
    /// The key is gone, and its translations are still there.
    #[serde(rename = "orphaned_translations")]
    pub orphaned: Vec<Orphan>,
    /// The English has changed, and these translations have not.
    #[serde(rename = "stale_translations")]
    pub stale: Vec<Stale>,
}

/// A key that no line has any more.
#[derive(Debug, Serialize)]
pub struct Orphan {
    pub key: String,
    pub renamed_to: Option<String>,
    pub locales: Vec<String>,
}

/// A reworded line.
#[derive(Debug, Serialize)]
pub struct Stale {
    #[serde(flatten)]
    pub line: Line,
    pub locales: Vec<String>,
}

impl TranslationChanges {
    pub(super) fn new(keys: &Comparison) -> Self {
        let (old, new) = (&keys.old.analysis.project, &keys.new.analysis.project);
        let (before, after) = (&old.catalog.translations, &new.catalog.translations);
        let locales: BTreeSet<_> = after.locales().chain(after.asset_locales()).filter(|&it| it != ENGLISH).collect();
        // The lines of a file that does not load will be back once it is fixed.
        let unloaded: FxHashSet<_> =
            new.load_report.lost.iter().map(|lost| &new.sources.file(lost.file).path).collect();
        let others = OtherSystems::new(&new.sources);
        let gone = keys.old.not_in(&keys.new).filter(|entry| {
            new.catalog.part_by_key(entry.key).is_none()
                && entry.file.is_some_and(|file| !unloaded.contains(&old.sources.file(file).path))
                && !others.may_use(entry.key)
        });
        let orphaned = gone.map(|entry| {
            let successor = keys.renamed.get(entry.key).map(|key| &keys.new.entries[key]);
            let is_orphaned = |locale: &str| {
                // The base's own translation of a line that a pack drops is nobody's loss.
                let matters = |file| successor.is_some() || !new.sources.is_base(file);
                entry.translation(after, locale).is_some_and(|left| matters(left.file))
                    && successor.is_none_or(|it| it.translation(after, locale).is_none())
            };
            Orphan {
                key: entry.key.to_owned(),
                renamed_to: successor.map(|it| it.key.to_owned()),
                locales: locales_where(&locales, is_orphaned),
            }
        });
        let stale = keys.kept().filter(|[was, is]| was.english != is.english).map(|[was, is]| {
            let is_stale = |locale: &str| {
                let texts = was.translation(before, locale).zip(is.translation(after, locale));
                let is_confirmed = |text| {
                    let known = new.settings.translation_record.of(locale, is.key, text);
                    known.iter().any(|it| it.english == digest(is.english))
                };
                texts.is_some_and(|(then, now)| then.text == now.text && !is_confirmed(&now.text))
            };
            Stale {
                line: Line { was: Some(was.english.to_owned()), ..keys.new.line(is) },
                locales: locales_where(&locales, is_stale),
            }
        });
        Self {
            orphaned: orphaned.filter(|it| !it.locales.is_empty()).collect(),
            stale: stale.filter(|it| !it.locales.is_empty()).collect(),
        }
    }
}

fn locales_where(locales: &BTreeSet<&str>, holds: impl Fn(&str) -> bool) -> Vec<String> {
    locales.iter().filter(|locale| holds(locale)).map(|&locale| locale.to_owned()).collect()
}
