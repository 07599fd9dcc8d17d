//! What `--fix` would change, as a unified diff.

use anstyle::Style;
use similar::{ChangeTag, TextDiff};

use crate::project::FileEdit;
use crate::report::terminal::{BAD, GOOD, NAME, is_unprintable, plain};

/// One file's patch, for `git apply` or `patch -p1`. Only one that is `for_reading` has colour, and has what a terminal
/// would obey taken out.
pub fn patch(edit: &FileEdit, path: &str, for_reading: bool) -> String {
    let mut patch = String::new();
    let mut add = |style: Style, line: String| {
        let (words, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        let safe = || words.replace(|letter| letter != '\t' && is_unprintable(letter), "\u{fffd}");
        patch += &if for_reading { format!("{style}{}{style:#}{end}", safe()) } else { line.clone() };
    };
    // A tab ends a name that has spaces.
    let name = format!("{}{}\n", plain(path), if path.contains(' ') { "\t" } else { "" });
    add(BAD, format!("--- a/{name}"));
    add(GOOD, format!("+++ b/{name}"));
    // The library would also end a line at a lone carriage return, which git does not.
    let [before, after] =
        [edit.before.as_deref().unwrap_or(""), &edit.after].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let diff = TextDiff::from_slices(&before, &after);
    for hunk in diff.unified_diff().iter_hunks() {
        add(NAME, format!("{}\n", hunk.header()));
        for change in hunk.iter_changes() {
            let style = match change.tag() {
                ChangeTag::Delete => BAD,
                ChangeTag::Insert => GOOD,
                ChangeTag::Equal => Style::new(),
            };
            let is_ended = change.value().ends_with('\n');
            add(style, format!("{}{}{}", change.tag(), change.value(), if is_ended { "" } else { "\n" }));
            if !is_ended {
                add(Style::new(), "\\ No newline at end of file\n".to_owned());
            }
        }
    }
    patch
}
