use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::lint::support::load_errors::finding;

rule! {
    /// A topic whose turns do not fit together, which the game rejects. Every turn must be reachable from the start,
    /// no path may loop or have more than 8 turns, and an outcome must end a path on which both have spoken.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:open_subject", "replies": ["agre"] } }
    /// }
    /// ```
    ///
    /// Correct the `replies`.
    "broken-topic", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter_map(|load_error| {
        let LoadErrorKind::Turns { complaint, options } = &load_error.problem else { return None };
        let written = context.sources.file(load_error.place.file).text[load_error.place.span.clone()].trim_matches('"');
        Some(finding(load_error, complaint).maybe_help(did_you_mean(written, options.iter().map(String::as_str))))
    });
    findings.collect()
}
