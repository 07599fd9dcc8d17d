//! Folders, archives and stacks of them.

use serde_json::Value;

use crate::support::{MCMETA, Sandbox, files_in, line_file, repository, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";

fn files_of(report: &Value) -> Vec<&str> {
    report["diagnostics"].as_array().unwrap().iter().map(|finding| finding["file"].as_str().unwrap()).collect()
}

#[test]
fn a_jar_gives_the_same_results_as_its_folder() {
    let (sandbox, mut files) = (Sandbox::new(), files_in(&repository("samples/broken")));
    files.iter().for_each(|(path, bytes)| _ = sandbox.write(&format!("folder/{path}"), bytes));
    files.push(("com/example/Mod.class".to_owned(), vec![0xca, 0xfe]));
    sandbox.zip("mod.jar", files.into_iter().rev());
    for command in [&["check"][..], &["simulate", "--conversations", "300"]] {
        let [folder, jar] = ["folder", "mod.jar"].map(|pack| sandbox.json(&[command, &[pack]].concat()).to_string());
        assert!(folder.contains("dialogue.") && folder.replace("folder/", "mod.jar/") == jar, "{command:?}");
    }
}

#[test]
fn a_zip_that_the_game_cannot_use_says_why_and_is_still_checked() {
    let text = line_file("greeting", r#""a": "Hail, {who}!""#);
    for (name, rule, shown) in [
        (format!("My Pack/{PATH}"), "zipped-with-folder", format!("p.zip/My Pack/{PATH}")),
        (PATH.replace('/', "\\"), "zipped-with-backslashes", format!("p.zip/{PATH}")),
    ] {
        let entries = [(name.clone(), &text), (format!("__MACOSX/{name}"), &text)];
        let report = Sandbox::new().zip("p.zip", entries).json(&["check", "p.zip"]);
        assert_eq!(
            (rules(&report), files_of(&report)[1]),
            (vec!["missing-pack-mcmeta", rule, "unknown-placeholder"], shown.as_str())
        );
    }
}

#[test]
fn a_zip_that_java_cannot_open_is_refused_with_the_cause() {
    let (sandbox, text) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!""#));
    let sound = sandbox.zip("p.zip", [(PATH, &*text), ("pack.mcmeta", MCMETA), ("readme", "Hi")]).path("p.zip");
    let sound = std::fs::read(sound).unwrap();
    let last_header = sound.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    for (offset, byte, words) in [(8, 1, "password"), (10, 14, "Deflate"), (46, 0x9a, "UTF-8")] {
        let mut bytes = sound.clone();
        bytes[last_header + offset] = byte;
        let ran = sandbox.write("p.zip", bytes).run(&["check", "p.zip"]);
        assert!(ran.code == 2 && ran.stderr.contains("p.zip") && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_base_that_is_damaged_or_has_no_dialogue_is_refused() {
    let (sandbox, base) = (Sandbox::new(), files_in(&repository("base")));
    sandbox.write(PATH, line_file("greeting", r#""a": "Hail!""#)).zip("sound.jar", base.clone());
    assert_eq!(sandbox.run(&["check", "--base", "sound.jar"]).code, 0);
    let cut = |(path, bytes): (String, Vec<u8>)| {
        let length = if path.contains("dialogue_frame") { 40 } else { bytes.len() };
        (path, bytes[..length].to_vec())
    };
    sandbox.zip("cut.jar", base.into_iter().map(cut));
    sandbox.zip("old.jar", [("data/townstead/culture/plain.json", "{}")]).zip("code.jar", [("Mod.class", "")]);
    for (jar, words) in
        [("cut.jar", "is damaged"), ("old.jar", "cannot be the base"), ("code.jar", "cannot be the base")]
    {
        let ran = sandbox.run(&["check", "--base", jar]);
        assert!(ran.code == 2 && ran.stderr.contains(jar) && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_slip_in_the_mods_own_data_is_one_finding_and_hides_no_other() {
    let sandbox = Sandbox::new();
    files_in(&repository("base")).iter().for_each(|(path, bytes)| _ = sandbox.write(path, bytes));
    let before = sandbox.write(PATH, line_file("greeting", r#""a": "Hail, {nobody}!""#)).json(&["check"]);
    for (file, from, to) in [
        ("conversation_move/core", ",", ",,"),
        ("conversation_pair/core", "}", ",}"),
        ("conversation_subject/weather", ",", ""),
        ("conversation_encounter/idle", "{", "```json\n{"),
    ] {
        let path = format!("data/townstead/{file}.json");
        let sound = sandbox.read(&path);
        let after = sandbox.write(&path, sound.replacen(from, to, 1)).json(&["check"]);
        let newly: Vec<_> = files_of(&after).into_iter().filter(|file| !files_of(&before).contains(file)).collect();
        assert_eq!((newly, &after["base"]), (vec![path.as_str()], &"none".into()));
        assert!(files_of(&after).contains(&PATH), "{file}");
        sandbox.write(&path, sound);
    }
}

#[test]
fn litter_is_no_finding_but_a_copy_or_a_stray_file_is() {
    let (sandbox, text) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!""#));
    sandbox.write(PATH, &text).write(&PATH.replace("hello", "._hello"), b"\0\x05\x16\x07\xb0");
    assert_eq!(rules(&sandbox.json(&["check"])), [""; 0]);
    sandbox.write(&PATH.replace("hello", "hello - Copy"), &text);
    let report = sandbox.write("lang/de_de.json", "{}").write("dialogue_line/top.json", &text).json(&["check"]);
    assert_eq!(rules(&report), ["unseen-file"; 3]);
    assert_eq!(report["diagnostics"][2]["help"], "Delete it. It is a copy of hello.json.");
}

#[test]
fn entries_that_leave_the_archive_are_not_read() {
    let good = line_file("greeting", r#""a": "Hail!""#);
    let entries = [(PATH, &*good), ("../data/x/dialogue_line/a.json", "{"), ("data/x/dialogue_line\\..\\a.json", "{")];
    let entries = entries.into_iter().chain([("pack.mcmeta", MCMETA)]);
    assert_eq!(Sandbox::new().zip("p.zip", entries).run(&["check", "p.zip"]).code, 0);
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_is_harmless_and_a_file_that_cannot_be_read_is_never_a_pass() {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, line_file("greeting", r#""a": "Hail!""#));
    let link = |to: &str, name: &str| std::os::unix::fs::symlink(to, sandbox.path(PATH).with_file_name(name)).unwrap();
    link("..", "loop");
    let ran = sandbox.run(&["check"]);
    assert!(ran.code == 0 && ran.stdout.contains("Checked 1 line"), "{ran:?}");
    // Unlike permissions, these stop the root user too.
    link("nowhere", "gone.json");
    link("itself.json", "itself.json");
    assert_eq!(rules(&sandbox.json(&["check"])), ["unreadable-file"; 2]);
    assert_eq!(sandbox.run(&["check"]).code, 2);
    assert_eq!(sandbox.run(&["check", "--write-baseline"]).code, 2);
}

#[test]
fn what_an_interrupted_write_leaves_behind_is_no_pack_file() {
    let (sandbox, text) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!""#));
    sandbox.write(PATH, &text).write("data/mypack/dialogue_line/.townstead-a1b2c3", &text[..50]);
    assert_eq!(rules(&sandbox.json(&["check"])), [""; 0]);
}

#[test]
fn a_file_replaces_the_one_at_its_path_below_and_others_add_up() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("low/{PATH}"), "{").write(&format!("top/{PATH}"), line_file("greeting", r#""a": "Hail!""#));
    sandbox.write("low/data/mypack/dialogue_line/more.json", line_file("greeting", r#""b": "Ho!""#));
    let ran = sandbox.run(&["check", "low", "top"]);
    assert!(ran.code == 0 && ran.stdout.contains("Checked 2 lines"), "{ran:?}");
    assert_eq!(files_of(&sandbox.json(&["check", "top", "low"])), [format!("low/{PATH}")]);
}

#[test]
fn a_path_inside_a_pack_loads_all_of_it_and_limits_the_findings() {
    let sandbox = Sandbox::new();
    let [one, two, _] = ["one", "two", "three"].map(|name| {
        let path = format!("pack/data/mypack/dialogue_line/{name}.json");
        sandbox.write(&path, line_file("greeting", &format!(r#""{name}": "Hail, {{{name}}}!""#)));
        path
    });
    let (whole, focused) = (sandbox.json(&["check", "pack"]), sandbox.json(&["check", &one, &two]));
    assert_eq!((files_of(&focused), &focused["loaded"]), (vec![one.as_str(), two.as_str()], &whole["loaded"]));
    assert_eq!(files_of(&sandbox.json(&["check", "pack/data/mypack"])).len(), 3);
}

#[test]
fn the_built_in_base_passes_the_schemas_that_it_is_spared_at_run_time() {
    let sandbox = Sandbox::new();
    let judged = sandbox.json(&["check", repository("base").to_str().unwrap()]);
    let findings = judged["diagnostics"].as_array().unwrap();
    assert_eq!((&judged["base"], findings.iter().find(|it| it["severity"] == "error")), (&"none".into(), None));
    let built_in = sandbox.write("data/mypack/culture/plain.json", "{}").json(&["check"]);
    assert_eq!(built_in["loaded"], judged["loaded"]);
}
