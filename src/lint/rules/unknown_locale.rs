use crate::lint::prelude::*;
use crate::lint::support::texts::own_langs;
use crate::text::data_locale;

rule! {
    /// A lang file is not named after one of Minecraft's languages, so no player reads it. The name must be a language
    /// and a region joined by `_`, such as `de_de` or `pt_br`.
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
    let findings = own_langs(context).filter(|file| !is_plausible(&data_locale(&file.id))).map(|file| {
        let message =
            format!("No player reads this file, because Minecraft has no language \"{}\".", id_path(&file.id));
        context.finding(&file.origin, message).help("Give it a name like de_de.json, directly in lang/.")
    });
    findings.collect()
}
