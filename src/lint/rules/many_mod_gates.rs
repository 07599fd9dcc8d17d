use crate::lint::prelude::*;

rule! {
    /// The packs have different files for more than 64 combinations of mods. townstead checks the first 64. A line
    /// might be said with one of the others, so it calls a line dead only if the line's own conditions are impossible.
    ///
    /// To get every finding, check the combinations that matter to you one at a time, such as `--mods create,vampirism`.
    "many-mod-gates", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let gated = context.catalog.documents.mods.gated_files().filter(|&file| context.sources.is_own(file));
    let findings = gated.take(context.elsewhere.is_partial.into()).map(|file| {
        let message = "Some dead lines may not be found, because the packs allow too many combinations of mods.";
        Diagnostic::new(context.at(&Origin::root(file).key("mods")), message)
            .help("Check one combination at a time. Name its mods with --mods, such as --mods create,vampirism.")
    });
    findings.collect()
}
