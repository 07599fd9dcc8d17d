//! Files in the repository that the code generates.

use crate::support::{Sandbox, assert_current};

#[test]
fn schemas_are_current() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["schema", "--out", "schemas"]).code, 0);
    for family in townstead::format::Family::IN_DATA {
        let (path, schema) = (format!("schemas/{}.json", family.schema_name()), family.json_schema());
        // This compiles each pattern too, which the loader leaves until it is needed.
        jsonschema::draft7::new(&schema).unwrap();
        assert_current(&path, &format!("{schema:#}\n"));
        assert_eq!(sandbox.read(&path), family.editor_schema());
        assert!(jsonschema::draft7::meta::is_valid(&serde_json::from_str(&sandbox.read(&path)).unwrap()));
    }
}

#[test]
fn completions_are_current() {
    let scripts = [
        ("bash", "townstead.bash"),
        ("zsh", "_townstead"),
        ("fish", "townstead.fish"),
        ("powershell", "_townstead.ps1"),
        ("elvish", "townstead.elv"),
    ];
    for (shell, file) in scripts {
        assert_current(&format!("completions/{file}"), &Sandbox::new().run(&["completions", shell]).stdout);
    }
}

#[test]
fn the_page_of_rules_is_current() {
    assert_current("docs/rules.md", &townstead::report::rules::page());
}
