use crate::lint::prelude::*;

rule! {
    /// The names in a zip have `\` where `/` belongs, so the game finds no `data` folder. `Compress-Archive` in Windows
    /// PowerShell makes such zips, and they look fine in Explorer. townstead still checks the pack inside.
    ///
    /// ```json data\mypack\dialogue_line\hello.json (in a zip)
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// Zip it again with `townstead pack`, Explorer or 7-Zip.
    "zipped-with-backslashes", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let packs = context.sources.given().iter().filter(|pack| pack.has_backslashes);
    let findings = packs.filter_map(|pack| context.sources.last_file_of(pack)).map(|file| {
        let message = "The game cannot find the files in this zip. Their names have \\ where / belongs.";
        context.finding(&Origin::root(file), message).help("Zip it again with `townstead pack`, Explorer or 7-Zip.")
    });
    findings.collect()
}
