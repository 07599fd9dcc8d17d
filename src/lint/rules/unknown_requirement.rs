use rustc_hash::FxHashMap;

use crate::catalog::{Fact, Names, Requirement, RequirementKind};
use crate::lint::prelude::*;

rule! {
    /// An entry of `requires` that the game does not know. It counts as false, so the line, topic or subject never
    /// comes up; with a `!` it is always true and does nothing. Weather, needs and moods are not requirements: they go
    /// under `context`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "wet": { "text": "Come in out of the wet.", "requires": "weather:rain" } }
    /// }
    /// ```
    ///
    /// Correct the entry, or move it (here to `"context": "weather:rain"`).
    "unknown-requirement", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let by_text: FxHashMap<_, _> = catalog.requirements.iter().map(|it| (context.name(it.text), it)).collect();
    let findings = requirements(context).into_iter().filter_map(|name_ref| match **by_text.get(name_ref.text)? {
        Requirement { needs: RequirementKind::Unknown, .. } => Some(finding(context, &name_ref)),
        Requirement {
            needs: RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag), negated: true, ..
        } if !catalog.talk_tags.contains(&tag) => {
            let tag = Some(context.name(tag)).filter(|tag| !context.may_be_unloaded(&[Family::Building], tag))?;
            let found = name_ref
                .finding(context, format!("\"{}\" is always true: no building has the talk tag {tag}", name_ref.text));
            let help = did_you_mean(tag, catalog.talk_tags.iter().map(|&it| context.name(it)));
            Some(
                found
                    .help(help.unwrap_or("give a building that tag under extended_buildings/".to_owned()))
                    .severity(Severity::Warning),
            )
        }
        _ => None,
    });
    findings.collect()
}

fn finding(context: &Context, name_ref: &NameRef) -> Diagnostic {
    let (text, negated) = (name_ref.text, name_ref.text.strip_prefix('!'));
    let found = match negated {
        Some(entry) => {
            name_ref.finding(context, format!("\"{text}\" is always true: the game knows no requirement {entry}"))
        }
        None => name_ref.dead_part_finding(
            context,
            format!("\"{text}\" never holds: the game knows no such requirement"),
            |cause| {
                matches!(
                    cause,
                    Cause::Impossible(Impossibility::Requirement(Requirement { needs: RequirementKind::Unknown, .. }))
                )
            },
        ),
    };
    found.help(advice(negated.unwrap_or(text), negated.is_some()))
}

fn advice(entry: &str, is_negated: bool) -> String {
    let (kind, value) = entry.split_once(':').unwrap_or((entry, "..."));
    if !matches!(Fact::parse(entry, &mut Names::default()), Fact::Unknown(_))
        || ["weather", "need", "mood"].contains(&kind)
    {
        let negation = if is_negated { ", where there is no !: name the fact that should hold" } else { "" };
        return format!("facts such as {entry} go under \"context\"{negation}");
    }
    if kind == "time" {
        return did_you_mean(entry, ["time:day", "time:night"]).unwrap_or_else(|| choices(&["time:day", "time:night"]));
    }
    let with_prefix =
        || Requirement::KINDS.into_iter().find(|known| known.rsplit('.').next() == kind.rsplit('.').next());
    let with_ending = || Requirement::KINDS.into_iter().find(|known| kind.starts_with(&known[..known.len() - 1]));
    match nearest(kind, Requirement::KINDS).or_else(with_prefix).or_else(with_ending) {
        Some(known) => format!("did you mean \"{known}:{value}\"?"),
        None if ["day", "night"].contains(&entry) => format!("did you mean \"time:{entry}\"?"),
        None => format!("write kind:value; the kinds are {}", Requirement::KINDS.join(", ")),
    }
}
