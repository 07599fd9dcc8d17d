use crate::lint::prelude::*;

rule! {
    /// A folder or zip with no `pack.mcmeta` beside its `data` folder. Minecraft does not offer it as a data pack, so
    /// none of its lines is heard. A mod's jar, its `src/main/resources` and a `kubejs` folder need none.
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
        let help = match sources.files_of(pack).find(|(_, file)| !file.path.contains('/')) {
            Some((_, misnamed)) => {
                format!("rename {} to pack.mcmeta; Windows may be hiding the end of its name", misnamed.path)
            }
            None => r#"add one beside the data folder: {"pack": {"pack_format": 15, "supported_formats": [15, 48], "description": "..."}}"#.to_owned(),
        };
        let message = "Minecraft does not load this file's pack, because the pack has no pack.mcmeta";
        Some(Diagnostic::new(context.at(&Origin::root(first)), message).help(help))
    });
    findings.collect()
}
