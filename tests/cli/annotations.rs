//! The `github` and `sarif` formats.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// A pack in a folder with an awkward name, whose one finding quotes awkward text.
fn awkward() -> Sandbox {
    let sandbox = Sandbox::new();
    let text = "{\"schema\": \"townstead:dialogue_pool/v1\",\n/* 😀 */ \"5%\\n::stop-commands::[{x}](y)\": 1}";
    sandbox.write("repo/a, 100%é/data/mypack/dialogue_pool/mine.json", text);
    sandbox
}

#[test]
fn an_annotation_is_one_line_with_its_path_from_the_top_of_the_checkout() {
    let sandbox = awkward();
    let mut command = sandbox.command(&["check", "--format", "github"]);
    command.current_dir(sandbox.path("repo/a, 100%é")).env("GITHUB_WORKSPACE", sandbox.path("repo"));
    let stdout = String::from_utf8(command.assert().code(1).get_output().stdout.clone()).unwrap();
    let [annotation] = stdout.lines().filter(|line| line.contains("::")).collect::<Vec<_>>()[..] else {
        panic!("{stdout}")
    };
    let head = "::error file=a%2C 100%25é/data/mypack/dialogue_pool/mine.json,line=2,endLine=2,col=9,endColumn=40,title=unknown-field::";
    assert!(annotation.starts_with(head), "{annotation}");
    assert!(annotation.contains(r#""5%25\n::stop-commands::[{x}](y)" here.%0ARemove it"#), "{annotation}");
}

#[test]
fn sarif_escapes_its_paths_and_messages() {
    let ran = awkward().run(&["check", "./repo/a, 100%é", "--format", "sarif"]);
    let run = &serde_json::from_str::<Value>(&ran.stdout).unwrap()["runs"][0];
    let result = &run["results"][0];
    assert_eq!((ran.code, &result["ruleId"], &result["level"]), (1, &json!("unknown-field"), &json!("error")));
    let place = json!({
        "artifactLocation": { "uri": "repo/a%2C%20100%25%C3%A9/data/mypack/dialogue_pool/mine.json" },
        "region": { "startLine": 2, "startColumn": 9, "endLine": 2, "endColumn": 40 },
    });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert!(result["message"]["text"].as_str().unwrap().contains(r"\[{{x}}\](y)"), "{result}");
    assert!(run["tool"]["driver"]["rules"].as_array().unwrap().iter().any(|rule| rule["id"] == result["ruleId"]));
}
