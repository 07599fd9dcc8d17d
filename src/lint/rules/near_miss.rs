use crate::catalog::Standing;
use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::lint::prelude::*;

rule! {
    /// A name is almost the same as one that the game or the packs have. It may come from another pack, but if it is a
    /// typo, it matches nothing. The rule looks at cultures, pools, and at the same kinds of name as `unknown-name`.
    ///
    /// ```json data/mypack/dialogue_line/seat.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "venue_remark",
    ///   "lines": { "soft": { "text": "Soft cushions.", "requires": "venue.amenity:seatng" } }
    /// }
    /// ```
    ///
    /// Correct it (here `seating`). If the name is right, allow the note in `townstead.toml`.
    "near-miss", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let names = own_undefined_names(context).filter_map(|it| match it.standing {
        Standing::NearMiss(meant) => Some((NameRef::from(it.occurrence), it.name, meant)),
        _ => None,
    });
    let findings = names.chain(cultures(context)).chain(pools(context)).map(|(name_ref, name, meant)| {
        let message = format!("This may never match. No pack here has \"{name}\", but one has \"{meant}\".");
        name_ref.finding(context, message).help(format!("Write \"{meant}\", unless yours is from another pack."))
    });
    findings.collect()
}

/// Answers and replies are said from any pool, but from a misspelt one they lose its fields and its frames.
fn pools(context: &Context) -> impl Iterator<Item = (NameRef<'_>, &str, &str)> {
    let catalog = &context.catalog;
    let in_frames = distinct(catalog.frames.iter().flat_map(|frame| frame.pools()));
    let is_known = move |id| catalog.pools[id].document.is_some() || in_frames.binary_search(&id).is_ok();
    own_names(context, NameKind::Pool).filter(|it| it.field == "pool").filter_map(move |name_ref| {
        let id = catalog.pools.find(&qualify(name_ref.text, DEFAULT_NAMESPACE)).filter(|&id| !is_known(id))?;
        let pool = Some(&catalog.pools[id]).filter(|pool| pool.parts.iter().all(|&part| !context.is_dead(part)))?;
        let (_, meant) = catalog.pools.entries().find(|(id, it)| is_typo(&pool.id, &it.id) && is_known(*id))?;
        Some((name_ref, short_id(&pool.id), short_id(&meant.id)))
    })
}

/// Each culture that is nearly one with a file, and that one.
fn cultures(context: &Context) -> impl Iterator<Item = (NameRef<'_>, &str, &str)> {
    let with_files = context.catalog.cultures.iter().filter(|(_, it)| it.origin.is_some());
    let known = distinct(with_files.map(|(&id, _)| context.name(id)));
    let in_facts = own_names(context, NameKind::Fact).filter_map(|it| {
        let text = it.text;
        Some((it, text.strip_prefix("culture:").or(text.strip_prefix("other_culture:"))?))
    });
    let named = in_facts.chain(own_names(context, NameKind::Culture).map(|it| (it.clone(), it.text)));
    let mut judged = rustc_hash::FxHashMap::default();
    // Without a namespace they are mistakes that other rules report.
    named.filter(|(_, name)| name.contains(':')).filter_map(move |(name_ref, name)| {
        let is_near = |it: &&str| is_typo(name, it) || id_path(it).eq_ignore_ascii_case(id_path(name));
        let find = || known.iter().copied().find(is_near).filter(|_| !known.contains(&name));
        Some((name_ref, name, (*judged.entry(name).or_insert_with(find))?))
    })
}
