use crate::catalog::{Fact, Names, Requirement};
use crate::lint::prelude::*;

rule! {
    /// An entry of `context`, in a gate or in a voice's `flatten`, that the game never states. Facts are in lower case,
    /// ids in them need their namespace, and there is no `!` for them.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "wet": { "text": "Come in out of the wet.", "context": "weather:raining" } }
    /// }
    /// ```
    ///
    /// Correct the fact (here `weather:rain`). In place of `!weather:rain`, write `weather:clear`.
    "unknown-fact", Error, check
}

const OPPOSITES: [[&str; 2]; 3] =
    [["time:day", "time:night"], ["weather:rain", "weather:clear"], ["mood:low", "mood:content"]];

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut names = Names::default();
    let findings = facts(context).into_iter().filter_map(|name_ref| {
        let text = name_ref.text;
        match (Fact::parse(text, &mut names), text.strip_prefix("profession:")) {
            (Fact::Unknown(_), _) => Some(finding(context, &name_ref)),
            (Fact::Profession(_), Some(bare)) if !bare.contains(':') => {
                let found = name_ref
                    .finding(context, format!("\"{text}\" needs a namespace: professions are stated by full id"));
                Some(found.help(format!("did you mean \"profession:minecraft:{bare}\"?")).severity(Severity::Warning))
            }
            _ => None,
        }
    });
    findings.collect()
}

fn finding(context: &Context, name_ref: &NameRef) -> Diagnostic {
    let text = name_ref.text;
    let found =
        name_ref.dead_part_finding(context, format!("\"{text}\" never holds: the game states no such fact"), |cause| {
            matches!(cause, Cause::Impossible(Impossibility::Fact(Fact::Unknown(_))))
        });
    if let Some(fact) = text.strip_prefix('!') {
        let opposite = OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == fact)?]));
        let instead = opposite.map_or("name the fact that should hold".to_owned(), |it| format!("write \"{it}\""));
        return found.help(format!("there is no ! for facts: {instead}"));
    }
    let (kind, value) = text.split_once(':').unwrap_or(("", text));
    let of_kind: Vec<_> = Fact::FIXED.into_iter().filter(|fact| fact.split(':').next() == Some(kind)).collect();
    let help = match nearest(kind, Fact::OPEN_KINDS) {
        _ if kind != "time" && Requirement::KINDS.contains(&kind) => {
            "that is a requirement: it goes under \"requires\"".to_owned()
        }
        _ if kind == "relationship" => "relationship tags go under \"relationship\", without this prefix".to_owned(),
        _ if Fact::OPEN_KINDS.contains(&kind) => {
            format!("write it in lower case, and an id in full: {kind}:namespace:name")
        }
        Some(known) => format!("did you mean \"{known}:{value}\"?"),
        None if of_kind.is_empty() => return name_ref.suggest(found, Fact::FIXED, choices),
        None => return name_ref.suggest(found, of_kind, choices),
    };
    found.help(help)
}
