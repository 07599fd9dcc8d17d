//! Trying each piece of advice before it is given.

use rustc_hash::FxHashSet;
use serde_json::json;

use super::Advice;
use crate::cancel::Cancelled;
use crate::project::Project;
use crate::source::Pack;

/// For each gap, the first of its offers whose line would be alive and draw no finding. One analysis tries them all.
pub(super) fn keep_sound(project: &Project, gaps: Vec<Vec<Advice>>) -> Result<Vec<Advice>, Cancelled> {
    if gaps.is_empty() {
        return Ok(Vec::new());
    }
    let path = |gap: usize, offer: usize| format!("data/townstead_trial/dialogue_line/{gap}_{offer}.json");
    let files = gaps.iter().enumerate().flat_map(|(gap, offers)| {
        offers.iter().enumerate().map(move |(offer, advice)| {
            let (mut file, stop) = (advice.line_file(), if advice.effects.contains_key("asks") { '?' } else { '.' });
            file["lines"] =
                json!({ format!("trial_{gap}_{offer}"): format!("This is line {offer} for gap {gap}{stop}") });
            (path(gap, offer), file.to_string().into_bytes())
        })
    });
    let tried = project.with_pack(Pack::from_files("trial", files)).analyse()?;
    let Project { sources, catalog, .. } = &tried.project;
    let findings = tried.findings.diagnostics.iter();
    let blamed = findings.flat_map(|it| it.parts.iter().map(|part| part.file).chain([it.place.file]));
    let dead = tried.context.dead.keys().map(|&part| catalog.parts[part].file);
    let unsound: FxHashSet<_> = blamed.chain(dead).map(|file| sources.file(file).path.as_str()).collect();
    let sound = gaps.into_iter().enumerate().filter_map(|(gap, offers)| {
        offers.into_iter().enumerate().find(|(offer, _)| !unsound.contains(&*path(gap, *offer)))
    });
    Ok(sound.map(|(_, advice)| advice).collect())
}
