use crate::catalog::Sayable;
use crate::lint::prelude::*;
use crate::text::{ENGLISH, Lookup, Progress};

rule! {
    /// A line was reworded after it was translated, so players of that language still read the old meaning. townstead
    /// knows this from `townstead-translations.txt`, which the `translate` commands write.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "The barn is on fire!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.townstead.common.greeting.hail": "Guten Tag!" }
    /// ```
    ///
    /// ```text townstead-translations.txt
    /// de_de dialogue.townstead.common.greeting.hail 8ca60e40-9d2aa5ba
    /// ```
    ///
    /// Translate the line again. If the translation still fits, run
    /// `townstead translate record --locale de_de --accept hail`.
    "stale-translation", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, record, mut findings) = (&context.catalog, &context.translation_record, Vec::new());
    for (locale, keys) in &record.locales {
        let [language, english] = [locale, ENGLISH].map(|it| catalog.translations.language(it));
        for line in keys.keys().filter_map(|key| catalog.sayable_by_key(key)).filter(|&it| !context.is_dead(it)) {
            let (key, lookup) = (catalog.key(line), line.part().map_or(Lookup::DataThenAssets, |_| Lookup::Data));
            let Some(found) = language.translation(key, lookup) else { continue };
            let text = english.translation(key, lookup).map_or_else(|| catalog.english(line), |it| &it.text);
            let is_stale = record.progress(locale, key, text, Some(&found.text)) == Progress::Stale;
            let has_english = line.part().is_some() || english.translation(key, lookup).is_some();
            if is_stale && has_english && context.sources.is_own(found.file) && !has_built_in_words(context, line) {
                let why = format!("Players may read an old meaning here. The English has changed to \"{text}\".");
                let accept = format!("`townstead translate record --locale {locale} --accept {key}`");
                let found = context.finding(&Origin::root(found.file).key(key), why).about([line]);
                findings.push(found.help(format!("Translate it again. If it still fits, run {accept}.")));
            }
        }
    }
    findings
}

/// The built-in base has some of the mod's keys, with other words.
fn has_built_in_words(context: &Context, line: Sayable) -> bool {
    context.sources.has_built_in_base() && context.catalog.files_of(line).all(|file| context.sources.is_base(file))
}
