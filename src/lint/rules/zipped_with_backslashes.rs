use crate::lint::prelude::*;

rule! {
    /// A zip that has `\` in the names of its files where `/` belongs. Windows PowerShell's `Compress-Archive` makes
    /// these. They look fine in Explorer, but the game finds no `data` folder. The pack inside is checked all the same.
    ///
    /// ```json data\mypack\dialogue_line\hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Zip it again with Explorer or 7-Zip.
    "zipped-with-backslashes", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let packs = context.sources.given().iter().filter(|pack| pack.has_backslashes);
    let findings = packs.filter_map(|pack| context.sources.last_file_of(pack)).map(|file| {
        let message = "the game cannot find the files in this zip: their names have \\ where / belongs";
        Diagnostic::new(context.at(&Origin::root(file)), message)
            .help("zip it again with Explorer or 7-Zip, not with Compress-Archive")
    });
    findings.collect()
}
