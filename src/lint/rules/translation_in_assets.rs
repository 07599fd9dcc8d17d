use indexmap::IndexMap;

use crate::format::family::LangFile;
use crate::format::{Document, id_namespace};
use crate::lint::prelude::*;
use crate::lint::support::lang_keys::{KeyUse, LangKeys};
use crate::source::game_path;
use crate::text::{ENGLISH, Lookup, OtherSystems, namespace_after, replaces_mods_lang_file};

rule! {
    /// Translations are in a resource pack's lang file, where the game does not look for them. It reads lines, joining
    /// patterns and the names of biomes, mobs and cultures only under `data/`. A set piece can be translated under
    /// `assets/`, but only if its English is there too, because any text under `data/` wins. A misplaced line is an
    /// error, and the rest are warnings.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// ```json assets/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "Sei gegrüßt!" }
    /// ```
    ///
    /// Move them to `data/mypack/lang/de_de.json`. Copy a name instead, because the game's menus may use it too.
    "translation-in-assets", Error, check
}

/// Why players do not read a text under `assets/`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Unread {
    Part,
    NameOrJoining,
    Demonym,
    /// A set piece has English under `data/`.
    BehindEnglish,
    /// A set piece has another text in the same locale under `data/`.
    BehindData,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, keys, others) = (&context.catalog, LangKeys::new(context), OtherSystems::new(&context.sources));
    let prints_demonyms = catalog.parts.iter().flat_map(|part| &part.slots).any(|slot| slot.name.is_demonym());
    let mut findings = Vec::new();
    for file in catalog.documents.asset_langs.iter().filter(|file| context.is_own(&file.origin)) {
        let (locale, mut groups) = (id_path(&file.id), IndexMap::<_, Vec<&str>>::new());
        let language = catalog.translations.language(locale);
        for (key, text) in &file.value {
            let in_data = language.resolve(key, Lookup::Data);
            let is_in_data = in_data.is_some_and(|it| it.is_in_locale);
            let is_own_text = || catalog.part_by_key(key).is_some_and(|id| catalog.parts[id].source() == text.0);
            let unread = match keys.use_of(key) {
                _ if in_data.is_some_and(|it| it.text() == text.0) => continue,
                Some(KeyUse::SetPiece) if is_in_data => Unread::BehindData,
                Some(KeyUse::SetPiece) if in_data.is_some() => Unread::BehindEnglish,
                _ if is_in_data => continue,
                Some(KeyUse::Part) if !is_own_text() => Unread::Part,
                Some(KeyUse::UnlistedPart) if !others.may_use(key) => Unread::Part,
                Some(KeyUse::Name | KeyUse::Joining) => Unread::NameOrJoining,
                // A server has the English of its mods.
                Some(KeyUse::Demonym) if prints_demonyms && locale != ENGLISH => Unread::Demonym,
                _ => continue,
            };
            groups.entry(unread).or_default().push(key);
        }
        findings.extend(groups.into_iter().map(|(unread, keys)| finding(context, file, unread, &keys)));
    }
    findings
}

/// The file's twin under `data/`, unless that would hide another pack's file.
fn path_in_data(context: &Context, file: &Document<LangFile>) -> String {
    let (sources, namespace) = (&context.sources, id_namespace(&file.id));
    let path = |namespace: &str| format!("data/{namespace}/lang/{}.json", id_path(&file.id));
    let (twin, pack) = (path(namespace), |id| sources.pack_of(id).map(std::ptr::from_ref));
    let is_taken = replaces_mods_lang_file(sources, &twin)
        || sources.files().any(|(id, other)| game_path(&other.path) == twin && pack(id) != pack(file.origin.file));
    if is_taken { path(&namespace_after(namespace, namespace)) } else { twin }
}

fn finding(context: &Context, file: &Document<LangFile>, unread: Unread, keys: &[&str]) -> Diagnostic {
    let (locale, lost) = (id_path(&file.id), count(keys.len(), "translation"));
    let in_data = path_in_data(context, file);
    let (message, help) = match unread {
        Unread::Part => (
            format!("The game ignores {lost} here, so players read English. It looks only under data/."),
            format!("Move the keys of all lines to {in_data}."),
        ),
        Unread::NameOrJoining => (
            format!(
                "Villagers do not use {lost} here. The game reads biomes, mobs and joining patterns only under data/."
            ),
            format!("Copy those keys to {in_data}."),
        ),
        Unread::Demonym => (
            format!(
                "On a server, villagers do not use {lost} here. Only a demonym under data/ is in each player's language."
            ),
            format!("Copy the keys of all demonyms to {in_data}. Keep them here too, for the game's menus."),
        ),
        Unread::BehindEnglish => (
            format!(
                "Players read English in place of {lost} here. A set piece's English under data/ wins over assets/."
            ),
            format!("Move the keys of those set pieces to {in_data}."),
        ),
        Unread::BehindData => (
            format!("Players never see {lost} here. A set piece's text under data/ wins over assets/."),
            "Put the text that you want in the lang file under data/.".to_owned(),
        ),
    };
    let found = Diagnostic::new(context.sources.key_place(&file.origin.key(keys[0])), message).help(help);
    let found = match context.catalog.translations.language(locale).resolve(keys[0], Lookup::Data) {
        Some(read) => {
            found.related(context.at(&Origin::root(read.translation.file).key(read.key)), "players read this")
        }
        None => found,
    };
    if unread == Unread::Part { found } else { found.severity(Severity::Warning) }
}
