//! Nothing of the user's is lost, whichever command writes.

use serde_json::Value;

use crate::support::{Sandbox, line_file};

const LINES: &str = "pack/data/mypack/dialogue_line/hello.json";
/// Each takes a path. A refusal that came after the work would never come.
const ENDLESS: [&str; 4] = [
    "simulate pack --conversations 10000000000 --html",
    "village pack --days 10000 --villagers 10000 --html",
    "village pack --days 10000 --villagers 10000 --force --save",
    "translate export pack --locale de_de --conversations 10000000000 --force --out",
];

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(LINES, line_file("greeting", r#""a": "Hail!""#));
    sandbox
}

fn run(sandbox: &Sandbox, command: &str) -> crate::support::Ran {
    sandbox.run(&Vec::from_iter(command.split(' ')))
}

#[test]
fn a_bad_output_path_is_refused_before_the_work() {
    let sandbox = pack();
    sandbox
        .zip("pack.zip", [("pack.mcmeta", "{}")])
        .write("mine.html", "<!doctype html><title>Townstead notes</title>");
    let before = sandbox.tree();
    for command in ENDLESS.into_iter().chain(["check pack --write-baseline --baseline"]) {
        for path in ["pack.zip", "mine.html", LINES, "pack", "new/", "pack.zip/inner"] {
            let ran = run(&sandbox, &format!("{command} {path}"));
            assert!(ran.code == 2 && ran.stderr.contains(&format!("{path} cannot be written")), "{command}: {ran:?}");
        }
    }
    assert!(sandbox.tree() == before);
}

#[test]
fn schemas_are_written_all_or_none() {
    let sandbox = Sandbox::new();
    let before = sandbox.write("out/lang.json", r#"{"title": "lang"}"#).tree();
    assert!(run(&sandbox, "schema --out out").code == 2 && sandbox.tree() == before);
    sandbox.write("out/lang.json", "");
    assert_eq!([(); 2].map(|()| run(&sandbox, "schema --out out").code), [0, 0]);
}

#[test]
fn a_page_replaces_a_page_and_holds_no_absolute_path() {
    let sandbox = pack();
    sandbox.write(LINES, line_file("greeting", r#""a": "Hail!", "b": "Ho, {who}!""#));
    sandbox.write("base/data/mypack/dialogue_line/hello.json", line_file("greeting", r#""c": "Hi!""#));
    sandbox.write("my.toml", "[[allow]]\nrule = 'repeated-key'\npath = 'none'");
    let [below, pack, config] = ["base", "pack/", "my.toml"].map(|it| sandbox.path(it).to_str().unwrap().to_owned());
    let base = crate::support::repository("base").to_str().unwrap().to_owned();
    for command in [["village", "--days", "1"], ["simulate", "--conversations", "100"]] {
        sandbox.run(
            &[&command[..], &[&below, &pack, "--base", &base, "--config", &config, "--html", "page.html"]].concat(),
        );
        let page = sandbox.read("page.html").replace("&#x2f;", "/");
        assert!(
            !page.contains(sandbox.path("").to_str().unwrap())
                && !page.contains(&base)
                && page.contains("the base base")
        );
        assert_eq!(page.contains(LINES), command[0] == "simulate");
    }
}

#[test]
fn a_save_gives_way_only_to_its_own_later_days() {
    let sandbox = pack();
    ["a", "b"].iter().for_each(|name| drop(run(&sandbox, &format!("village pack --days 1 --save {name}.json"))));
    let before = sandbox.tree();
    for flags in ["--save a.json", "--resume b.json --save a.json", "--resume a.json --html ./a.json"] {
        let ran = run(&sandbox, &format!("village pack --days 2 {flags}"));
        assert!(ran.code == 2 && sandbox.tree() == before, "{ran:?}");
    }
    assert_eq!(run(&sandbox, "village pack --days 1 --resume a.json --save ./a.json").code, 0);
    assert_ne!(sandbox.read("a.json"), sandbox.read("b.json"));
}

#[test]
fn a_broken_or_missing_file_does_not_change_a_saved_villager() {
    let (sandbox, resume) = (pack(), "village pack --days 1 --resume v.json --save v.json");
    let elder = line_file("greeting", r#""a": {"text": "Hail!", "stages": "mypack:elder"}"#);
    sandbox
        .write(LINES, &elder)
        .write("s.toml", "[[villager]]\nname = 'Edda'\nstage = 'mypack:elder'\n[[villager]]\nname = 'Milo'");
    run(&sandbox, "village pack --days 1 --scenario s.toml --save v.json");
    let saved = sandbox.read("v.json");
    let ran = run(sandbox.write(LINES, elder.replace("}}", "},}")), resume);
    assert!(ran.code == 2 && ran.stderr.contains(LINES) && sandbox.read("v.json") == saved, "{ran:?}");
    assert_eq!(run(sandbox.write(LINES, line_file("greeting", r#""b": "Ho!""#)), resume).code, 0);
    let village = &serde_json::from_str::<Value>(&sandbox.read("v.json")).unwrap()["village"];
    assert_eq!((&village["day"], &village["villagers"][0]["stage"]), (&2.into(), &"mypack:elder".into()));
}

#[cfg(unix)]
mod unix {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::process::Command;

    use super::*;

    const MISTAKE: &str = r#""a": "Hail, {Other}!""#;

    #[test]
    fn a_link_to_a_page_is_kept_even_before_the_page_exists() {
        let sandbox = pack();
        symlink("site/index.html", sandbox.path("page.html")).unwrap();
        assert_eq!(run(&sandbox, "village pack --days 1 --html page.html").code, 0);
        assert!(sandbox.path("page.html").is_symlink() && sandbox.path("site/index.html").is_file());
    }

    #[test]
    fn no_link_leads_a_write_out_of_the_pack() {
        let sandbox = pack();
        sandbox.write("shared/bye.json", line_file("farewell", MISTAKE)).write("shared/lang/de_de.json", "{}");
        sandbox.write("sheet.csv", "key,translation\ndialogue.townstead.common.greeting.a,Hallo!");
        symlink(sandbox.path("shared/bye.json"), sandbox.path(LINES).with_file_name("bye.json")).unwrap();
        symlink(sandbox.path("shared/lang"), sandbox.path("pack/data/mypack/lang")).unwrap();
        let before = sandbox.tree();
        for command in ["check pack --fix", "translate import sheet.csv pack --locale de_de"] {
            let ran = run(&sandbox, command);
            assert!(ran.code != 0 && ran.stderr.contains("outside the pack") && sandbox.tree() == before, "{ran:?}");
        }
    }

    #[test]
    fn a_file_keeps_its_permissions_and_its_owner() {
        let (sandbox, owner) = (pack(), 4321);
        let path = sandbox.write(LINES, line_file("greeting", MISTAKE)).path(LINES);
        set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        // Only root may give a file away; for others this tests the permissions alone.
        _ = chown(&path, Some(owner), Some(owner));
        let state = || path.metadata().map(|it| (it.mode(), it.uid(), it.gid())).unwrap();
        let before = state();
        assert_eq!((run(&sandbox, "check pack --fix").code, state()), (0, before));
    }

    #[test]
    fn ctrl_c_leaves_all_or_none_and_no_temporary_file() {
        let sandbox = pack();
        let paths = Vec::from_iter((0..300).map(|n| LINES.replace("hello", &format!("l{n}"))));
        for (n, path) in paths.iter().enumerate() {
            sandbox.write(path, line_file("greeting", &format!(r#""l{n}": "Hail {n}, {{Other}}!""#)));
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_townstead"));
        let command = command.args(["check", "pack", "--fix"]).current_dir(sandbox.path(""));
        let mut child =
            command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap();
        let count = || sandbox.path(LINES).parent().unwrap().read_dir().unwrap().count();
        // The signal comes while the files are being staged.
        while child.try_wait().unwrap().is_none() {
            if count() > paths.len() + 10 {
                Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
                break;
            }
        }
        child.wait().unwrap();
        let fixed = paths.iter().filter(|path| sandbox.read(path).contains("{other}")).count();
        assert_eq!((fixed, count()), (paths.len(), paths.len() + 1));
    }
}
