//! One account of why something is dead, for every command.

use serde::Serialize;

use super::Analysis;
use crate::catalog::Sayable;

/// Why a part or a line of a set piece can never be said.
#[derive(Debug, Serialize)]
pub struct DeadCause {
    pub reason: &'static str,
    /// In whole sentences.
    pub detail: String,
    pub help: Option<String>,
    /// That of the finding which names the cause.
    #[serde(skip)]
    pub rule: Option<&'static str>,
    /// Where the cause is written, as `path:line:column`.
    #[serde(skip)]
    pub place: Option<String>,
}

impl Analysis {
    /// Nothing if some player may hear it, or if it is a set piece that only the base has a say in.
    pub fn why_dead(&self, sayable: Sayable) -> Option<DeadCause> {
        let (findings, sources) = (&self.findings, &self.project.sources);
        Some(match sayable {
            Sayable::Part(part) => {
                let finding = findings.dead_part_finding(part);
                DeadCause {
                    reason: self.context.dead.get(&part)?.cause.word(),
                    detail: findings.why_dead(part).to_owned(),
                    help: finding.and_then(|it| it.help.clone()),
                    rule: finding.map(|it| it.rule),
                    place: finding.map(|it| sources.locate(&it.place)),
                }
            }
            Sayable::SetPiece(_) => {
                let dead = findings.dead_set_pieces.get(self.project.catalog.key(sayable))?.clone();
                let place = Some(sources.locate(&dead.place));
                DeadCause { reason: dead.reason, detail: dead.detail, help: dead.help, rule: dead.rule, place }
            }
        })
    }
}
