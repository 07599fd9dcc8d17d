//! A sheet for a translator.

use super::sheet::{self, Row, Sheet};
use super::stamp::{Stamp, tidy};
use super::status::unloaded_files;
use super::usage::Usage;
use super::{Entry, Kind, Locale, Scope, Separator, TranslateError, entries};
use crate::catalog::{Part, Relation, Sym, VoiceId, word};
use crate::english::{count, list};
use crate::format::short_id;
use crate::project::{Analysis, Project};
use crate::simulate::Run;
use crate::world::WorldModel;

/// The rows of a sheet, the most heard first.
#[derive(Debug)]
pub struct Export {
    rows: Vec<[String; 8]>,
    pub untranslated: usize,
    /// The user's files that do not load, whose lines are missing.
    pub unloaded_files: Vec<String>,
}

impl Export {
    /// What would be lost with a sheet, to follow "it". `None` stands for a file that cannot be read as one.
    pub fn unsaved_work(project: &Project, locale: &Locale, sheet: Option<&Sheet>) -> Option<String> {
        let Some(sheet) = sheet else { return Some("may hold someone's work".to_owned()) };
        let is_saved = |row: &Row, text: &str| {
            let code = row.stamp.as_ref().map_or(locale, |stamp| &stamp.locale).code();
            project.catalog.translations.language_alone(code).anywhere(&row.key).is_some_and(|it| tidy(it) == text)
        };
        let unsaved =
            sheet.rows.iter().filter(|row| row.is_askew || row.is_edited() && !is_saved(row, &row.translation));
        let typed = sheet
            .rows
            .iter()
            .find_map(|row| Some((row.line, row.elsewhere.iter().find(|it| !is_saved(row, &it.text))?)));
        match (unsaved.count(), typed) {
            (0, None) => sheet.has_notes.then(|| "has a title or notes that someone typed".to_owned()),
            (0, Some((line, typed))) => {
                Some(format!("has text that someone typed in the column \"{}\", on line {line}", typed.column))
            }
            (unsaved, _) => Some(format!("holds {} that the lang files do not have", count(unsaved, "translation"))),
        }
    }

    /// A row for each living key of the scope, or only for those that have no translation.
    pub fn new(
        analysis: &Analysis,
        run: &Run,
        scope: Scope,
        locale: &Locale,
        only_missing: bool,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, TranslateError> {
        let (project, entries) = (&analysis.project, entries(analysis));
        locale.require_sound_files(project)?;
        let catalog = &project.catalog;
        let usage = run.collect(|| Usage::new(catalog, &entries, scope).with_examples(catalog), progress)?;
        let (ranked, unloaded_files) = (usage.ranked(), unloaded_files(project));
        if ranked.is_empty() && unloaded_files.is_empty() {
            return Err(TranslateError::NothingToTranslate);
        }
        let mut export = Self { rows: Vec::new(), untranslated: 0, unloaded_files };
        for (entry, heard) in ranked {
            let translation = entry.translation(&catalog.translations, locale.code());
            export.untranslated += usize::from(translation.is_none());
            if only_missing && translation.is_some() {
                continue;
            }
            let translation = translation.map_or("", |it| &it.text);
            let [speaker, placeholders] = context(&analysis.tables.world, &entry);
            let (before, whole) = heard.example.clone().map(|it| (it.before, it.line)).unwrap_or_default();
            let whole = if whole == entry.english { String::new() } else { whole };
            let stamp =
                Stamp::new(locale, entry.english, translation, [entry.key, &speaker, &placeholders, &before, &whole]);
            export.rows.push([
                entry.key.to_owned(),
                entry.english.to_owned(),
                translation.to_owned(),
                speaker,
                placeholders,
                before,
                whole,
                stamp.to_string(),
            ]);
        }
        Ok(export)
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The CSV file.
    pub fn bytes(&self, separator: Separator) -> Result<Vec<u8>, TranslateError> {
        Ok(sheet::write(&self.rows, separator)?)
    }
}

/// Who says a key, and what its translation may hold.
fn context(world: &WorldModel, entry: &Entry) -> [String; 2] {
    match entry.kind {
        Kind::Part(id) => [speaker, placeholders].map(|column| column(world, &world.catalog.parts[id])),
        Kind::SetPiece(topic, turn) => {
            let topic = &world.catalog.topics[topic];
            let who = if topic.turns[turn].by_initiator { "whoever brings up" } else { "whoever replies on" };
            [format!("{who} the topic {}", short_id(world.name(topic.id))), "none".to_owned()]
        }
        Kind::Name => ["nobody: it is a name that fills a placeholder".to_owned(), "none".to_owned()],
    }
}

fn speaker(world: &WorldModel, part: &Part) -> String {
    let (catalog, traits) = (&world.catalog, &part.traits);
    let voice = (part.voice != VoiceId::COMMON).then(|| format!("voice {}", catalog.voices[part.voice].id));
    let any_of = |names: &[Sym]| (!names.is_empty()).then(|| list(names.iter().map(|&it| world.name(it)), "or"));
    let demands: Vec<_> =
        [voice, any_of(&traits.stages), any_of(&traits.personalities)].into_iter().flatten().collect();
    let who = if demands.is_empty() { "anyone".to_owned() } else { demands.join(", ") };
    let roles = traits.persp.iter().map(|(slot, relation)| {
        let role = match relation {
            Relation::Me => "the speaker",
            Relation::You => "the listener",
            Relation::They => "someone else",
        };
        format!("; {{{}}} is {role}", world.name(slot.name))
    });
    format!("{who}, as {}{}", short_id(&catalog.pools[part.pool].id), roles.collect::<String>())
}

fn placeholders(world: &WorldModel, part: &Part) -> String {
    let named = part.slots.iter().map(|slot| slot.name);
    let mut printed: indexmap::IndexSet<_> = [word::SELF, word::OTHER].into_iter().chain(named).collect();
    let twins = [["mob", "a_mob"], ["a_mob", "mob"]].map(|pair| pair.map(|slot| world.names.find(slot)));
    for [slot, twin] in twins {
        printed.extend(twin.filter(|_| slot.is_some_and(|slot| printed.contains(&slot))));
    }
    let has_gender = |slot: &Sym| {
        let mut cases = world.source_outputs.iter().flat_map(|each| &each.cases);
        [word::SELF, word::OTHER, word::SELF_DEMONYM, word::OTHER_DEMONYM].contains(slot)
            || cases.any(|case| case.slots.contains(&(*slot, true)))
    };
    let unprinted = part.traits.persp.iter().map(|(slot, _)| slot.name).filter(|slot| !printed.contains(slot));
    let gendered: Vec<_> =
        printed.iter().copied().chain(unprinted).filter(has_gender).map(|it| world.name(it)).collect();
    let slots: Vec<_> = printed.iter().map(|&slot| format!("{{{}}}", world.name(slot))).collect();
    let number = if printed.iter().any(|&slot| world.name(slot) == "biome") { "; number of biome" } else { "" };
    format!("{}; gender of {}{number}", slots.join(" "), gendered.join(", "))
}
