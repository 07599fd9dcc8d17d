//! The manual: its commands run, the output that it quotes is real, its flags exist, and its links lead somewhere.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::support::{Sandbox, assert_current, commit, files_in, git, has_git, repository, rules};

const TUTORIAL: &str = "docs/tutorial.md";

/// The README and each page under `docs/`, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.is_file()).chain(["README.md", "samples/README.md"].map(repository));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The page's fenced blocks in one language.
fn blocks<'p>(page: &'p str, language: &str) -> Vec<&'p str> {
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.filter(|(first, _)| first.trim() == language).map(|(_, block)| block).collect()
}

/// The page without its fenced blocks.
fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// A committed project, with the samples and everything else that the manual's commands name.
fn readers_folder() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["init", "--namespace", "mine"]);
    sandbox.copy("samples", "samples").zip("townstead.jar", files_in(&repository("base")));
    sandbox.write("my-german/pack.mcmeta", sandbox.read("samples/highfold/pack.mcmeta"));
    sandbox.run(&["init", "mypack"]);
    sandbox.zip("mypack-1.0.zip", files_in(&sandbox.path("mypack")));
    commit(&sandbox.path(""));
    git(&sandbox.path(""), &["update-ref", "refs/remotes/origin/main", "HEAD"]);
    sandbox
}

/// The arguments of a line that runs townstead.
fn arguments(line: &str) -> Option<Vec<&str>> {
    let line = line.trim_start_matches("$ ");
    let line = line.strip_prefix("townstead ").or(line.strip_prefix("cargo run --release -- "))?;
    Some(line.split_whitespace().take_while(|word| !["#", "|", ">"].contains(word)).collect())
}

/// The same command with few conversations or days.
fn shortened(mut words: Vec<&str>) -> Vec<&str> {
    if let Some(flag) = words.iter().position(|&word| word == "--conversations") {
        words.drain(flag..flag + 2);
    }
    if let Some(flag) = words.iter().position(|&word| word == "--days")
        && words[flag + 1].parse::<u32>().unwrap() > 10
    {
        words[flag + 1] = "10";
    }
    if matches!(words[..], ["simulate" | "explain" | "diff" | "proofread", ..] | ["translate", "status" | "export", ..])
    {
        words.extend(["--conversations", "400"]);
    }
    words
}

