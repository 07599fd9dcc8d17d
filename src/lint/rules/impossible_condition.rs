use crate::catalog::{Fact, GateId, PartId, Requirement, RequirementKind, Sym};
use crate::engine::SpeakerCheck;
use crate::format::Mods;
use crate::lint::DeadGroup;
use crate::lint::prelude::*;
use crate::reach::{Against, FailedTest, Proof};
use crate::source::FileId;

rule! {
    /// A condition can never be true, so the line, turn, topic or subject is never used. For example, two entries rule
    /// each other out, no building has a talk tag, or no villager has a voice. A line must meet every `requires` of its
    /// pool file, its line file and its groups. A `mod:` entry that is false only for the mods that you listed is a
    /// note.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "requires": "time:day",
    ///   "lines": { "sleep": { "text": "Sleep well.", "requires": "time:night" } }
    /// }
    /// ```
    ///
    /// It cannot be day and night at once. Remove the condition that you do not mean. If a talk tag comes from a pack
    /// that you are not checking, list it under `[vocabulary]` in `townstead.toml`.
    "impossible-condition", Warning, check
}

/// An impossibility in words.
struct Explanation {
    field: &'static str,
    entry: Option<String>,
    why: String,
    help: Help,
    severity: Severity,
}

fn explained(field: &'static str, entry: Option<&str>, why: impl Into<String>, help: impl Into<Help>) -> Explanation {
    let entry = entry.map(str::to_owned);
    Explanation { field, entry, why: why.into(), help: help.into(), severity: Severity::Warning }
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let groups = groups(context).flat_map(|(group, _)| split_by_gate(context, group));
    let of_parts = groups.filter_map(|group| of_group(context, &group));
    let of_others =
        other_scopes(context).filter(|it| context.is_own(&it.1)).filter_map(|(what, origin, requires, gate)| {
            let impossibility =
                Proof::impossibility(&context.setup, requires, gate).filter(|it| !is_unknown_name(it))?;
            let Explanation { field, entry, why, help, severity } = explain(context, &impossibility, origin.file);
            let place = match &impossibility {
                Impossibility::Pheno(test) => context.at(&Origin { pointer: origin.pointer + &test.pointer, ..origin }),
                _ => context.sources.place_within(&origin.key(field), entry.as_deref().unwrap_or("\0")),
            };
            Some(
                Diagnostic::new(place, why)
                    .outcome(&format!("This {what} never comes up."))
                    .help(help)
                    .severity(severity),
            )
        });
    of_parts.chain(of_others).collect()
}

/// Parts whose own file rules out a `mod:` entry are dead for more players than the others with that entry.
fn split_by_gate(context: &Context, group: &DeadGroup) -> Vec<DeadGroup> {
    let Cause::Impossible(Impossibility::Requirement(requirement)) = &group.cause else { return vec![group.clone()] };
    let (leaders, followers) = group.parts.split_at(group.parts.len() - group.followers);
    let is_gated = |id: &PartId| is_against_gate(context, requirement, context.catalog.parts[*id].file);
    let (gated, others): (Vec<_>, Vec<_>) = leaders.iter().copied().partition(is_gated);
    let halves = [others, gated].into_iter().filter(|parts| !parts.is_empty()).zip([followers, &[]]);
    let half = |(parts, more): (Vec<_>, &[_])| DeadGroup {
        cause: group.cause.clone(),
        parts: [&parts, more].concat(),
        followers: more.len(),
    };
    halves.map(half).collect()
}

fn is_against_gate(context: &Context, requirement: &Requirement, file: FileId) -> bool {
    let RequirementKind::Mod(id) = requirement.needs else { return false };
    context.catalog.documents.mods.gate_excludes(file, context.name(id), !requirement.negated)
}

