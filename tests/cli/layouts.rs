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
