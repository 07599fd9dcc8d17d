//! How much of the talk each language has.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::usage::Usage;
use super::{Entries, Entry, Kind, Locale, Scope, TranslateError, entries};
use crate::catalog::{PartId, Table};
use crate::engine::Line;
use crate::project::{Analysis, Project};
use crate::run::{Run, share};
use crate::text::{ENGLISH, Language, Lookup, Progress, Template};

/// The state of every translation.
#[derive(Debug, Serialize)]
pub struct Status {
    pub base: String,
    pub seed: u64,
    pub conversations: u64,
    /// The parts and set pieces that are not dead.
    pub keys: u64,
    /// The spoken lines that hold one of them.
    pub lines_said: u64,
    /// The user's files that do not load, whose lines and translations are not counted.
    pub unloaded_files: Vec<String>,
    pub locales: Vec<LocaleStatus>,
}

/// The state of one.
#[derive(Debug, Serialize)]
pub struct LocaleStatus {
    pub locale: String,
    pub translated: u64,
    pub translated_share: f64,
    /// The spoken lines with no English left in them.
    pub whole_lines: u64,
    pub whole_share: f64,
    /// The most often said first; names too.
    pub missing: Vec<Missing>,
    /// Translated, but from an earlier English. In the same order.
    pub stale: Vec<Missing>,
}

/// A key that needs a translator.
#[derive(Debug, Serialize)]
pub struct Missing {
    pub key: String,
    pub english: String,
    pub times_said: u64,
    pub state: Progress,
}

/// What players read in one locale.
pub(super) struct LocaleTexts<'r> {
    language: Language<'r>,
    /// The keys whose text is blank, or a copy of the English.
    unfinished: FxHashSet<&'r str>,
    parts: Table<PartId, Option<Template>>,
}

impl Status {
    /// Counts a run in each of these locales; with none given, in each that the packs have.
    pub fn new(
        analysis: &Analysis,
        run: &Run,
        scope: Scope,
        locales: &[Locale],
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, TranslateError> {
        let (project, entries) = (&analysis.project, entries(analysis));
        let (catalog, translations) = (&project.catalog, &project.catalog.translations);
        let counted: Vec<_> = entries.values().filter(|it| scope.covers(it) && it.kind != Kind::Name).collect();
        let unloaded_files = unloaded_files(project);
        if counted.is_empty() && unloaded_files.is_empty() {
            return Err(TranslateError::NothingToTranslate);
        }
        let mut codes: BTreeSet<_> = locales.iter().map(Locale::code).collect();
        if codes.is_empty() {
            // A jar's resource pack has many languages that translate its menus and none of its talk.
            let translates = |code: &&str| counted.iter().any(|it| it.translation(translations, code).is_some());
            codes.extend(translations.locales().chain(translations.asset_locales().filter(translates)));
            codes.remove(ENGLISH);
        }
        let texts: Vec<_> = codes.iter().map(|code| LocaleTexts::new(project, &entries, code)).collect();
        let usage = run.collect(|| Usage::new(catalog, &entries, scope, &texts), progress)?;
        let ranked = usage.ranked();
        let locales = codes.iter().zip(&usage.whole_lines).map(|(&code, &whole_lines)| {
            let is_translated = |entry: &Entry| entry.progress(project, code).is_translated();
            let translated = counted.iter().filter(|entry| is_translated(entry)).count() as u64;
            let states = ranked.iter().map(|(entry, said)| (entry, said, entry.progress(project, code)));
            let to_do = states.filter(|(.., state)| *state != Progress::Current).map(|(entry, said, state)| Missing {
                key: entry.key.to_owned(),
                english: entry.english.to_owned(),
                times_said: said.times,
                state,
            });
            let (stale, missing) = to_do.partition(|it| it.state == Progress::Stale);
            LocaleStatus {
                locale: code.to_owned(),
                translated,
                translated_share: share(translated, counted.len() as u64),
                whole_lines,
                whole_share: share(whole_lines, usage.lines),
                missing,
                stale,
            }
        });
        Ok(Self {
            base: project.base_name().to_owned(),
            seed: run.seed,
            conversations: run.conversations,
            keys: counted.len() as u64,
            lines_said: usage.lines,
            unloaded_files,
            locales: locales.collect(),
        })
    }
}

/// The user's files that a fault keeps from loading.
pub(super) fn unloaded_files(project: &Project) -> Vec<String> {
    let lost = project.load_report.lost.iter().filter(|lost| !lost.is_gated_off && project.sources.is_own(lost.file));
    lost.map(|lost| project.sources.display_path(lost.file)).collect()
}

impl<'r> LocaleTexts<'r> {
    fn new(project: &'r Project, entries: &Entries<'r>, code: &str) -> Self {
        let is_unfinished = |it: &&Entry| matches!(it.progress(project, code), Progress::Blank | Progress::Copy);
        let unfinished: FxHashSet<_> = entries.values().filter(is_unfinished).map(|it| it.key).collect();
        let language = project.catalog.translations.language(code);
        // Nobody can translate the built-in base, so its parts are not held against a line.
        let is_exempt = |file| project.is_on_built_in_base() && project.sources.is_base(file);
        let parts = project.catalog.parts.map(|part| match is_exempt(part.file) {
            true => Some(Template::parse("")),
            false if unfinished.contains(part.key.as_str()) => None,
            false => language.translation(&part.key, Lookup::Data).map(|it| Template::parse(&it.text)),
        });
        Self { language, unfinished, parts }
    }

    pub fn translates_whole(&self, line: &Line) -> bool {
        if let Some(key) = line.set_piece().map(|id| line.catalog.key(id.into())) {
            return self.language.translation(key, Lookup::DataThenAssets).is_some() && !self.unfinished.contains(key);
        }
        let names = &line.scene.village.setup.world.names;
        let has_its_names = |text: &Template| {
            text.placeholders().iter().filter(|it| it.selector.is_none()).all(|placeholder| {
                let value = names.find(&placeholder.slot).and_then(|it| line.scene.slot(line.side, line.instance, it));
                value.filter(|it| it.key.is_some()).is_none_or(|value| {
                    self.language
                        .name(&value, placeholder.form.as_deref())
                        .is_some_and(|it| it.is_in_locale && !it.text().trim().is_empty())
                })
            })
        };
        line.picks().iter().all(|pick| self.parts[pick.part].as_ref().is_some_and(has_its_names))
    }
}