fn of_group(context: &Context, group: &DeadGroup) -> Option<Diagnostic> {
    let (catalog, part) = (&context.catalog, &context.catalog.parts[group.parts[0]]);
    let Cause::Impossible(impossibility) = &group.cause else { return None };
    let Explanation { field, entry, why, help, severity } = explain(context, impossibility, part.file);
    let place = match field {
        "voice" => context.at(&Origin::root(part.file).key("voice")),
        _ => context.at_field(part, field, entry.as_deref()),
    };
    let test =
        if let Impossibility::Pheno(test) = impossibility { catalog.test_origin(part, &test.pointer) } else { None };
    let place = test.filter(|it| context.is_own(it)).map_or(place, |it| context.at(&it));
    let found = context.dead_part_finding(group, place, &why).help(help).severity(severity);
    Some(match impossibility {
        Impossibility::Speaker(SpeakerCheck::Voice(voice)) if catalog.voices[*voice].origin.is_none() => {
            let with_files = catalog.voices.iter().filter(|it| it.origin.is_some());
            with_spelling_fix(context, found, &Vec::from_iter(with_files.map(|it| it.id.as_str())))
        }
        Impossibility::Requirements(one, other) => {
            let places = [one, other].map(|it| catalog.field_origin(part, "requires", Some(context.name(it.text))));
            let elsewhere = places.into_iter().flatten().map(|it| context.at(&it)).find(|it| *it != found.place);
            elsewhere.into_iter().fold(found, |found, place| found.related(place, "the other entry"))
        }
        _ if severity == Severity::Note => found.outcome("Some players never hear this."),
        _ => found,
    })
}

/// Topics, turns and subjects, except those that would be silent anyway because the game has no data.
fn other_scopes(context: &Context) -> impl Iterator<Item = (&'static str, Origin, &[Requirement], Option<GateId>)> {
    let has_data = |subject| !context.world.source_outputs[subject].cases.is_empty();
    let subjects = context.catalog.subjects.entries().filter(move |(id, _)| has_data(*id));
    let topics = context.catalog.topics.iter();
    let topics = topics.filter(move |it| it.subjects.0.as_ref().is_none_or(|all| all.iter().copied().any(has_data)));
    let of_topics = topics.flat_map(|topic| {
        let turns =
            topic.turns.iter().enumerate().map(|(at, turn)| ("turn", topic.turn_origin(at), &[][..], turn.gate));
        turns.chain([("topic", topic.origin.clone(), &topic.requires[..], topic.gate)])
    });
    subjects.map(|(_, it)| ("subject", it.origin.clone(), &it.requires[..], it.gate)).chain(of_topics)
}

/// Other rules name these mistakes.
fn is_unknown_name(impossibility: &Impossibility) -> bool {
    matches!(
        impossibility,
        Impossibility::Requirement(Requirement { needs: RequirementKind::Unknown, .. })
            | Impossibility::Fact(Fact::Unknown(_))
            | Impossibility::Tag(_)
            | Impossibility::Pheno(FailedTest { against: Against::Itself, .. })
    )
}

const REMOVE: &str = "Change or remove this condition.";
const OTHER_MODS: &str = "To check it with other mods, list those with --mods.";

fn explain(context: &Context, impossibility: &Impossibility, file: FileId) -> Explanation {
    let name = |symbol: &Sym| context.name(*symbol);
    let of_fact = |fact: &Fact, why: &str, help: &str| {
        let fact = fact.spelling(&context.world.names);
        explained("context", Some(&fact), format!("The fact \"{fact}\" {why}"), help)
    };
    match impossibility {
        Impossibility::Speaker(check) => of_speaker(context, check),
        Impossibility::Requirement(requirement) => of_requirement(context, requirement, file),
        Impossibility::Requirements(one, other) => {
            let why = format!("\"{}\" and \"{}\" are never both true.", name(&one.text), name(&other.text));
            explained("requires", Some(name(&other.text)), why, "Remove one of the two from \"requires\".")
        }
        Impossibility::Fact(fact @ (Fact::Culture(id) | Fact::OtherCulture(id))) => {
            let top = name(&context.catalog.cultures[id].top);
            let help = format!("Name {top} instead. To write for the branch alone, give it its own voice.");
            of_fact(fact, "is never true. The game tests only the oldest culture, not a branch of it.", &help)
        }
        Impossibility::Fact(fact) => of_fact(fact, "is never true in the game.", REMOVE),
        Impossibility::Contradicted(fact) => of_fact(fact, "is never true together with the other conditions.", REMOVE),
        Impossibility::Tag(tag) => {
            let why = format!("The game has no relationship called \"{}\".", name(tag));
            explained("relationship", Some(name(tag)), why, REMOVE)
        }
        Impossibility::StrangerAnd(tag) => {
            let why = format!("Every listed relationship must be true, and nobody is both stranger and {}.", name(tag));
            explained("relationship", Some(name(tag)), why, "Keep one of them. To allow either, write the line twice.")
        }
        Impossibility::Pheno(test) => of_pheno(context, test),
    }
}

