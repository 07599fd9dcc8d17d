use crate::catalog::{Fact, GateId, Requirement, RequirementKind, Sym};
use crate::engine::SpeakerCheck;
use crate::lint::prelude::*;
use crate::reach::Proof;

rule! {
    /// Conditions that can never hold: entries that rule each other out, a talk tag that no building has, a voice that
    /// nobody speaks with, or a gate that is always shut. Remember that `requires` adds up through the pool file, the
    /// line file and its groups.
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
    /// Remove the condition that you do not mean. If a talk tag comes from a pack that is not here, list it under
    /// `[vocabulary]` in `townstead.toml`.
    "impossible-condition", Warning, check
}

/// An impossibility in words.
struct Explanation {
    field: &'static str,
    entry: Option<String>,
    because: String,
    help: Option<String>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let of_parts = groups(context).filter_map(|(group, part)| {
        let Cause::Impossible(impossibility) = &group.cause else { return None };
        let Explanation { field, entry, because, help } = explain(context, impossibility);
        let place = match field {
            "voice" => context.at(&Origin::root(part.file).key("voice")),
            _ => context.at_field(part, field, entry.as_deref()),
        };
        let mut found = context.dead_part_finding(group, place, &because).maybe_help(help);
        if let Impossibility::Speaker(SpeakerCheck::Voice(voice)) = impossibility
            && context.catalog.voices[*voice].origin.is_none()
        {
            let with_files = context.catalog.voices.iter().filter(|it| it.origin.is_some());
            found = with_spelling_fix(context, found, &Vec::from_iter(with_files.map(|it| it.id.as_str())));
        }
        if let Impossibility::Requirements(one, other) = impossibility {
            let places =
                [one, other].map(|it| context.catalog.field_origin(part, "requires", Some(context.name(it.text))));
            let elsewhere = places.into_iter().flatten().map(|it| context.at(&it)).find(|it| *it != found.place);
            found = elsewhere.into_iter().fold(found, |found, place| found.related(place, "the other entry"));
        }
        Some(softened(found, impossibility))
    });
    of_parts
        .chain(field_scopes(context).filter_map(|(what, origin, requires, gate)| {
            let impossibility = Proof::impossibility(&context.setup, requires, gate)
                .filter(|it| context.is_own(&origin) && !is_unknown_name(it))?;
            let Explanation { field, entry, because, help } = explain(context, &impossibility);
            let place = context.sources.place_within(&origin.key(field), entry.as_deref().unwrap_or("\0"));
            Some(softened(
                Diagnostic::new(place, format!("this {what} can never come up: {because}")).maybe_help(help),
                &impossibility,
            ))
        }))
        .collect()
}

/// Topics, turns and subjects, except those that would be silent anyway because the game has no data.
fn field_scopes(context: &Context) -> impl Iterator<Item = (&'static str, Origin, &[Requirement], Option<GateId>)> {
    let has_data = |subject| !context.world.source_outputs[subject].cases.is_empty();
    let subjects = context.catalog.subjects.entries().filter(move |(id, _)| has_data(*id));
    let topics = context
        .catalog
        .topics
        .iter()
        .filter(move |it| it.subjects.0.as_ref().is_none_or(|all| all.iter().copied().any(has_data)));
    let of_topics = topics.flat_map(|topic| {
        let turns =
            topic.turns.iter().enumerate().map(|(index, turn)| ("turn", topic.turn_origin(index), &[][..], turn.gate));
        turns.chain([("topic", topic.origin.clone(), &topic.requires[..], topic.gate)])
    });
    subjects
        .map(|(_, subject)| ("subject", subject.origin.clone(), &subject.requires[..], subject.gate))
        .chain(of_topics)
}

/// Other rules name these mistakes.
fn is_unknown_name(impossibility: &Impossibility) -> bool {
    matches!(
        impossibility,
        Impossibility::Requirement(Requirement { needs: RequirementKind::Unknown, .. })
            | Impossibility::Fact(Fact::Unknown(_))
            | Impossibility::Tag(_)
    )
}

/// What needs another set of mods is fine for the players who have that set.
fn softened(found: Diagnostic, impossibility: &Impossibility) -> Diagnostic {
    match impossibility {
        Impossibility::Requirement(Requirement { needs: RequirementKind::Mod(_), .. }) => {
            found.severity(Severity::Note)
        }
        _ => found,
    }
}

