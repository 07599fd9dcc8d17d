//! Each "did you mean" comes with the edit that takes it up, and that edit ends the finding.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use townstead::lint::{Correction, Diagnostic, Edit, RULES};
use townstead::project::{Analysis, Project, Settings};
use townstead::source::{Files, Memory, slashed};

const MCMETA: &str = r#"{"pack": {"pack_format": 15, "description": ""}}"#;

/// The fields of a line, with slips that no case and no rule's example has.
const FIELDS: &[&str] = &[
    r#"stage: "child""#,
    r#""st\u0061ge": "child""#,
    r#"'stages': 'chlid'"#,
    r#""context": "stage:chlid""#,
    r#""context": "profession:farmer""#,
    r#""context": "professon:minecraft:farmer""#,
    r#""requires": "!night""#,
    r#""requires": "time:nigth""#,
    r#""requires": "here.decoration:townstead:wel""#,
    r#""state": {"mod": "warm"}"#,
    r#""state": {"mood": "!wram"}"#,
    r#""registers": "!ambiant""#,
    r#""when": {"type": "pheno:hungr", "max": 3}"#,
    r#""when": {"type": "pheon:hunger", "max": 3}"#,
    r#""when": {"type": "hunger", "max": 3}"#,
    r#""when": {"type": "pheno:hunger", "maximum": 3}"#,
    r#""when": {"type": "pheno:profession", "profesion": "farmer"}"#,
    r#""when": {"type": "pheno:profession", "profession": "farmr"}"#,
    r#""when": {"type": "pheno:environment", "weather": "rian"}"#,
    r#""when": {"type": "pheno:biome", "biome": "Dark Forest"}"#,
];

fn analyse(files: &Memory) -> Option<Analysis> {
    let settings = Settings { files: Arc::new(files.clone()), packs: vec!["pack".into()], ..Settings::default() };
    Project::open(&settings).ok()?.analyse().ok()
}

fn pack<'f>(files: impl IntoIterator<Item = (&'f str, &'f str)>) -> Memory {
    let files = [("pack.mcmeta", MCMETA), ("data/mypack/culture/plain.json", "{}")].into_iter().chain(files);
    files.fold(Memory::default(), |all, (path, text)| all.with(format!("pack/{path}"), text))
}

fn case(folder: &Path) -> Memory {
    let files = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.path().is_file());
    files.fold(Memory::default(), |all, file| {
        all.with(file.path().strip_prefix(folder).unwrap(), std::fs::read(file.path()).unwrap())
    })
}

fn packs() -> Vec<(String, Memory)> {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").read_dir().unwrap();
    let mut all = Vec::from_iter(cases.map(|it| it.unwrap().path()).map(|it| (slashed(&it), case(&it))));
    for rule in RULES {
        let documentation = rule.documentation();
        let blocks = documentation.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
        all.push((rule.name.to_owned(), pack(blocks.map(|(head, text)| (head.split(' ').nth(1).unwrap(), text)))));
    }
    all
}

/// How many suggestions a pack gets, and what is wrong with them.
fn try_suggestions(name: &str, files: &Memory) -> (usize, Vec<String>) {
    let Some(analysis) = analyse(files) else { return (0, Vec::new()) };
    let suggests = |it: &&Diagnostic| it.help.as_ref().is_some_and(|help| help.contains("Did you mean"));
    let findings = Vec::from_iter(analysis.findings.diagnostics.iter().filter(suggests));
    let faults = findings.iter().filter_map(|finding| {
        let sources = &analysis.project.sources;
        let (path, text) = (sources.writable_path(finding.place.file)?, &sources.file(finding.place.file).text);
        let fault = |what: &str| Some(format!("{name}: {what}: {} {:?}", finding.message, finding.help));
        let corrected = match analysis.correction(finding) {
            None => return fault("no edit"),
            Some(Correction::Edit(edit)) => files.clone().with(&path, Edit::apply(text, [&edit])),
            Some(Correction::FileName(name)) => {
                Memory::over(Arc::new(files.clone())).without(&path).with(path.with_file_name(name), text)
            }
        };
        let after = analyse(&corrected).unwrap();
        let is_there = |it: &&Diagnostic| {
            let is_at_place = it.place.file == finding.place.file && it.place.span.start == finding.place.span.start;
            it.rule == finding.rule && (it.message == finding.message || is_at_place)
        };
        let left = after.findings.diagnostics.iter().find(is_there)?;
        fault(&format!("{} gives \"{}\"", corrected.text(&path, u32::MAX.into()).unwrap_or_default(), left.message))
    });
    (findings.len(), faults.collect())
}

#[test]
fn each_suggestion_in_the_cases_and_the_examples_has_an_edit_that_works() {
    let (counts, faults): (Vec<_>, Vec<_>) = packs().par_iter().map(|(name, it)| try_suggestions(name, it)).unzip();
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
    assert!(counts.iter().sum::<usize>() > 25, "{counts:?}");
}

#[test]
fn a_name_is_replaced_however_it_is_written() {
    let line = |pool: &str, line: &str| {
        let text = format!(r#"{{"schema": "townstead:dialogue_line/v1", {pool}, "lines": {{"a": {line}}}}}"#);
        ("data/mypack/dialogue_line/a.json", text)
    };
    let frame = |slot: &str| {
        let text = format!(
            r#"{{"schema": "townstead:dialogue_frame/v1", "frames": [{{"move": "greet", "slots": [{slot}]}}]}}"#
        );
        ("data/mypack/dialogue_frame/a.json", text)
    };
    let greeting = r#""pool": "greeting""#;
    let mut files = Vec::from_iter(FIELDS.iter().map(|it| line(greeting, &format!(r#"{{"text": "Hi.", {it}}}"#))));
    files.extend([r#""Oh, othr, {othr}.""#, r#""Hi, {other.gendr:f=her|*=you}.""#].map(|it| line(greeting, it)));
    files.push(line(r#""pool": "townstead:greetng""#, r#""Hi.""#));
    files.extend([r#""townstead:greetng match""#, r#"{"pool": "greetng"}"#].map(frame));
    let faults = files.par_iter().flat_map(|(path, text)| match try_suggestions(text, &pack([(*path, &**text)])) {
        (0, _) => vec![format!("{text}: no suggestion")],
        (_, faults) => faults,
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
