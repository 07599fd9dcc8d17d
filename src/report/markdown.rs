//! Text for a Markdown comment.

use super::terminal::plain;

/// A user's text, so that no markup, link, mention or HTML comes of it.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in plain(text).chars() {
        if "\\`*_{}[]()<>#+-!|~&$=".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
        // Code hosts link mentions, issue numbers and addresses even when they are escaped.
        if "@#:".contains(letter) || escaped.ends_with("www") {
            escaped.push_str("<!---->");
        }
    }
    escaped.replace(":<!----> ", ": ")
}

/// A user's text as code. The fence is longer than any run of backticks in it.
pub fn code(text: &str) -> String {
    let fence = "`".repeat(text.matches('`').count() + 1);
    format!("{fence} {} {fence}", plain(text))
}

/// A table, whose cells are users' text; nothing if it has no rows.
pub fn table<const COLUMNS: usize>(
    title: &str,
    head: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    let grid = grid(head, rows);
    if grid.is_empty() { grid } else { format!("\n### {title}\n{grid}") }
}

/// The same without a title.
pub fn grid<const COLUMNS: usize>(head: [&str; COLUMNS], rows: impl IntoIterator<Item = [String; COLUMNS]>) -> String {
    let rows: String =
        rows.into_iter().map(|cells| format!("| {} |\n", cells.map(|cell| escaped(&cell)).join(" | "))).collect();
    if rows.is_empty() { rows } else { format!("\n| {} |\n|{}\n{rows}", head.join(" | "), " --- |".repeat(COLUMNS)) }
}