fn explain(context: &Context, impossibility: &Impossibility) -> Explanation {
    let name = |symbol: Sym| context.name(symbol);
    let about = |field, entry: Option<&str>, because: String| Explanation {
        field,
        entry: entry.map(str::to_owned),
        because,
        help: None,
    };
    match impossibility {
        Impossibility::Speaker(check) => of_speaker(context, check),
        Impossibility::Requirement(requirement) => of_requirement(context, requirement),
        Impossibility::Requirements(one, other) => about(
            "requires",
            Some(name(other.text)),
            format!("it requires both {} and {}", name(one.text), name(other.text)),
        ),
        Impossibility::Fact(fact @ (Fact::Culture(id) | Fact::OtherCulture(id))) => Explanation {
            help: Some(format!(
                "name {} instead; for the branch alone, give it a voice of its own",
                name(context.catalog.cultures[id].top)
            )),
            ..about(
                "context",
                Some(&fact.spelling(&context.world.names)),
                format!("the game states only a villager's oldest culture, never its branch {}", name(*id)),
            )
        },
        Impossibility::Fact(fact) | Impossibility::Contradicted(fact) => {
            let (fact, is_known) =
                (fact.spelling(&context.world.names), matches!(impossibility, Impossibility::Contradicted(_)));
            about(
                "context",
                Some(&fact),
                if is_known {
                    format!("its other conditions rule out {fact}")
                } else {
                    format!("the game never states {fact}")
                },
            )
        }
        Impossibility::Tag(tag) => {
            about("relationship", Some(name(*tag)), format!("nobody holds the relationship tag \"{}\"", name(*tag)))
        }
        Impossibility::StrangerAnd(tag) => Explanation {
            help: Some("every listed tag must hold at once; for either of them, write the line twice".to_owned()),
            ..about("relationship", Some(name(*tag)), format!("nobody is both stranger and {}", name(*tag)))
        },
        Impossibility::When => about("when", None, "its \"when\" is always false".to_owned()),
        Impossibility::Evaluation => about("evaluation", None, "its \"evaluation\" is not above 0".to_owned()),
    }
}

fn of_speaker(context: &Context, check: &SpeakerCheck) -> Explanation {
    let (catalog, names) = (&context.catalog, |symbols: &[Sym]| list(symbols.iter().map(|&it| context.name(it)), "or"));
    let (field, because, help) = match check {
        SpeakerCheck::Voice(voice) => {
            let (voice, with_files) =
                (&catalog.voices[*voice], catalog.voices.iter().filter(|it| it.origin.is_some() || it.is_persona()));
            let help = match voice.origin {
                Some(_) => "list a culture's full id under \"cultures\" in the voice's file; no voice before it by id may list the same".to_owned(),
                None => did_you_mean(&voice.id, with_files.map(|it| it.id.as_str()))
                    .unwrap_or_else(|| "add its file under dialogue_voice/, with the \"cultures\" that speak it".to_owned()),
            };
            ("voice", format!("no villager has the voice {}", voice.id), Some(help))
        }
        SpeakerCheck::Stages(stages) => ("stages", format!("no villager is of the stage {}", names(stages)), None),
        SpeakerCheck::Personalities(listed) => {
            ("personalities", format!("no villager has the personality {}", names(listed)), None)
        }
        SpeakerCheck::FitForChildren { .. } => (
            "stages",
            "it is marked and only for children, and its voice keeps marked lines from children".to_owned(),
            Some("change \"children\" in the voice's file, or remove \"marked\"".to_owned()),
        ),
    };
    Explanation { field, entry: None, because, help }
}

fn of_requirement(context: &Context, requirement: &Requirement) -> Explanation {
    let text = context.name(requirement.text);
    let (because, help) = match requirement.needs {
        RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag) => {
            let (tag, known) = (context.name(tag), context.catalog.talk_tags.iter().map(|&tag| context.name(tag)));
            let help = format!(
                "give it in the \"talk\" block of a file under extended_buildings/; the tags now are {}",
                list(known.clone(), "and")
            );
            (format!("no building has the talk tag {tag}"), Some(did_you_mean(tag, known).unwrap_or(help)))
        }
        RequirementKind::Mod(_) => (
            format!("{text} does not hold with the mods in use"),
            Some("to check it, choose the mods with --mods".to_owned()),
        ),
        RequirementKind::RealmMember => {
            ("the game has no realms yet, so realm.member is always false".to_owned(), None)
        }
        _ => (format!("the game takes {text} as false"), None),
    };
    Explanation { field: "requires", entry: Some(text.to_owned()), because, help }
}
