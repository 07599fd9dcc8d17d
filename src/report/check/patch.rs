//! What `--fix` would change, as a unified diff.

use anstyle::Style;
use similar::TextDiff;

use crate::project::Mended;
use crate::report::terminal::{BAD, GOOD, NAME, is_unprintable, plain};

/// The diff keeps tabs and line ends, so that `patch` can apply it.
pub fn patch(files: &[Mended]) -> String {
    let mut patch = String::new();
    for file in files {
        let (diff, path) = (TextDiff::from_lines(&file.before, &file.after), plain(&file.shown));
        for line in diff.unified_diff().header(&path, &path).to_string().split_inclusive('\n') {
            let (words, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
            let style = match words.chars().next() {
                Some('-') => BAD,
                Some('+') => GOOD,
                Some('@') => NAME,
                _ => Style::new(),
            };
            let words = words.replace(|letter| letter != '\t' && is_unprintable(letter), "\u{fffd}");
            patch.push_str(&format!("{style}{words}{style:#}{end}"));
        }
    }
    patch
}
