use crate::lint::prelude::*;

rule! {
    /// A name is almost the same as one that the packs have. It differs by one letter, or only by its namespace. It may
    /// come from another pack, but if it is a typo, the condition is never true. The rule looks at amenities, venues
    /// and their tags, buildings, cultures and memories.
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
    let catalog = &context.catalog;
    let names = |symbols: Vec<_>| distinct(symbols.into_iter().map(|it| context.name(it)));
    let venues = || catalog.venues.iter();
    let amenities = names(venues().flat_map(|it| it.amenities.clone()).collect());
    let full_tags = names(venues().flat_map(|it| it.tags.clone()).collect());
    let tags = names(venues().flat_map(|it| [&it.tags[..], &it.tag_paths].concat()).collect());
    let venue_ids = names(venues().map(|it| it.id).collect());
    let buildings = names(catalog.buildings.iter().map(|it| it.kind).collect());
    let cultures = names(catalog.cultures.iter().filter(|(_, it)| it.origin.is_some()).map(|(id, _)| *id).collect());
    let outcomes = catalog.topics.iter().flat_map(|it| &it.turns).flat_map(|turn| &turn.outcome);
    let memories = names(outcomes.flat_map(|outcome| outcome.memories).collect());
    let conditions =
        own_names(context, NameKind::Requirement).chain(own_names(context, NameKind::Fact)).filter_map(|name_ref| {
            let (kind, name) = name_ref.text.trim_start_matches('!').split_once(':')?;
            let known = match kind {
                "venue.amenity" => &amenities,
                "venue.tag" => &tags,
                "here.building" | "subject.building" => &buildings,
                "memory" => &memories,
                // Without a namespace these are no facts at all, which another rule reports.
                _ if !name.contains(':') => return None,
                "venue_tag" => &full_tags,
                "venue" => &venue_ids,
                "culture" | "other_culture" => &cultures,
                _ => return None,
            };
            Some((name_ref, name, known))
        });
    let voices = own_names(context, NameKind::Culture);
    let of_voices = voices.filter(|it| it.text.contains(':')).map(|it| (it.clone(), it.text, &cultures));
    let mut judged = rustc_hash::FxHashMap::default();
    let findings = conditions.chain(of_voices).filter_map(|(name_ref, name, known)| {
        let is_near = |it: &&&str| is_typo(name, it) || id_path(it).eq_ignore_ascii_case(id_path(name));
        let find = || known.iter().find(is_near).filter(|_| !known.contains(&name));
        let meant = (*judged.entry(name_ref.text).or_insert_with(find))?;
        let message = format!("This may never match. No pack here has \"{name}\", but one has \"{meant}\".");
        Some(name_ref.finding(context, message).help(format!("Write \"{meant}\", unless yours is from another pack.")))
    });
    findings.collect()
}