fn of_pheno(context: &Context, test: &FailedTest) -> Explanation {
    let (field, what) = match test.pointer.starts_with("/when") {
        true => ("when", format!("The test {} never passes", context.name(test.kind))),
        false => ("evaluation", "The \"evaluation\" is never above 0".to_owned()),
    };
    let beside = |other: &str| {
        explained(field, None, format!("{what} while {other}."), "Both must be true at once. Change or remove one.")
    };
    match test.against {
        Against::Itself => explained(field, None, format!("{what}."), REMOVE),
        Against::Fact(fact) => beside(&format!("\"{}\" is true", fact.spelling(&context.world.names))),
        Against::Requirement(requirement) => beside(&format!("\"{}\" is true", context.name(requirement.text))),
        Against::Stages => beside("the speaker has one of the listed \"stages\""),
        Against::Several => beside("the other conditions are true"),
        Against::Mods if context.catalog.documents.mods.listed.is_some() => Explanation {
            severity: Severity::Note,
            ..explained(field, None, format!("{what} with the mods that you listed."), OTHER_MODS)
        },
        Against::Mods => explained(field, None, format!("{what} for a player who has this file."), REMOVE),
    }
}

fn of_speaker(context: &Context, check: &SpeakerCheck) -> Explanation {
    let (catalog, names) = (&context.catalog, |symbols: &[Sym]| list(symbols.iter().map(|&it| context.name(it)), "or"));
    let nobody = |field, what: &str, name: &str, help: Help| {
        explained(field, None, format!("Nobody has the {what} {name}."), help)
    };
    match check {
        SpeakerCheck::Voice(voice) => {
            let voice = &catalog.voices[*voice];
            let known = catalog.voices.iter().filter(|it| it.origin.is_some() || it.is_persona());
            let near = did_you_mean(&voice.id, known.map(|it| it.id.as_str()));
            let help = match voice.origin {
                Some(_) => {
                    "In the voice's file, add a culture's full id to \"cultures\". No other voice may list it.".into()
                }
                None => near.unwrap_or("Add the voice's file under dialogue_voice/, with its \"cultures\".".into()),
            };
            nobody("voice", "voice", &voice.id, help)
        }
        SpeakerCheck::Stages(stages) => nobody("stages", "life stage", &names(stages), REMOVE.into()),
        SpeakerCheck::Personalities(listed) => nobody("personalities", "personality", &names(listed), REMOVE.into()),
        SpeakerCheck::FitForChildren { .. } => {
            let why = "\"stages\" allows only children, and children with this voice never say marked lines.";
            explained("stages", None, why, "Change \"children\" in the voice's file, or remove \"marked\".")
        }
    }
}

fn of_requirement(context: &Context, requirement: &Requirement, file: FileId) -> Explanation {
    let text = context.name(requirement.text);
    let never =
        |why: &str, help: &str| explained("requires", Some(text), format!("\"{text}\" is never true{why}."), help);
    match requirement.needs {
        RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag) => {
            let (tag, known) = (context.name(tag), context.catalog.talk_tags.iter().map(|&tag| context.name(tag)));
            let all = list(known.clone(), "or");
            let help = format!("Use {all}. Or add your tag to \"talk\" in a file under extended_buildings/.");
            let never = never(&format!(", because no building has the talk tag {tag}"), &help);
            Explanation { help: did_you_mean(tag, known).unwrap_or(never.help), ..never }
        }
        RequirementKind::Mod(id) if is_against_gate(context, requirement, file) => {
            let with = if requirement.negated { "with" } else { "without" };
            let why =
                format!(" for any player. The \"mods\" field loads its file only {with} the mod {}", context.name(id));
            never(&why, "Remove this entry, or move what needs it to a file without that \"mods\".")
        }
        RequirementKind::Mod(id) if Mods::is_always_installed(context.name(id)) => {
            never(", because every player has that mod", REMOVE)
        }
        RequirementKind::Mod(_) if context.catalog.documents.mods.listed.is_some() => {
            Explanation { severity: Severity::Note, ..never(" with the mods that you listed", OTHER_MODS) }
        }
        RequirementKind::Mod(_) => never(" for a player who meets the other conditions", REMOVE),
        RequirementKind::RealmMember => never(", because the game has no realms yet", REMOVE),
        _ => never(" in the game", REMOVE),
    }
}
