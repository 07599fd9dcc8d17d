//! The page that documents every rule.

use crate::lint::{RULES, Rule};

/// One rule, in Markdown.
pub fn section(rule: &Rule) -> String {
    let documentation = rule.documentation();
    let lines =
        documentation.lines().map(|line| match line.strip_prefix("```").and_then(|info| info.split_once(' ')) {
            Some((language, file)) => format!("`{file}`:\n\n```{language}\n"),
            None => format!("{line}\n"),
        });
    format!("## {}\n\nUsual severity: {}.\n\n{}", rule.name, rule.severity.word(), lines.collect::<String>())
}

/// All of `docs/rules.md`.
pub fn page() -> String {
    let mut page = "# Rules\n\n<!-- Generated from the doc comments in src/lint/rules. -->\n\n\
        - An *error* is something that the game rejects, ignores or logs, or a name that cannot exist.\n\
        - A *warning* is something that the game loads, but that is never said or is said wrongly.\n\
        - A *note* is advice. You need not change anything.\n\n\
        To read about one rule in the terminal, run `townstead explain RULE`. To turn a rule off, or to allow it in one\n\
        place, see [Configuration](configuration.md).\n\n\
        | Rule | Severity | Finds |\n| --- | --- | --- |\n"
        .to_owned();
    page.extend(
        RULES
            .iter()
            .map(|rule| format!("| [{0}](#{0}) | {1} | {2} |\n", rule.name, rule.severity.word(), rule.summary())),
    );
    page.extend(RULES.iter().map(|rule| format!("\n{}", section(rule))));
    page
}
