//! Words and data for the page that packs are dropped on, whose reader has no terminal.

use serde_json::{Value, json};

use super::snippet::Snippet;
use super::terminal::plain;

/// Advice for a terminal, and what takes its place.
const ADVICE: [(&str, &str); 12] = [
    ("add --base path/to/townstead.jar", "drop the mod's jar on this page."),
    ("give its jar to --base", "drop its jar on this page"),
    ("Run `townstead check` to see why.", "The tab Findings says why."),
    (
        "Run `townstead proofread --apply` to keep them apart.",
        "To keep them apart, download the edited files in the tab Proofreading.",
    ),
    ("add --allow-rarer", "run `townstead proofread --apply --allow-rarer`"),
    ("`townstead simulate --show write-next` says", "The tab Report says"),
    (
        "Name its mods with --mods, such as --mods create,vampirism.",
        "Name its mods in townstead.toml, such as mods = [\"create\", \"vampirism\"].",
    ),
    ("list those with --mods", "list those as mods in townstead.toml"),
    ("`townstead pack`, Explorer or", "Explorer or"),
    (" `townstead init` sets up your editor to find the schema without it.", ""),
    // What is left is a command that the page does not have.
    (", run `townstead ", ", install the program and run `townstead "),
    ("Run `townstead ", "If you have installed the program, run `townstead "),
];

/// A text of ours, with what works on the page in place of each command.
pub fn advice(text: &str) -> String {
    ADVICE.into_iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
}

/// The lines of a text for a terminal, without its colours.
pub fn lines(styled: &str) -> Vec<String> {
    let mut pieces = styled.split('\u{1b}');
    let first = pieces.next().into_iter();
    let text: String = first.chain(pieces.map(|it| it.split_once('m').map_or(it, |it| it.1))).collect();
    text.lines().map(advice).collect()
}

/// A message with its line of the file.
pub fn snippet(snippet: Snippet) -> Value {
    let help = snippet.help.iter().flat_map(|help| help.lines()).map(|line| advice(&plain(line)));
    json!({
        "severity": snippet.severity,
        "message": plain(snippet.message),
        "help": Vec::from_iter(help),
        "file": plain(&snippet.path),
        "line": snippet.file.line_and_column(snippet.span.start).0,
        "source": snippet.source_line(),
        "label": snippet.label.map(plain),
    })
}
