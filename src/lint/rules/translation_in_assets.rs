use crate::format::id_namespace;
use crate::lint::prelude::*;
use crate::lint::support::texts::UnlistedKeys;

rule! {
    /// Translations of lines are in a resource pack's lang file, so players read the English. The game looks for a
    /// line's translation only under `data/`. Only set pieces can be translated under `assets/`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// ```json assets/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "Sei gegrüßt!" }
    /// ```
    ///
    /// Move them to `data/mypack/lang/de_de.json`.
    "translation-in-assets", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, unlisted) = (&context.catalog, UnlistedKeys::new(context));
    let own = catalog.documents.asset_langs.iter().filter(|file| context.is_own(&file.origin));
    let findings = own.filter_map(|file| {
        let (namespace, locale) = (id_namespace(&file.id), id_path(&file.id));
        let is_ignored = |(key, text): &(&String, &crate::format::Text)| {
            let part = catalog.part_by_key(key).map(|id| &catalog.parts[id]);
            let is_own_text = part.is_some_and(|part| part.source() == text.0);
            (part.is_some() || unlisted.may_have(key))
                && !is_own_text
                && catalog.translations.get(locale, key).is_none()
        };
        let keys: Vec<_> = file.value.iter().filter(is_ignored).collect();
        let place = context.sources.key_place(&file.origin.key(keys.first()?.0));
        let lost = count(keys.len(), "translation");
        let message = format!("The game ignores {lost} here, so players read English. It looks only under data/.");
        let help = format!("Move the keys of all lines to data/{namespace}/lang/{locale}.json.");
        Some(Diagnostic::new(place, message).help(help))
    });
    findings.collect()
}
