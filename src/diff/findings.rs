//! The findings that came and went.

use serde::Serialize;

use super::Position;
use crate::lint::{Diagnostic, Fingerprints, Severity};
use crate::project::Analysis;

/// A finding that only one side has, with its place on that side.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    #[serde(flatten)]
    pub position: Position,
}

/// For each side, the findings that the other lacks. One that has grown graver is new; one that has eased is not.
pub(super) fn only_on_one_side([old, new]: [&Analysis; 2]) -> [Vec<Finding>; 2] {
    [(old, new), (new, old)].map(|(side, other)| {
        let mut found = Vec::new();
        for severity in [Severity::Error, Severity::Warning, Severity::Note] {
            let [here, there] = [side, other].map(|it| Fingerprints::of(&it.context, at_least(it, severity)));
            let surplus = here.beyond(&there);
            let own = side.findings.diagnostics.iter().filter(|it| it.severity == severity);
            found.extend(own.filter(|it| surplus.touches(&side.context, it)).map(|it| Finding {
                rule: it.rule,
                severity,
                message: it.message.clone(),
                help: it.help.clone(),
                position: Position::of(&side.context.sources, &it.place),
            }));
        }
        found
    })
}

fn at_least(side: &Analysis, severity: Severity) -> &[Diagnostic] {
    let diagnostics = &side.findings.diagnostics;
    &diagnostics[..diagnostics.partition_point(|it| it.severity <= severity)]
}
