use crate::lint::prelude::*;

rule! {
    /// A zip that holds the pack's folder instead of its contents. The game looks for `pack.mcmeta` and `data` at the
    /// top of the zip, finds neither, and loads nothing. The pack inside is checked all the same.
    ///
    /// ```json mypack/data/mypack/dialogue_line/hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Open the folder, select `pack.mcmeta` and `data`, and zip those.
    "zipped-with-folder", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = &context.sources;
    let findings = sources.given().iter().filter_map(|pack| {
        let folder = pack.extra_folder.as_ref()?;
        let file = sources.last_file_of(pack)?;
        let message = format!("the game loads nothing from this zip: the pack is inside the folder \"{folder}\"");
        Some(
            Diagnostic::new(context.at(&Origin::root(file)), message)
                .help(format!("open \"{folder}\", select pack.mcmeta and data, and zip those")),
        )
    });
    findings.collect()
}
