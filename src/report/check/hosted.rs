//! Findings for the page that packs are dropped on.

use serde_json::{Value, json};

use super::{Found, Merged, human};
use crate::english::count;
use crate::report::hosted;
use crate::report::terminal::{Page, plain};

const MOST_FINDINGS: usize = 2000;

impl Merged<'_> {
    /// What a terminal would show, as data.
    pub fn hosted(&self) -> Value {
        let mut summary = Page::default();
        human::summary(&mut summary, self);
        if self.findings.len() > MOST_FINDINGS {
            summary.line(format!("Here are the first {}. The JSON has them all.", count(MOST_FINDINGS, "finding")));
        }
        json!({
            "summary": hosted::lines(&summary.finish()),
            "count": self.findings.len(),
            "fixable": self.findings.iter().filter(|it| it.diagnostic.fix.is_some()).count(),
            "findings": Value::from_iter(self.findings.iter().take(MOST_FINDINGS).map(finding)),
        })
    }
}

fn finding(found: &Found) -> Value {
    let (sources, diagnostic) = (&found.analysis.project.sources, found.diagnostic);
    let related = diagnostic.related.iter().take(human::RELATED_SHOWN);
    let related = related.map(|(place, words)| plain(&format!("See {} ({words})", sources.locate(place))).into_owned());
    let more = diagnostic.related.len().saturating_sub(human::RELATED_SHOWN);
    let mut finding = hosted::snippet(human::snippet(found, &found.message()));
    finding["related"] = related.chain((more > 0).then(|| format!("and {}", count(more, "more place")))).collect();
    finding["rule"] = diagnostic.rule.into();
    finding
}
