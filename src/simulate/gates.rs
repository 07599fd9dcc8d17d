//! The limits that the user sets on a run's figures.

use serde::Serialize;

use super::coverage::Coverage;
use crate::config::Gates;

#[derive(Debug, Serialize)]
pub struct Gate {
    /// That of its flag, or the key of its limit.
    pub name: &'static str,
    pub limit: f64,
    pub value: f64,
    pub passed: bool,
    /// The figure is a share, not a count.
    #[serde(skip)]
    pub is_share: bool,
    /// None for a gate on the whole run.
    #[serde(flatten)]
    pub on: Option<GateOn>,
}

/// The one topic, pool, voice or language that a gate is on.
#[derive(Debug, Serialize)]
pub struct GateOn {
    pub kind: &'static str,
    pub id: String,
    pub words: String,
}

pub(super) fn judge(gates: &Gates, coverage: &Coverage, drift: f64, repeat_rate: f64) -> Vec<Gate> {
    let at_most = |name, limit, value| Gate { name, limit, value, passed: value <= limit, is_share: true, on: None };
    let (said, dead) = (coverage.coverage, coverage.counts.dead as f64);
    let gates = [
        gates.min_coverage.map(|limit| Gate { passed: said >= limit, ..at_most("min-coverage", limit, said) }),
        gates.max_dead.map(|limit| Gate { is_share: false, ..at_most("max-dead", limit as f64, dead) }),
        gates.max_drift.map(|limit| at_most("max-drift", limit, drift)),
        gates.max_repeats.map(|limit| at_most("max-repeats", limit, repeat_rate)),
    ];
    gates.into_iter().flatten().collect()
}
