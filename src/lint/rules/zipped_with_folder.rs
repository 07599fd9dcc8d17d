use crate::lint::prelude::*;

rule! {
    /// A zip has the pack's folder in it, so the game loads nothing. `pack.mcmeta` and `data` must be at the top of the
    /// zip. townstead still checks the pack inside.
    ///
    /// ```json mypack/data/mypack/dialogue_line/hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Open the folder, select `pack.mcmeta` and `data`, and zip those. `townstead pack` does this for you.
    "zipped-with-folder", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = &context.sources;
    let findings = sources.given().iter().filter_map(|pack| {
        let folder = pack.extra_folder.as_ref()?;
        let file = sources.last_file_of(pack)?;
        let (why, help) = match folder.as_str() {
            // `tar -a -cf pack.zip .` writes such names, and the user sees no folder to open.
            "." => (
                "The names of its files start with \"./\".".to_owned(),
                "Run `townstead pack` in the pack's folder, to make a zip that the game loads.".to_owned(),
            ),
            _ => (
                format!("The pack is inside the folder \"{folder}\"."),
                format!("Open \"{folder}\", select pack.mcmeta and data, and zip those."),
            ),
        };
        let message = format!("The game loads nothing from this zip. {why}");
        Some(context.finding(&Origin::root(file), message).help(help))
    });
    findings.collect()
}
