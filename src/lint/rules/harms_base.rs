use indexmap::IndexMap;

use crate::catalog::PartId;
use crate::format::Placement;
use crate::lint::prelude::*;
use crate::source::{FileId, MCMETA};

rule! {
    /// One of your files stops villagers from saying the mod's own lines. A file with the same path as one of the mod's
    /// replaces that whole file. And every line in a pool inherits the fields of the pool file, even the mod's lines.
    ///
    /// ```json data/townstead/dialogue_pool/farewell.json
    /// { "schema": "townstead:dialogue_pool/v1", "act": "farewell", "subjects": "weather" }
    /// ```
    ///
    /// Keep your files in your own namespace, and put shared fields at the top of your line file. If a `filter` in
    /// `pack.mcmeta` hides only topics and lines, you probably meant it, so that is only a note.
    "harms-base", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (sources, catalog) = (&context.sources, &context.catalog);
    let replacing = sources.files().filter(|(id, _)| sources.is_base(*id)).filter_map(|(_, file)| file.replaced_by);
    let moves = catalog.moves.iter().flat_map(|it| &it.origin);
    let pairs = catalog.pairs.iter().flat_map(|it| &it.origin);
    let redefining = catalog.encounters.iter().map(|it| &it.origin).chain(moves).chain(pairs).map(|it| it.file);
    let mut suspects: Vec<FileId> = replacing.chain(redefining).filter(|&file| sources.is_own(file)).collect();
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
    by_culprit.retain(|file, _| !context.load_report.rejects(*file));
    let findings = by_culprit.into_iter().map(|(file, parts)| {
        let pools = list(distinct(parts.iter().map(|&id| pool_name(context, catalog.parts[id].pool))), "and");
        let (path, lines) = (&sources.file(file).path, count(parts.len(), "line"));
        let message = format!("Players lose {lines} of the mod's own, in {pools}. The cause is the file {path}.");
        if path != MCMETA {
            let help = "To add to the mod's data and not replace it, move the file into your own namespace.";
            return context.finding(&Origin::root(file), message).explains_dead(parts).help(help);
        }
        let mut hidden = sources.files().filter(|(_, below)| below.replaced_by == Some(file));
        let content = [Family::Topic, Family::Subject, Family::Line, Family::Lang];
        let hides_only_content =
            hidden.all(|(_, it)| matches!(Placement::of(&it.path), Placement::File(it, _) if content.contains(&it)));
        let found = context.finding(&Origin::root(file).key("filter"), message).explains_dead(parts);
        let found = found.help("If the filter hides more than you meant, put ^ before each pattern and $ after it.");
        found.severity(if hides_only_content { Severity::Note } else { Severity::Warning })
    });
    findings.collect()
}
