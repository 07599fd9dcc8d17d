//! What is different on Windows: its paths, its shells, files that are held open, and starting from Explorer.
#![cfg(windows)]

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::lsp_client::Editor;
use crate::support::{Sandbox, line_file, rules};

const PROGRAM: &str = env!("CARGO_BIN_EXE_townstead");
const LINES: &str = "data/mine/dialogue_line/a.json";
const FIXABLE: &str = r#""a": "Grüß dich, {Other}!""#;
const SHARE_READ: u32 = 1;

fn with_packs(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    names.iter().for_each(|name| _ = sandbox.write(&format!("{name}/{LINES}"), line_file("greeting", FIXABLE)));
    sandbox
}

/// The file of the first finding, for a command line that is passed on as it stands.
fn first_file(sandbox: &Sandbox, packs: &str) -> String {
    let mut command = Command::new(PROGRAM);
    let ran =
        command.raw_arg(format!("check {packs} --format concise")).current_dir(sandbox.path("")).output().unwrap();
    let printed = String::from_utf8_lossy(&ran.stdout);
    printed.split_inclusive(".json").next().unwrap_or_else(|| panic!("{packs}: {ran:?}")).to_owned()
}

/// Runs the program as the child of one with this name, which is a copy of these tests that runs only `parent`.
fn started_by(name: &str, sandbox: &Sandbox, arguments: &[&str], typed: &str) -> String {
    let copy = sandbox.path(name);
    if !copy.exists() {
        std::fs::copy(std::env::current_exe().unwrap(), &copy).unwrap();
    }
    let mut command = assert_cmd::Command::new(copy);
    command.args(["--ignored", "--exact", "windows::parent"]).env("ARGUMENTS", json!(arguments).to_string());
    // The report goes to the sandbox, and to no browser.
    command.env("TMP", sandbox.path("")).env("BROWSER", "no-browser");
    let ran = command.current_dir(sandbox.path("")).write_stdin(typed).assert().success();
    String::from_utf8(ran.get_output().stderr.clone()).unwrap()
}

#[test]
#[ignore = "other tests run it, as the parent of the program"]
fn parent() {
    let Ok(arguments) = std::env::var("ARGUMENTS") else { return };
    let arguments: Vec<String> = serde_json::from_str(&arguments).unwrap();
    Command::new(PROGRAM).args(arguments).stdout(std::io::stderr()).status().unwrap();
}

