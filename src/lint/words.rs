//! Small pieces of English that many messages need.

use crate::format::id_path;
pub use crate::format::short_id as short;

/// How many names a list shows before it only counts the rest.
const LISTED: usize = 5;

/// The known name that a wrong one most likely stands for.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = wrong.to_lowercase();
    let wrong_path = id_path(&lower);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let (path, length) = (id_path(&name), wrong_path.chars().count());
        let allowed = (length / 3).clamp(1, 3);
        let is_stem = length.min(path.len()) >= 4 && (path.starts_with(wrong_path) || wrong_path.starts_with(path));
        let typos =
            (path.len().abs_diff(wrong_path.len()) <= allowed).then(|| strsim::damerau_levenshtein(wrong_path, path));
        let near = typos.filter(|&typos| typos <= allowed && typos < length).or(is_stem.then_some(allowed + 1))?;
        Some((near, strsim::damerau_levenshtein(&lower, &name)))
    };
    known
        .into_iter()
        .filter(|&name| name != wrong)
        .filter_map(|name| Some((distance(name)?, name)))
        .min()
        .map(|found| found.1)
}

/// Whether two names differ by one letter, or by two that changed places.
pub fn is_slip(typed: &str, meant: &str) -> bool {
    typed.len().abs_diff(meant.len()) <= 1 && strsim::damerau_levenshtein(typed, meant) == 1
}

/// A name, and the name without each of its letters. Two names one slip apart share one of these, so they can be found
/// without comparing every pair. Nothing for a name too long to be typed.
pub(super) fn shortenings(name: &str) -> impl Iterator<Item = String> {
    const LONGEST: usize = 100;
    let without = name.char_indices().map(|(at, letter)| [&name[..at], &name[at + letter.len_utf8()..]].concat());
    without.chain([name.to_owned()]).take(if name.len() > LONGEST { 0 } else { usize::MAX })
}

/// "did you mean ...?", if a known name is near.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(wrong, known).map(|name| format!("did you mean \"{name}\"?"))
}

/// "a, b and c", or "a, b, c, d, e and 7 more". `last` is the word before the last item.
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>, last: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    if items.len() > LISTED + 1 {
        let more = items.split_off(LISTED).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((final_item, rest)) if !rest.is_empty() => format!("{} {last} {final_item}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A number with its thousands marked.
pub fn number(count: impl TryInto<u64>) -> String {
    let digits = count.try_into().unwrap_or(u64::MAX).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// "1 line" or "2 lines".
pub fn count(count: impl TryInto<u64> + Copy, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" })
}
