//! Small pieces of English that many messages need.

/// How many names a list shows before it only counts the rest.
const LISTED: usize = 5;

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

/// A share as a percentage with one decimal, which never rounds up to all or down to nothing.
pub fn percent(share: f64) -> String {
    let shown = if share > 0.0 && share < 1.0 { (share * 100.0).clamp(0.1, 99.9) } else { share * 100.0 };
    format!("{shown:.1}%")
}

/// Text without its case, punctuation or kind of apostrophe.
pub fn simplified(text: &str) -> String {
    let letters =
        text.chars().filter(|letter| letter.is_alphanumeric() || letter.is_whitespace()).flat_map(char::to_lowercase);
    letters.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
