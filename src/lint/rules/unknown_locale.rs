use crate::lint::prelude::*;
use crate::lint::support::texts::own_langs;

rule! {
    /// A lang file whose name is no locale of Minecraft's, so no player ever reads it. Locales are a language and a
    /// region joined by `_`, such as `de_de` or `pt_br`.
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
        _ if locale.contains(['/', '.', '-']) => false,
        Some((language, region)) => (2..=3).contains(&language.len()) && (2..=4).contains(&region.len()),
        None => (3..=4).contains(&locale.len()),
    };
    let findings = own_langs(context).filter(|file| !is_plausible(id_path(&file.id))).map(|file| {
        let message = format!("no player reads this file: Minecraft has no locale \"{}\"", id_path(&file.id));
        Diagnostic::new(context.at(&file.origin), message)
            .help("put it straight under lang/, with a name such as de_de.json")
    });
    findings.collect()
}
