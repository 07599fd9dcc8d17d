//! What a pack holds, judged before it is loaded.

use super::{DEFAULT_NAMESPACE, Defined, Family, Placement, id_namespace, qualify};
use crate::source::{Pack, SourceFile, parse};

/// Whether these files are the mod's own data: they define the move `townstead:say`.
pub fn defines_base<'f>(files: impl IntoIterator<Item = &'f SourceFile>) -> bool {
    files.into_iter().any(|file| {
        let Placement::File(Family::Move, id) = Placement::of(&file.path) else { return false };
        let is_say = |key: &str| qualify(key, id_namespace(&id)) == "townstead:say";
        match parse(&file.text, Family::Move.dialect()) {
            Ok(parsed) => parsed.value["moves"].as_object().map_or(is_say(&id), |it| it.keys().any(|key| is_say(key))),
            // A slip in this one file must not put a second base under the pack, and so fault every other file.
            Err(_) => id == "townstead:core" || is_say(&id) || file.text.split(['"', '\'']).any(is_say),
        }
    })
}

/// Whether a pack among others is meant for Townstead's dialogue. Other mods use some of the same folder names.
pub fn has_dialogue(pack: &Pack) -> bool {
    let filters_the_mod = || {
        let mcmeta = pack.read_mcmeta();
        mcmeta.has_filter() && Pack::built_in().files.iter().any(|file| mcmeta.hides(&file.path))
    };
    let is_dialogue = |file: &SourceFile| match Placement::of(&file.path) {
        Placement::File(Family::Topic | Family::Culture | Family::Lang | Family::AssetLang, _) => {
            let is_illegible = file.read_error.is_some() && !file.path.starts_with("assets/");
            is_illegible
                || file.path.contains(DEFAULT_NAMESPACE)
                || [DEFAULT_NAMESPACE, "\"dialogue."].iter().any(|it| file.text.contains(it))
        }
        Placement::File(..) | Placement::Persona(_) => true,
        Placement::Misnamed(family, _) => family.schema_id().is_some(),
        Placement::Elsewhere if Defined::at(&file.path).is_some() => file.text.contains("townstead:"),
        Placement::Elsewhere => Family::claimed_by(&file.text).is_some(),
    };
    pack.files.iter().any(is_dialogue) || filters_the_mod()
}