#[test]
fn a_path_is_understood_however_a_shell_passes_it() {
    let sandbox = with_packs(&["my pack", "[old] pack"]);
    let whole = sandbox.path("my pack").canonicalize().unwrap().to_str().unwrap().to_owned();
    let plain = whole.trim_start_matches(r"\\?\").replace('\\', "/");
    for (typed, shown) in [
        (r#"".\my pack\""#, "./my pack"),
        (r#"".\my pack\" --mods "a, b""#, "./my pack"),
        (r#""my pack\data\mine""#, "my pack"),
        ("[OLD]*", "[old] pack"),
        (&format!("\"{whole}\""), &plain),
        (&format!("\"{}my pack\"", &plain[..2]), &format!("{}my pack", &plain[..2])),
    ] {
        assert_eq!(first_file(&sandbox, typed), format!("{shown}/{LINES}"), "{typed}");
    }
    assert!(first_file(&sandbox, r#""MY PACK\DATA\MINE\DIALOGUE_LINE\A.JSON""#).ends_with(LINES));
    let on_drive = sandbox.command(&["check", &plain[..2], "--fix"]).current_dir(sandbox.path("my pack")).assert();
    on_drive.success();
}

#[test]
fn a_file_that_is_held_open_or_read_only_stops_the_whole_change() {
    let sandbox = with_packs(&["."]);
    let lang = "data/mine/lang/de_de.json";
    sandbox.write(lang, r#"{"dialogue.townstead.common.greeting.a": "Hallo."}"#);
    let before = [LINES, lang].map(|path| sandbox.read(path));
    let refuses = |words: &str| {
        let ran = sandbox.run(&["rename", "dialogue.townstead.common.greeting.a", "b"]);
        assert!(ran.code == 2 && ran.stderr.contains(words) && ran.stderr.contains(lang), "{ran:?}");
        assert_eq!([LINES, lang].map(|path| sandbox.read(path)), before);
    };
    let held = File::options().read(true).write(true).share_mode(SHARE_READ).open(sandbox.path(lang)).unwrap();
    refuses("has it open");
    let mut permissions = held.metadata().unwrap().permissions();
    drop(held);
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path(lang), permissions).unwrap();
    refuses("read-only");
}

#[test]
fn a_reserved_name_is_refused_and_a_long_path_is_written() {
    let sandbox = with_packs(&["."]);
    for name in ["nul.zip", "COM1.zip", "aux/a.zip", "what?.zip", "ab:c.zip", "dot./a.zip"] {
        let ran = sandbox.run(&["pack", "--out", name]);
        assert!(ran.code == 2 && ran.stderr.contains("Windows does not allow"), "{ran:?}");
    }
    let deep = ["a folder with a long name"; 12].join("/");
    assert_eq!(sandbox.run(&["init", &format!("new/{deep}")]).code, 0);
    assert_eq!(sandbox.run(&["check", &format!("new/{deep}")]).code, 0);
}

#[test]
fn the_server_knows_the_addresses_of_vs_code() {
    let sandbox = with_packs(&["."]);
    let usual = String::from(gen_lsp_types::Uri::from_file_path(sandbox.path("")).unwrap());
    let root = format!("file:///{}%3A{}", usual[8..9].to_lowercase(), usual[10..].trim_end_matches('/'));
    let mut editor = Editor::start_with(&sandbox.path(""), json!({ "rootUri": root, "capabilities": {} }));
    let (uri, text) = (format!("{root}/{LINES}"), sandbox.read(LINES).replace("Other", "other} {nobody"));
    let document = json!({ "uri": uri, "languageId": "json", "version": 1, "text": text });
    editor.notify("textDocument/didOpen", json!({ "textDocument": document }));
    let shown = editor.findings();
    assert_eq!(Vec::from_iter(shown.keys()), [&uri]);
    assert!(shown[&uri][0]["message"].as_str().unwrap().contains("nobody"), "{shown:?}");

    // A file in a new subfolder, which another program saves.
    let other = "data/mine/dialogue_line/new/b.json";
    sandbox.write(other, line_file("farewell", FIXABLE));
    let other = editor.uri(other);
    editor.wait_for(|message| message["params"]["uri"] == other);
    std::fs::rename(sandbox.path("data"), sandbox.path("moved")).unwrap();
}

#[test]
fn a_double_click_offers_a_new_pack_and_a_drop_checks_the_pack() {
    let sandbox = with_packs(&["my pack"]);
    let shown = started_by("explorer.exe", &sandbox, &[], "what\nn\nfresh\ns\nq\nn\nnever\n");
    for words in ["Drag a pack", "not one of the letters", "No findings", "--replay"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    assert!(sandbox.path("fresh/pack.mcmeta").exists() && !sandbox.path("never").exists());

    sandbox.zip("my pack.zip", [LINES, "pack.mcmeta"].map(|it| (it, sandbox.read(&format!("my pack/{it}")))));
    let [zip, folder] = ["my pack.zip", "my pack"].map(|path| sandbox.path(path).to_str().unwrap().to_owned());
    let shown = started_by("explorer.exe", &sandbox, &[&zip], &format!("\"{folder}\"\r\n"));
    assert!(shown.contains(&format!("my pack.zip/{LINES}")) && shown.contains(&format!("[{LINES}")), "{shown}");

    let shown = started_by("explorer.exe", &sandbox, &[&folder], "r\n");
    assert!(sandbox.read("townstead-report.html").contains("Grüß dich"), "{shown}");
}

#[test]
fn with_no_arguments_a_script_gets_the_help_and_no_question() {
    let ran = Sandbox::new().run(&[]);
    assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains("Usage: townstead "), "{ran:?}");
}

#[test]
fn what_powershell_redirects_survives_its_code_page() {
    let sandbox = with_packs(&["."]);
    sandbox.write(LINES, line_file("greeting", r#""a": "Hi, {größe🙂}!", "b": "{Größe}""#));
    let check = started_by("powershell.exe", &sandbox, &["check", "--format", "json"], "");
    let report: Value = serde_json::from_str(&check).unwrap();
    assert!(check.is_ascii() && check.contains(r"\u00f6") && !rules(&report).is_empty(), "{check}");
    assert_eq!(report, sandbox.json(&["check"]));
    sandbox.write(LINES, line_file("greeting", r#""a": "Hi, {nobody}!""#));
    let drawn = started_by("powershell.exe", &sandbox, &["check"], "");
    assert!(drawn.is_ascii() && drawn.contains("{nobody}"), "{drawn}");
}
