use crate::format::id_namespace;
use crate::lint::prelude::*;
use crate::lint::support::texts::UnlistedKeys;

rule! {
    /// Translations of lines in a resource pack's lang file. The game looks for a line's key only under `data/`, so
    /// players get the English. Only set pieces may be translated under `assets/`.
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
        let may_be_unloaded = |(key, text): &(&String, &crate::format::Text)| {
            let part = catalog.part_by_key(key).map(|id| &catalog.parts[id]);
            let is_own_text = part.is_some_and(|part| part.source() == text.0);
            (part.is_some() || unlisted.may_have(key))
                && !is_own_text
                && catalog.translations.get(locale, key).is_none()
        };
        let keys: Vec<_> = file.value.iter().filter(may_be_unloaded).collect();
        let place = context.sources.key_place(&file.origin.key(keys.first()?.0));
        let message =
            format!("the game ignores {} here: it looks for lines only under data/", count(keys.len(), "translation"));
        Some(
            Diagnostic::new(place, message)
                .help(format!("move every line's key to data/{namespace}/lang/{locale}.json")),
        )
    });
    findings.collect()
}
