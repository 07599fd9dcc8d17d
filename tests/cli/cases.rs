//! Small packs under `tests/cases`, each with one mistake or none, checked on the built-in base.

use std::path::Path;

use predicates::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Sandbox, repository, wording};

const MOST_FINDINGS_FOR_ONE_CAUSE: usize = 3;

/// A case's `expect.json`.
#[derive(Deserialize)]
struct Expectation {
    expect: Outcome,
    /// How the finding's path ends.
    #[serde(default)]
    file: String,
    /// A pattern for the line that the finding points at.
    #[serde(default)]
    line_matches: String,
    /// Words in the finding's message or help.
    #[serde(default)]
    mentions: String,
    /// The key of a part that the game never says.
    dead: Option<String>,
    /// The key of a part that the game does say.
    alive: Option<String>,
}

#[derive(Deserialize, Debug, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Error,
    /// An error or a warning.
    Finding,
    /// No error.
    Loads,
    /// Neither an error nor a warning.
    Clean,
}

impl Expectation {
    fn is_met_by(&self, finding: &Value) -> bool {
        let file = finding["file"].as_str().unwrap();
        let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        let line = text.split('\n').nth(finding["line"].as_u64().unwrap_or(1) as usize - 1).unwrap();
        let words = [&finding["message"], &finding["help"]].map(|it| it.as_str().unwrap_or_default()).join(" ");
        let is_there = file.ends_with(&self.file) && predicate::str::is_match(&self.line_matches).unwrap().eval(line);
        is_there && words.contains(&self.mentions)
    }
}

fn failure(case: &Path, snapshot: &mut String) -> Option<String> {
    let wanted: Expectation = serde_json::from_slice(&std::fs::read(case.join("expect.json")).unwrap()).unwrap();
    let report = Sandbox::new().json(&["check", case.join("pack").to_str().unwrap(), "--mods", "none"]);
    let words = wording(&report, |_| true);
    snapshot.extend((!words.is_empty()).then(|| format!("# {}\n{words}", case.file_name().unwrap().display())));
    let findings: Vec<_> =
        report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] != "note").collect();
    let mut errors = findings.iter().filter(|it| it["severity"] == "error");
    let is_reported = match wanted.expect {
        Outcome::Error => errors.any(|it| wanted.is_met_by(it)),
        Outcome::Finding => findings.iter().any(|it| wanted.is_met_by(it)),
        Outcome::Loads => errors.next().is_none(),
        Outcome::Clean => findings.is_empty(),
    };
    let is_dead = |key: &String| report["dead"].get(key).is_some();
    let has_right_verdicts = wanted.dead.iter().all(is_dead) && !wanted.alive.iter().any(is_dead);
    let is_right = is_reported && has_right_verdicts && findings.len() <= MOST_FINDINGS_FOR_ONE_CAUSE;
    (!is_right)
        .then(|| format!("{}: expected {:?}, got {findings:#?} and {}", case.display(), wanted.expect, report["dead"]))
}

#[test]
fn each_case_gets_the_finding_that_it_expects() {
    let mut cases: Vec<_> = repository("tests/cases").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(cases.len() > 100);
    cases.sort();
    let mut snapshot = String::new();
    let failures: Vec<_> = cases.iter().filter_map(|case| failure(case, &mut snapshot)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    insta::assert_snapshot!(snapshot);
}
