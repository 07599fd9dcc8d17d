use crate::lint::rule::rule;
use crate::lint::{Context, Diagnostic};
use crate::source::{Medium, Origin};

rule! {
    /// A folder or zip with no `pack.mcmeta` beside its `data` folder. Minecraft does not offer it as a data pack. Data
    /// that goes into a mod's jar needs none.
    ///
    /// ```json data/mypack/dialogue_line/hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Add a `pack.mcmeta` that holds `{"pack": {"pack_format": 15, "description": "My dialogue"}}`. The format is 15
    /// for Minecraft 1.20.1, and 48 for 1.21.1.
    "missing-pack-mcmeta", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = context.sources;
    let loose = sources.given().iter().filter(|pack| {
        let is_data_pack =
            matches!(pack.medium, Medium::Folder(_) | Medium::Archive) && !pack.label.to_lowercase().ends_with(".jar");
        is_data_pack && pack.focus.is_empty()
    });
    let findings = loose.filter_map(|pack| {
        let files = || sources.files().filter(|(id, _)| sources.pack_of(*id).is_some_and(|it| std::ptr::eq(it, pack)));
        let (first, _) = files().next().filter(|_| files().all(|(_, file)| file.path != "pack.mcmeta"))?;
        let message = "this file's pack has no pack.mcmeta, so Minecraft will not offer it as a data pack";
        let help =
            r#"add one beside the data folder: {"pack": {"pack_format": 15, "description": "..."}} (48 for 1.21.1)"#;
        Some(Diagnostic::new(context.at(&Origin::root(first)), message).help(help))
    });
    findings.collect()
}
