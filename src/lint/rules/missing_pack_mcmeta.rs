use crate::lint::prelude::*;

rule! {
    /// A folder or zip has no `pack.mcmeta` next to its `data` folder. Minecraft does not offer it as a data pack, so
    /// players hear none of its lines. A mod's jar, its `src/main/resources` and a `kubejs` folder do not need one.
    ///
    /// ```json data/mypack/dialogue_line/hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Add a `pack.mcmeta` that holds
    /// `{"pack": {"pack_format": 15, "supported_formats": [15, 48], "description": "My dialogue"}}`. If your own build
    /// adds that file later, set this rule to `"off"`.
    "missing-pack-mcmeta", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = &context.sources;
    let lacking = sources.given().iter().filter(|pack| pack.focus.is_empty() && sources.lacks_mcmeta(pack));
    let findings = lacking.filter_map(|pack| {
        let (first, _) = sources.files_of(pack).next()?;
        let example = r#"{"pack": {"pack_format": 15, "supported_formats": [15, 48], "description": "My dialogue"}}"#;
        let help = match sources.files_of(pack).find(|(_, file)| !file.path.contains('/')) {
            Some((_, it)) => format!("Rename {} to pack.mcmeta. Windows may be hiding the end of its name.", it.path),
            None => format!("Save {example} as pack.mcmeta, next to the data folder."),
        };
        let message = "Minecraft does not load this file's pack, because the pack has no pack.mcmeta.";
        Some(context.finding(&Origin::root(first), message).help(help))
    });
    findings.collect()
}
