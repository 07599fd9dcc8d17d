use rustc_hash::FxHashMap;

use crate::catalog::{Fact, Names, Requirement, RequirementKind};
use crate::lint::prelude::*;

rule! {
    /// The game does not know an entry of `requires`. It counts as false, so the line, topic or subject is never used.
    /// With a `!` it is always true, and does nothing. Weather, needs and moods are not requirements. They go under
    /// `context`.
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
    let findings =
        own_names(context, NameKind::Requirement).filter_map(|name_ref| match **by_text.get(name_ref.text)? {
            Requirement { needs: RequirementKind::Unknown, .. } if !has_wrong_name(name_ref.text) => {
                Some(finding(context, &name_ref))
            }
            Requirement {
                needs: RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag),
                negated: true,
                ..
            } if !catalog.talk_tags.contains(&tag) => {
                let tag = Some(context.name(tag)).filter(|tag| !context.may_be_unloaded(&[Family::Building], tag))?;
                let why = format!("\"{}\" is always true, because no building has the talk tag {tag}.", name_ref.text);
                let near = did_you_mean(tag, catalog.talk_tags.iter().map(|&it| context.name(it)));
                let help = near.unwrap_or("Add the tag to \"talk\" in a file under extended_buildings/.".into());
                Some(name_ref.finding(context, why).help(help).severity(Severity::Warning))
            }
            _ => None,
        });
    findings.collect()
}

/// Whether only the name after the kind is at fault, which another rule reports.
fn has_wrong_name(entry: &str) -> bool {
    let kind = entry.strip_prefix('!').unwrap_or(entry).split_once(':').map(|(kind, _)| kind);
    kind.is_some_and(|kind| kind != "time" && Requirement::KINDS.contains(&kind))
}

fn finding(context: &Context, name_ref: &NameRef) -> Diagnostic {
    let (text, negated) = (name_ref.text, name_ref.text.strip_prefix('!'));
    let why =
        |entry, ever| format!("The game has no requirement called \"{entry}\", so this condition is {ever} true.");
    let found = match negated {
        Some(entry) => name_ref.finding(context, why(entry, "always")),
        None => name_ref.dead_part_finding(context, why(text, "never"), |cause| {
            matches!(cause, Cause::Impossible(Impossibility::Requirement(it)) if it.needs == RequirementKind::Unknown)
        }),
    };
    found.help(advice(negated.unwrap_or(text), negated.is_some()))
}

fn advice(entry: &str, is_negated: bool) -> Help {
    let (kind, value) = entry.split_once(':').unwrap_or((entry, "..."));
    if !matches!(Fact::parse(entry, &mut Names::default()), Fact::Unknown(_))
        || ["weather", "need", "mood"].contains(&kind)
    {
        let negation = if is_negated { " You cannot use ! there, so name the fact that must be true." } else { "" };
        return format!("Move it to \"context\". Facts such as {entry} go there.{negation}").into();
    }
    if kind == "time" {
        return did_you_mean(entry, ["time:day", "time:night"])
            .unwrap_or_else(|| choices(&["time:day", "time:night"]).into());
    }
    let with_prefix =
        || Requirement::KINDS.into_iter().find(|known| known.rsplit('.').next() == kind.rsplit('.').next());
    let with_ending = || Requirement::KINDS.into_iter().find(|known| kind.starts_with(&known[..known.len() - 1]));
    match nearest(kind, Requirement::KINDS).or_else(with_prefix).or_else(with_ending) {
        Some(known) => suggestion(entry, &format!("{known}:{value}")),
        None if ["day", "night"].contains(&entry) => suggestion(entry, &format!("time:{entry}")),
        None => format!("Write it as kind:value. The kinds are {}.", Requirement::KINDS.join(", ")).into(),
    }
}
