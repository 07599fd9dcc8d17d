use indexmap::IndexMap;

use crate::format::family::LangFile;
use crate::format::{Document, id_namespace};
use crate::lint::prelude::*;
use crate::lint::support::lang_keys::{KeyUse, LangKeys};
use crate::lint::support::texts::own_langs;
use crate::source::FileId;
use crate::text::{MODS_LANG_NAMESPACE, UnseenLangFile, data_locale, namespace_after};

rule! {
    /// Lang files in two namespaces have the same key, so players never see one of the texts. The namespace that comes
    /// last in alphabetical order wins, whatever the order of the packs. The mod's own translations are in
    /// `townstead_dialogue`, which wins over `mypack`.
    ///
    /// ```json data/mypack/lang/fr_fr.json
    /// { "townstead.mob_name.minecraft.zombie": "mort-vivant" }
    /// ```
    ///
    /// Move the key to a later namespace (here to `data/zz_mypack/lang/fr_fr.json`). You get only a note if the winner
    /// is in a later pack, which may mean to correct yours. The built-in base knows which biomes and mobs the mod
    /// translates, but not which lines, so those get a note too. For a sure answer, give the mod's jar to `--base`.
    "overridden-translation", Warning, check
}

/// What players read in place of a translation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Winner {
    File(FileId),
    TheMod,
    PerhapsTheMod,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let keys = LangKeys::new(context);
    own_langs(context).flat_map(|file| of_file(context, &keys, file)).collect()
}

fn of_file(context: &Context, keys: &LangKeys, file: &Document<LangFile>) -> Vec<Diagnostic> {
    let (translations, locale) = (&context.catalog.translations, data_locale(&file.id));
    let unseen = UnseenLangFile::of(&context.sources, &locale).filter(|_| id_namespace(&file.id) < MODS_LANG_NAMESPACE);
    let mut losers = IndexMap::<Winner, Vec<&str>>::new();
    for (key, text) in &file.value {
        let Some(read) = translations.get(&locale, key) else { continue };
        let unseen = unseen.filter(|_| translations.namespace(read.file) < Some(MODS_LANG_NAMESPACE));
        let winner = match unseen {
            Some(mods) if mods.has(key) => (mods.joining(key).as_ref() != Some(&text.0)).then_some(Winner::TheMod),
            _ if read.text != text.0 => keys.use_of(key).map(|_| Winner::File(read.file)),
            Some(_) => (keys.use_of(key) == Some(KeyUse::UnlistedPart)).then_some(Winner::PerhapsTheMod),
            None => None,
        };
        winner.into_iter().for_each(|winner| losers.entry(winner).or_default().push(key));
    }
    losers.into_iter().map(|(winner, lost)| finding(context, file, winner, &lost)).collect()
}

fn finding(context: &Context, file: &Document<LangFile>, winner: Winner, lost: &[&str]) -> Diagnostic {
    let (sources, own) = (&context.sources, id_namespace(&file.id));
    let (these, them) = match lost.len() {
        1 => ("this translation".to_owned(), "the key"),
        many => (format!("these {many} translations"), "the keys"),
    };
    let other_file = if let Winner::File(other) = winner { Some(other) } else { None };
    let theirs = other_file.and_then(|it| context.catalog.translations.namespace(it)).unwrap_or(MODS_LANG_NAMESPACE);
    let why = match theirs == own {
        true => "and is read later".to_owned(),
        false => format!("and its namespace {theirs} comes after {own} in alphabetical order"),
    };
    let message = match other_file.filter(|&other| !sources.is_base(other)) {
        Some(other) => {
            format!("Players never see {these}. The file {} has {them} too, {why}.", sources.display_path(other))
        }
        None if winner == Winner::PerhapsTheMod => {
            format!("Players may not see {these}. The mod translates some of its own lines, {why}.")
        }
        None => format!("Players never see {these}. The mod translates {them} too, {why}."),
    };
    let pack = |file| sources.pack_of(file).map(std::ptr::from_ref);
    let help = match other_file.filter(|&other| pack(other) == pack(file.origin.file)) {
        Some(_) => format!("Put the text that you want in that file, and keep {them} only there."),
        None => format!("Move {them} to data/{}/lang/{}.json.", namespace_after(own, theirs), data_locale(&file.id)),
    };
    let at = |key: &str| sources.key_place(&file.origin.key(key));
    let mut found = Diagnostic::new(at(lost[0]), message).help(help);
    if let Some(other) = other_file {
        found = found.related(sources.place(&Origin::root(other).key(lost[0])), "players read this");
    }
    found = lost[1..].iter().fold(found, |found, key| found.related(at(key), "another"));
    match winner {
        Winner::PerhapsTheMod => {
            found.help("To see which lines the mod translates, give its jar to --base.").severity(Severity::Note)
        }
        Winner::File(other)
            if pack(other) != pack(file.origin.file) && sources.order(other) > sources.order(file.origin.file) =>
        {
            found.severity(Severity::Note)
        }
        _ => found,
    }
}
