use indexmap::IndexMap;

use crate::catalog::PartId;
use crate::format::Placement;
use crate::lint::prelude::*;
use crate::source::{FileId, MCMETA};

rule! {
    /// A file of yours that makes the mod's own lines impossible to say. A file at the same path as one of the mod's
    /// replaces it whole, and a pool file's fields are inherited by every line in the pool, the mod's included. A
    /// `filter` in `pack.mcmeta` that hides only topics and lines does what it is for, so that is only a note.
    ///
    /// ```json data/townstead/dialogue_pool/farewell.json
    /// { "schema": "townstead:dialogue_pool/v1", "act": "farewell", "subjects": "weather" }
    /// ```
    ///
    /// Keep your files in your own namespace, and put shared fields at the top of your line file instead.
    "harms-base", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (sources, catalog) = (&context.sources, &context.catalog);
    let replacing = sources.files().filter(|(id, _)| sources.is_base(*id)).filter_map(|(_, file)| file.replaced_by);
    let redefining = catalog
        .encounters
        .iter()
        .map(|it| it.origin.file)
        .chain(catalog.moves.iter().filter_map(|it| Some(it.origin.as_ref()?.file)));
    let pairs = catalog.pairs.iter().filter_map(|pair| Some(pair.origin.as_ref()?.file));
    let mut suspects: Vec<FileId> =
        replacing.chain(redefining).chain(pairs).filter(|&file| sources.is_own(file)).collect();
    // A file that shapes the talk is a likelier culprit than one that only holds lines.
    suspects.sort_by_key(|&file| {
        matches!(Placement::of(&sources.file(file).path), Placement::File(Family::Line | Family::Lang, _))
    });
    let mut by_culprit = IndexMap::<FileId, Vec<PartId>>::new();
    for &id in &context.harmed {
        let pool_file =
            catalog.pools[catalog.parts[id].pool].document.map(|index| catalog.documents.pools[index].origin.file);
        let culprit = pool_file.filter(|&file| sources.is_own(file)).or(suspects.first().copied());
        culprit.into_iter().for_each(|file| by_culprit.entry(file).or_default().push(id));
    }
    // A replacement that does not load has its own error.
    by_culprit.retain(|file, _| !context.load_report.lost.iter().any(|lost| lost.file == *file && !lost.is_gated_off));
    let findings = by_culprit.into_iter().map(|(file, parts)| {
        let pools = list(distinct(parts.iter().map(|&id| pool_name(context, catalog.parts[id].pool))), "and");
        let message =
            format!("with this file, {} of the base can never be said, in {pools}", count(parts.len(), "line"));
        if sources.file(file).path != MCMETA {
            return Diagnostic::new(context.at(&Origin::root(file)), message)
                .explains_dead(parts)
                .help("to add to the mod's data instead of replacing it, move the file into your own namespace");
        }
        let mut hidden = sources.files().filter(|(_, below)| below.replaced_by == Some(file));
        let hides_only_content = hidden.all(|(_, below)| {
            matches!(
                Placement::of(&below.path),
                Placement::File(Family::Topic | Family::Subject | Family::Line | Family::Lang, _)
            )
        });
        Diagnostic::new(context.at(&Origin::root(file).key("filter")), message)
            .explains_dead(parts)
            .help("if the filter hides more than you meant, put ^ before each pattern and $ after it")
            .severity(if hides_only_content { Severity::Note } else { Severity::Warning })
    });
    findings.collect()
}
