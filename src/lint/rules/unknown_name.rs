use crate::catalog::{Named, PartId, Reference, RequirementKind, Standing};
use crate::format::{MINECRAFT, id_namespace};
use crate::lint::prelude::*;
use crate::suggest::closest;

rule! {
    /// Neither the game nor your packs have this event, building, decoration, biome tag, venue, amenity, persona,
    /// memory, quality, performance or expression. The game does not check these names, and logs nothing. You get the
    /// warning when the name is in a namespace of the mod, or when its namespace is wrong or missing. An event and a
    /// decoration always need a namespace, and a building never has one.
    ///
    /// ```json data/mypack/dialogue_line/water.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "pail": { "text": "Mind my pail.", "requires": "here.decoration:well" } }
    /// }
    /// ```
    ///
    /// Correct the name (here `townstead:well`). If a newer mod or another pack has it, list it in `names` under
    /// `[vocabulary]` in `townstead.toml`.
    "unknown-name", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = own_undefined_names(context).filter_map(|reference| match reference.standing {
        Standing::Impossible(meant) => Some(advise(context, impossible(context, &reference), &reference, meant)),
        Standing::Doubtful(meant) => Some(advise(context, doubtful(context, &reference), &reference, meant)),
        _ => None,
    });
    findings.collect()
}

fn impossible(context: &Context, reference @ Reference { kind, name, .. }: &Reference) -> Diagnostic {
    let name_ref = NameRef::from(reference.occurrence);
    let because = match kind {
        Named::Building => "a type of building has no namespace".to_owned(),
        Named::Event if name.contains(':') => "its \"reach\" is \"none\"".to_owned(),
        Named::Event => "an event needs its namespace".to_owned(),
        _ => format!("a {} needs its namespace", kind.noun()),
    };
    if *kind == Named::Event {
        let why = format!("Villagers never have news of \"{name}\", because {because}.");
        return name_ref.finding(context, why).explains_dead(dead_without_event(context, reference));
    }
    let why = |ever| format!("\"{}\" is {ever} true, because {because}.", name_ref.text);
    match reference.is_negated() {
        true => name_ref.finding(context, why("always")),
        false => name_ref.dead_part_finding(context, why("never"), |cause| {
            matches!(cause, Cause::Impossible(Impossibility::Requirement(it)) if it.needs == RequirementKind::Unknown)
        }),
    }
}

fn dead_without_event(context: &Context, reference: &Reference) -> Vec<PartId> {
    let Owner::Subject(subject) = reference.occurrence.owner else { return Vec::new() };
    let settings = &context.catalog.documents.subjects[subject.0 as usize].value.source.settings;
    let event = &settings["events"][reference.name];
    dead_of(context, |cause| match *cause {
        Cause::Subject(it, _) => it == subject && context.world.source_outputs[subject].cases.is_empty(),
        Cause::UnknownVariant(variant) => event["variant"] == context.name(variant),
        Cause::UnknownSlot { slot, .. } => event["roles"].get(context.name(slot)).is_some(),
        _ => false,
    })
}

fn doubtful(context: &Context, reference @ Reference { kind, name, .. }: &Reference) -> Diagnostic {
    let outcome = match kind {
        _ if reference.is_negated() => "This condition is probably always true.",
        Named::Event => "Villagers probably never have this news.",
        Named::Persona => "Probably nobody has this voice.",
        Named::NewMemory => "Lines that wait for one of the mod's memories do not see this one.",
        Named::Quality => "This changes none of the mod's qualities.",
        Named::Performance => "The villager probably makes no gesture.",
        Named::Expression => "The villager probably shows no expression.",
        _ => "This condition is probably never true.",
    };
    let owner = if *kind == Named::BiomeTag { "Minecraft" } else { "the mod" };
    let mut why = format!("Neither {owner} nor your packs have the {} \"{name}\".", kind.noun());
    if !name.contains(':') && id_namespace(&kind.in_full(name)) == MINECRAFT {
        why += " Here, a name without a namespace means minecraft:.";
    }
    NameRef::from(reference.occurrence).finding(context, why).outcome(outcome)
}

fn advise(context: &Context, found: Diagnostic, reference: &Reference, meant: Option<&str>) -> Diagnostic {
    let Reference { kind, name, standing, occurrence } = *reference;
    let in_place = |meant: &str| quoted(&[&occurrence.text[..occurrence.text.len() - name.len()], meant].concat());
    let is_impossible = matches!(standing, Standing::Impossible(_));
    let known = || context.catalog.known(kind).iter().map(String::as_str);
    let is_only_spelling = |meant| known().filter(|it| id_path(it) == id_path(name)).eq([meant]);
    let found = match meant {
        // Renaming a key could clash with its neighbour.
        Some(meant) if kind.cannot_be(name) && is_only_spelling(meant) && !occurrence.is_key => {
            let span = found.place.span.clone();
            return found.help(format!("Write {}.", in_place(meant))).fix(span, in_place(meant));
        }
        Some(meant) => found.help(Help::offering(format!("Did you mean {}?", in_place(meant)), Some(name), meant)),
        None if !is_impossible => {
            found.maybe_help(closest(&kind.in_full(name), known()).map(|it| format!("The nearest name is \"{it}\".")))
        }
        None if kind == Named::Building => found.help(format!("Write {}.", in_place(id_path(name)))),
        None if name.contains(':') => found.help("Use another event, or give this one a wider \"reach\"."),
        None => {
            found.help(format!("Put its pack's namespace in front, as in {}.", in_place(&format!("mypack:{name}"))))
        }
    };
    match kind {
        _ if is_impossible => found,
        _ if kind.needs_no_file() => found.help("If it is your own, put your pack's namespace in front."),
        _ => found.help("If another pack or a newer version has it, list it in \"names\" under [vocabulary]."),
    }
}
