//! Running in a folder that holds packs: a mod's project, a world or a modpack.

use crate::support::{MCMETA, Sandbox, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";

fn faulty() -> String {
    line_file("greeting", r#""a": "Hail, {who}!""#)
}

fn faulty_files(sandbox: &Sandbox, arguments: &[&str]) -> Vec<String> {
    let report = sandbox.json(&[&["check"], arguments].concat());
    report["diagnostics"].as_array().unwrap().iter().map(|it| it["file"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn check_finds_the_dialogue_and_init_adds_no_pack_beside_it() {
    for (pack, other) in [
        ("src/main/resources", "build/resources/main"),
        ("common/src/main/resources", "run/saves/test/datapacks/copy"),
        ("datapacks/talk", "backup"),
        ("world/datapacks/talk", "backup"),
        ("kubejs", "backup"),
        ("overrides/config/paxi/datapacks/talk", "backup"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write_only("data/raids.dat", "");
        pack.contains("src").then(|| sandbox.write("build.gradle", ""));
        [pack, other].iter().for_each(|pack| _ = sandbox.write(&format!("{pack}/{PATH}"), faulty()));
        assert_eq!(faulty_files(&sandbox, &[]), [format!("{pack}/{PATH}")]);
        assert_eq!(sandbox.run(&["init"]).code, 0);
        assert!(!sandbox.path("pack.mcmeta").exists());
        assert_eq!(faulty_files(&sandbox, &[]), [format!("{pack}/{PATH}")]);
    }
}

#[test]
fn in_a_datapacks_folder_only_packs_with_dialogue_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("datapacks/armour/data/armour/lang/en_us.json", "{,").write("datapacks/notes.txt", "");
    assert_eq!(sandbox.run(&["check", "datapacks"]).code, 2);
    sandbox.zip("datapacks/talk.zip", [(PATH, &*faulty()), ("pack.mcmeta", MCMETA)]);
    assert_eq!(faulty_files(&sandbox, &["datapacks"]), [format!("datapacks/talk.zip/{PATH}")]);
}

#[test]
fn init_puts_a_starter_where_the_game_loads_it_or_says_where() {
    let sandbox = Sandbox::new();
    sandbox.write("addon/build.gradle", "").write("world/datapacks/notes.txt", "").write(&format!("pack/{PATH}"), "");
    assert_eq!(sandbox.run(&["init", "addon"]).code, 0);
    assert!(sandbox.path("addon/src/main/resources/data/addon").is_dir());
    assert_eq!(rules(&sandbox.json(&["check", "addon"])), [""; 0]);
    for (folder, instead) in
        [("world", "world/datapacks/mypack"), ("world/datapacks", "world/datapacks/mypack"), ("pack/data", "pack")]
    {
        let ran = sandbox.run(&["init", folder]);
        assert!(ran.code == 2 && ran.stderr.contains(&format!("`townstead init {instead}`")), "{ran:?}");
    }
}

#[test]
fn init_above_one_pack_configures_it_and_above_several_refuses() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("repo/packs/talk/{PATH}"), faulty()).write(&format!("other/{PATH}"), faulty());
    assert_eq!([sandbox.run(&["init"]).code, sandbox.run(&["init", "repo"]).code], [2, 0]);
    assert_eq!(faulty_files(&sandbox, &["--config", "repo/townstead.toml"]), [format!("repo/packs/talk/{PATH}")]);
}

#[test]
fn a_pack_that_the_game_passes_over_fails_with_the_cause() {
    let (lines, stray) = (line_file("farewell", r#""a": "Bye!""#), "mypack/dialogue_line/hello.json");
    for (pack, file, words) in [
        ("talk/talk", PATH, "inside another folder"),
        ("downloads/new/talk", PATH, "inside another folder"),
        (".", PATH, "no folder of its own"),
        ("talk", stray, "called data"),
        ("talk", "hello.json", "called data"),
        ("talk.zip", stray, "called data"),
        ("talk.ZIP", PATH, "does not end in .zip"),
        ("talk.jar", PATH, "does not end in .zip"),
    ] {
        let (sandbox, pack) = (Sandbox::new(), format!("world/datapacks/{pack}"));
        sandbox.write("world/datapacks/good/data/good/dialogue_line/a.json", line_file("greeting", r#""a": "Hail!""#));
        sandbox.write(&format!("world/datapacks/disabled/talk/{PATH}"), faulty());
        assert_eq!(sandbox.run(&["check", "world"]).code, 0);
        let files = [(file, &*lines), ("pack.mcmeta", MCMETA)];
        if pack.contains("talk.") {
            sandbox.zip(&pack, files);
        } else {
            files.iter().for_each(|(path, text)| _ = sandbox.write_only(&format!("{pack}/{path}"), text));
        }
        for folder in ["world", "world/datapacks"] {
            let ran = sandbox.run(&["check", folder, "--format", "concise"]);
            assert!(ran.code == 1 && ran.stdout.contains(words) && ran.stderr.contains("good"), "{pack}: {ran:?}");
        }
    }
}

#[test]
fn schemas_are_not_written_where_the_game_would_load_them() {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, faulty());
    for (folder, code) in [("data", 2), ("data/mypack/new", 2), ("schemas", 0)] {
        assert_eq!(sandbox.run(&["schema", "--out", folder]).code, code);
        assert_eq!(sandbox.path(folder).join("lang.json").exists(), code == 0);
    }
}
