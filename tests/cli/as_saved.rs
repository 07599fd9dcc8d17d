//! Files as other programs save them give the clean result, or a message that names the cause.

use crate::support::{MCMETA, Sandbox, line_file, rules};

const PATH: &str = "data/mypack/dialogue_line/hello.json";
const KEY: &str = "dialogue.townstead.common.greeting.a";

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, line_file("greeting", r#""a": "Hail!""#));
    sandbox
}

#[test]
fn a_record_whose_lines_end_in_a_carriage_return_is_not_taken_for_one_comment() {
    let sandbox = pack();
    sandbox.write("data/mypack/lang/de_de.json", format!(r#"{{"{KEY}": "Heil!"}}"#)).run(&["translate", "record"]);
    sandbox.write("townstead-translations.txt", sandbox.read("townstead-translations.txt").replace('\n', "\r"));
    sandbox.write(PATH, line_file("greeting", r#""a": "Good day!""#));
    assert_eq!(rules(&sandbox.json(&["check"])), ["stale-translation"]);
}

#[test]
fn a_lang_file_that_cannot_be_imported_is_not_called_a_sheet() {
    let sandbox = pack();
    for (contents, cause) in [(&b"{}"[..], "holds no translations"), (b"{\"a\": \"Gr\xfc\xdfe\"}", "choose UTF-8")] {
        let ran = sandbox.write_only("de.json", contents).run(&["translate", "import", "de.json"]);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_zip_whose_names_start_with_a_dot_is_not_said_to_hold_a_folder() {
    let (sandbox, text) = (Sandbox::new(), line_file("greeting", r#""a": "Hail!""#));
    sandbox.zip("p.zip", [(format!("./{PATH}"), text.as_str()), ("./pack.mcmeta".to_owned(), MCMETA)]);
    let ran = sandbox.run(&["check", "p.zip"]);
    assert!(ran.code == 1 && ran.stdout.contains("start with \"./\""), "{ran:?}");
}

#[test]
fn a_village_that_was_saved_before_its_culture_was_renamed_says_so() {
    let sandbox = Sandbox::new();
    let scenario = "[place]\nculture = 'highfold:highfolders'\n[[villager]]\nname = 'Ada'\n\
                    [[villager]]\nname = 'Bo'\nculture = 'example:valley'";
    sandbox.copy("samples/highfold", "pack").write_only("it.toml", scenario);
    sandbox.run(&["village", "pack", "--days", "1", "--scenario", "it.toml", "--save", "v.json"]);
    sandbox.run(&["rename", "highfold:highfolders", "hillfolk", "pack"]);
    let resume = || sandbox.run(&["village", "pack", "--days", "1", "--resume", "v.json"]);
    let ran = resume();
    assert!(ran.code == 0 && ran.stderr.contains("No pack has the culture \"highfold:highfolders\""), "{ran:?}");
    sandbox.write_only("v.json", sandbox.read("v.json").replace("highfold:highfolders", "highfold:hillfolk"));
    let ran = resume();
    assert!(ran.code == 0 && !ran.stderr.contains("No pack has"), "{ran:?}");
}
