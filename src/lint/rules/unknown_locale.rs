use crate::lint::prelude::*;
use crate::lint::support::texts::own_langs;
use crate::source::MCMETA;
use crate::text::{data_locale, is_minecraft_locale, locale_meant};

rule! {
    /// A lang file is not named after one of Minecraft's languages, so no player reads it. The name must be a language
    /// and a region joined by `_`, such as `de_de` or `pt_br`. A name of that form which is like none of
    /// Minecraft's gets only a note, because a resource pack or a later version can add a language.
    ///
    /// ```json data/mypack/lang/de.json
    /// { "townstead.mob_name.minecraft.witch": "Hexe" }
    /// ```
    ///
    /// Rename the file (here to `de_de.json`).
    "unknown-locale", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    // A few locales have no region, and those have three or four letters.
    let is_plausible = |locale: &str| match locale.split_once('_') {
        _ if locale.contains(['/', '.']) => false,
        Some((language, region)) => (2..=3).contains(&language.len()) && (2..=4).contains(&region.len()),
        None => (3..=4).contains(&locale.len()),
    };
    let is_declared = |locale: &str| {
        let mut mcmetas = context.sources.files().filter(|(_, file)| file.path == MCMETA);
        mcmetas.any(|(_, file)| file.text.contains("\"language\"") && file.text.contains(&format!("\"{locale}\"")))
    };
    let files = own_langs(context).map(|file| (file, data_locale(&file.id)));
    let findings = files.filter(|(_, it)| !is_minecraft_locale(it) && !is_declared(it)).map(|(file, locale)| {
        let (name, meant) = (id_path(&file.id), locale_meant(&locale));
        if meant.is_none() && is_plausible(&locale) {
            let why = format!("Players may never read this file. townstead does not know \"{name}\" as a language.");
            let help = "Use the name that Minecraft has for the language, unless a resource pack adds this one.";
            return context.finding(&file.origin, why).help(help).severity(Severity::Note);
        }
        let message = format!("No player reads this file, because Minecraft has no language \"{name}\".");
        let help = meant.map(|it| suggestion(None, &format!("{it}.json")));
        context
            .finding(&file.origin, message)
            .help(help.unwrap_or("Give it a name like de_de.json, directly in lang/.".into()))
    });
    findings.collect()
}
