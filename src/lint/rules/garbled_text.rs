use indexmap::IndexMap;

use crate::lint::prelude::*;
use crate::lint::support::lang_keys::LangKeys;
use crate::lint::support::texts::own_langs;
use crate::text::Garbled;

rule! {
    /// A text was opened in the wrong encoding and saved again, so players read wrong letters. The file is still valid,
    /// and the game does not notice.
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "townstead.mob_name.minecraft.turtle": "SchildkrÃ¶te" }
    /// ```
    ///
    /// Go back to an earlier copy of the file, or type the text again (here `Schildkröte`). Always open and save these
    /// files as UTF-8.
    "garbled-text", Warning, check
}

/// How many more of a file's texts a finding points at.
const SHOWN: usize = 5;

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut by_file) = (&context.catalog, IndexMap::<_, Vec<_>>::new());
    let mut add = |origin: Origin, garbled| by_file.entry(origin.file).or_default().push((origin, garbled));
    for (_, part) in context.own_parts() {
        Garbled::find(part.source()).into_iter().for_each(|it| add(catalog.text_origin(part), it));
    }
    let (in_assets, keys) = (catalog.documents.asset_langs.iter(), std::cell::LazyCell::new(|| LangKeys::new(context)));
    for file in own_langs(context).chain(in_assets.filter(|file| context.is_own(&file.origin))) {
        for (key, text) in &file.value {
            let garbled = Garbled::find(text).filter(|_| keys.use_of(key).is_some());
            garbled.into_iter().for_each(|it| add(file.origin.key(key), it));
        }
    }
    // A file that is not UTF-8 has a finding of its own.
    by_file.retain(|&file, _| context.sources.file(file).read_error.is_none());
    let findings = by_file.values().filter_map(|texts| {
        let ((origin, first), others) = texts.split_first()?;
        let more = (!others.is_empty()).then(|| format!(" The same is true of {}.", count(others.len(), "other text")));
        let why = "Players read wrong letters here, because the text was once opened or saved without UTF-8.";
        let found = context
            .finding(origin, why.to_owned() + &more.unwrap_or_default())
            .maybe_help(first.original.as_ref().map(|it| format!("It was probably \"{it}\".")))
            .help("Go back to an earlier copy of the file, or type the text again. Open and save it as UTF-8.");
        Some(others.iter().take(SHOWN).fold(found, |found, (origin, _)| found.related(context.at(origin), "another")))
    });
    findings.collect()
}
