use super::faults::finding;
use crate::format::Problem;
use crate::lint::rule::rule;
use crate::lint::words::did_you_mean;
use crate::lint::{Context, Diagnostic};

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
    let findings = context.faults().filter_map(|fault| {
        let Problem::Turns { complaint, options } = &fault.problem else { return None };
        let written = context.sources.file(fault.place.file).text[fault.place.span.clone()].trim_matches('"');
        Some(finding(fault, complaint).maybe_help(did_you_mean(written, options.iter().map(String::as_str))))
    });
    findings.collect()
}
