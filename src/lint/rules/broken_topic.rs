use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// The turns of a topic do not fit together, so the game ignores the topic. The `replies` must lead from the start
    /// to every turn. They must not go in a circle, or make more than 8 turns in a row. A turn with an `outcome` must
    /// come last, after both villagers have spoken.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:open_subject", "replies": ["agre"] } }
    /// }
    /// ```
    ///
    /// There is no turn called `agre`. Correct the name under `replies`, or add the turn.
    "broken-topic", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::Turns { complaint, help, options } = &load_error.problem else { return None };
        let written = context.sources.file(load_error.place.file).text[load_error.place.span.clone()].trim_matches('"');
        let near = did_you_mean(written, options.iter().map(String::as_str));
        Some(finding(load_error, complaint).help(near.unwrap_or_else(|| help.to_string().into())))
    });
    findings.collect()
}
