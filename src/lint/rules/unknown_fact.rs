use crate::catalog::{Fact, Named, Names, Requirement};
use crate::lint::prelude::*;

rule! {
    /// An entry of `context` is not a fact that the game knows, so it is never true. The rule also checks `context`
    /// under a voice's `flatten`. Facts are in lower case, and an id in a fact needs its namespace. You cannot use `!`
    /// with facts.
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
    let findings = own_names(context, NameKind::Fact).filter_map(|name_ref| {
        let text = name_ref.text;
        match (Fact::parse(text, &mut names), text.strip_prefix("profession:")) {
            (Fact::Unknown(_), _) => Some(finding(context, &name_ref)),
            (Fact::Profession(_), Some(bare)) if !bare.contains(':') => {
                let found = name_ref.finding(context, format!("\"{text}\" is never true. A job needs its namespace."));
                Some(found.help(suggestion(text, &format!("profession:minecraft:{bare}"))).severity(Severity::Warning))
            }
            _ => None,
        }
    });
    findings.collect()
}

/// The venue or venue tag that has this path.
fn full_id<'c>(context: &'c Context, kind: &str, path: &str) -> Option<&'c String> {
    let named = [("venue", Named::Venue), ("venue_tag", Named::VenueTag)].into_iter().find(|it| it.0 == kind)?.1;
    context.catalog.known(named).iter().find(|id| id.contains(':') && id_path(id) == path)
}

fn finding(context: &Context, name_ref: &NameRef) -> Diagnostic {
    let text = name_ref.text;
    let why = format!("The game has no fact called \"{text}\", so this condition is never true.");
    let follows = |cause: &Cause| matches!(cause, Cause::Impossible(Impossibility::Fact(Fact::Unknown(_))));
    let found = name_ref.dead_part_finding(context, why, follows);
    if let Some(fact) = text.strip_prefix('!') {
        let opposite = OPPOSITES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == fact)?]));
        let instead = opposite.map_or("Name the fact that must be true".to_owned(), |it| format!("Write \"{it}\""));
        return found.help(format!("You cannot use ! with facts. {instead}."));
    }
    let (kind, value) = text.split_once(':').unwrap_or(("", text));
    let of_kind: Vec<_> = Fact::FIXED.into_iter().filter(|fact| fact.split(':').next() == Some(kind)).collect();
    let help = match nearest(kind, Fact::OPEN_KINDS) {
        _ if kind != "time" && Requirement::KINDS.contains(&kind) => {
            "Move it to \"requires\". It is a requirement, not a fact.".into()
        }
        _ if kind == "relationship" => format!("Write \"relationship\": \"{value}\" instead.").into(),
        _ if let Some(known) = full_id(context, kind, value) => suggestion(text, &format!("{kind}:{known}")),
        _ if Fact::OPEN_KINDS.contains(&kind) => {
            format!("Use lower case and the full id, like {kind}:mypack:name.").into()
        }
        Some(known) => suggestion(text, &format!("{known}:{value}")),
        None if of_kind.is_empty() => return name_ref.suggest(found, Fact::FIXED, choices),
        None => return name_ref.suggest(found, of_kind, choices),
    };
    found.help(help)
}