/// The lines of some output that a comment asks for: `the paragraph with TEXT`, or `N lines from TEXT`.
fn excerpt(output: &str, wanted: &str) -> String {
    let lines: Vec<_> = if let Some(text) = wanted.strip_prefix("the paragraph with ") {
        output.split("\n\n").find(|paragraph| paragraph.contains(text)).unwrap_or("").lines().collect()
    } else {
        let (count, text) = wanted.split_once(" lines from ").expect(wanted);
        output.lines().skip_while(|line| !line.contains(text)).take(count.parse().unwrap()).collect()
    };
    assert!(!lines.is_empty(), "there is no \"{wanted}\" in:\n{output}");
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// What the `<!-- output: ... -->` comment at the end of some prose asks for.
fn wanted_output(prose: &str) -> Option<&str> {
    prose.trim_end().lines().last()?.strip_prefix("<!-- output: ")?.strip_suffix(" -->")
}

/// Holds a page's fenced blocks to what `rewrite` makes of the prose before each, its language and its text.
fn assert_blocks_current(path: &str, mut rewrite: impl FnMut(&str, &str, &str) -> Option<String>) {
    let page = std::fs::read_to_string(repository(path)).unwrap();
    let mut pieces: Vec<_> = page.split("```").map(str::to_owned).collect();
    for [prose, block] in pieces.as_chunks_mut().0 {
        let (language, text) = block.split_once('\n').unwrap();
        if let Some(text) = rewrite(prose, language, text) {
            *block = format!("{language}\n{text}");
        }
    }
    assert_current(path, &pieces.join("```"));
}

/// Saves each JSON block under the last path that the prose before it names, and runs each command.
#[test]
fn the_tutorial_leads_to_a_pack_with_no_findings() {
    let (sandbox, mut folder, mut output, mut mistakes) = (Sandbox::new(), String::new(), String::new(), 0);
    assert_blocks_current(TUTORIAL, |prose, language, text| {
        if language == "json" {
            let path = prose.rsplit('`').find(|code| code.starts_with("data/")).expect(text);
            sandbox.write_only(&format!("{folder}/{path}"), text);
        }
        for line in text.lines().filter(|_| language == "sh") {
            match line.split_once(' ') {
                Some(("mkdir", name)) => std::fs::create_dir(sandbox.path(name)).unwrap(),
                Some(("cd", name)) => folder = name.to_owned(),
                _ => {
                    let mut command = sandbox.command(&shortened(arguments(line).expect(line)));
                    let code = i32::from(line.ends_with("# finds a mistake"));
                    let ran = command.current_dir(sandbox.path(&folder)).assert().code(code);
                    output = String::from_utf8(ran.get_output().stdout.clone()).unwrap();
                    mistakes += code;
                }
            }
        }
        wanted_output(prose).map(|wanted| excerpt(&output, wanted))
    });
    let report = sandbox.json(&["check", &folder]);
    assert_eq!((mistakes, rules(&report)), (1, vec![]));
}

#[test]
fn the_output_that_pages_quote_is_current() {
    let (sandbox, mut commands) = (Sandbox::new(), String::new());
    sandbox.copy("samples", "samples");
    for page in ["README.md", "docs/reports.md", "docs/villages.md"] {
        assert_blocks_current(page, |prose, _, text| {
            let commands = std::mem::replace(&mut commands, text.to_owned());
            let wanted = wanted_output(prose)?;
            Some(excerpt(&sandbox.run(&arguments(&commands).expect(&commands)).stdout, wanted))
        });
    }
}

#[test]
fn every_command_in_a_block_runs() {
    if !has_git() {
        return;
    }
    let mut count = 0;
    for (path, page) in pages().into_iter().filter(|(path, _)| !path.ends_with(TUTORIAL)) {
        let lines = ["sh", "console"].into_iter().flat_map(|language| blocks(&page, language)).flat_map(str::lines);
        let mut folder = None;
        for arguments in lines.filter_map(arguments).map(shortened) {
            let ran = folder.get_or_insert_with(readers_folder).run(&arguments);
            let finds_faults = matches!(arguments[..], ["check", "samples/broken", ..]);
            assert_eq!(ran.code, i32::from(finds_faults), "{}: {arguments:?}\n{ran:?}", path.display());
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}

#[test]
fn every_flag_in_the_prose_exists() {
    let sandbox = Sandbox::new();
    let commands = "check,proofread,rename,pack,simulate,sample,explain,village,diff,init,schema,completions,translate,\
                    translate status,translate export,translate import,translate english,translate record";
    let help = |command: &str| sandbox.run(&Vec::from_iter(command.split(' ').chain(["--help"]))).stdout;
    let helps: BTreeMap<_, _> = commands.split(',').map(|command| (command, help(command))).collect();
    let every_help: String = helps.values().map(String::as_str).collect();
    for (path, page) in pages() {
        for code in prose(&page).split('`').skip(1).step_by(2) {
            let code = code.trim_start_matches("townstead ");
            let named = helps.iter().rev().find(|(command, _)| code.starts_with(&format!("{command} ")));
            let Some(help) = named.map(|(_, help)| help).or(code.starts_with("--").then_some(&every_help)) else {
                continue;
            };
            for flag in code.split_whitespace().filter(|word| word.starts_with("--")) {
                assert!(help.split_whitespace().any(|word| word == flag), "{}: {code}", path.display());
            }
        }
    }
}

#[test]
fn the_example_scenarios_run() {
    let sandbox = Sandbox::new();
    sandbox.run(&["init", "--namespace", "mine"]);
    for (path, villager) in [("docs/scenarios.md", "Edda"), ("docs/villages.md", "Maren")] {
        let page = std::fs::read_to_string(repository(path)).unwrap();
        let ran = sandbox.write("it.toml", blocks(&page, "toml")[0]).run(&["sample", "--scenario", "it.toml"]);
        assert!(ran.code == 0 && ran.stdout.contains(villager), "{path}: {ran:?}");
    }
}

#[test]
fn the_page_of_pools_names_every_pool_of_the_base_with_a_living_line() {
    let page = std::fs::read_to_string(repository("docs/pools.md")).unwrap();
    let (living, _) = page.split_once("## Pools that are never heard").unwrap();
    let report = Sandbox::new().json(&["simulate", repository("base").to_str().unwrap(), "--conversations", "400"]);
    for pool in report["pools"].as_array().unwrap() {
        let name = pool["pool"].as_str().unwrap().trim_start_matches("townstead:");
        assert_eq!(living.contains(&format!("`{name}`")), pool["alive"] != 0, "{name}");
    }
}

/// The anchors that a code host gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let kept = heading.trim().chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let text = prose(&std::fs::read_to_string(page).unwrap());
    text.lines().filter(|line| line.starts_with('#')).map(|line| anchor(line.trim_start_matches('#'))).collect()
}

#[test]
fn every_relative_link_leads_somewhere() {
    for (path, page) in pages() {
        let prose = prose(&page);
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_there = target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor));
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}
