//! Input that the tool cannot work with gets a clear message and exit status 2.

use crate::support::Sandbox;

const HELLO: &str = r#"{"schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": {"hail": "Hail!"}}"#;

fn refuses(sandbox: &Sandbox, arguments: &[&str], words: &str) {
    let ran = sandbox.run(arguments);
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments:?}: {ran:?}");
    assert!(ran.stderr.contains(words), "{arguments:?}: {}", ran.stderr);
}

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pack/data/mypack/dialogue_line/hello.json", HELLO);
    sandbox
}

#[test]
fn paths_that_are_no_pack() {
    let sandbox = with_pack();
    sandbox.write("corrupt.zip", "PK\x03\x04 and no more").write("recipes/data/mypack/recipe/pie.json", "{}");
    refuses(&sandbox, &["check", "missing"], "missing cannot be read");
    refuses(&sandbox, &["check", "corrupt.zip"], "cannot be read as a zip or jar (it is another kind of file");
    refuses(&sandbox, &["check"], r#"it holds "pack"."#);
    refuses(&sandbox, &["check", "recipes"], "no dialogue to read in recipes");
    refuses(&sandbox, &["check", "pack", "--base", "missing.jar"], "missing.jar cannot be read");
}

#[test]
fn runs_that_cannot_be_had() {
    let sandbox = with_pack();
    refuses(&sandbox, &["simulate", "pack", "--conversations", "0"], "--conversations");
    refuses(&sandbox, &["simulate", "pack", "--base", "none"], "no topic");
    refuses(&sandbox, &["simulate", "pack", "--min-coverage", "90"], "such as 0.9");
    refuses(&sandbox, &["sample", "pack", "--replay", "17"], "seed of a conversation looks like");
    refuses(&sandbox, &["sample", "pack", "--replay", "0123456789-9999"], "No conversation has this seed");
    refuses(&sandbox, &["sample", "pack", "--topic", "wether"], "townstead:weather");
    refuses(&sandbox, &["sample", "pack", "--locale", "xx_yy"], "no locale");
}

#[test]
fn scenarios_are_refused_at_the_mistake() {
    let sandbox = with_pack();
    let two = "[[villager]]\nname = \"Ada\"\n[[villager]]\nname = \"Bruno\"\n";
    for (scenario, place, words) in [
        (format!("{two}[[relationship]]\nfrom = \"Ada\"\nto = \"Brono\"\n"), "s.toml:7:", "Did you mean \"Bruno\"?"),
        (format!("{two}personality = \"grumpie\"\n"), "s.toml:5:", "Did you mean \"grumpy\"?"),
        ("[[villager]]\nname = \"Ada\"\n".to_owned(), "s.toml:1:", "List from 2"),
        ("frozen = true\n[moment]\nwether = \"rain\"\n".to_owned(), "s.toml:3:", "Did you mean \"weather\"?"),
        ("conversations_per_village = 0\n".to_owned(), "s.toml:1:", "not between"),
    ] {
        sandbox.write("s.toml", scenario);
        refuses(&sandbox, &["simulate", "pack", "--scenario", "s.toml"], place);
        refuses(&sandbox, &["sample", "pack", "--scenario", "s.toml"], words);
    }
}
