use rustc_hash::FxHashMap;

use crate::lint::prelude::*;
use crate::lint::support::texts::own_langs;
use crate::text::Joining;

rule! {
    /// A pattern that joins the parts of a line leaves out a part, or names one too many. Players lose the missing part
    /// from every such line in that language. The patterns are the keys `townstead.frame.<n>`, and a frame's own `key`.
    /// In them, `%1$s` is the first part. The game prints `%s` and `%%` just as you type them.
    ///
    /// ```json data/mypack/lang/ja_jp.json
    /// { "townstead.frame.3": "%1$s%2$s" }
    /// ```
    ///
    /// Name every part. Here, write `%1$s%2$s%3$s`.
    "broken-joining", Warning, check
}

/// The engine can put an answer or a reply, and a bridge, in front of a frame's own slots.
const ADDED_SLOTS: usize = 2;

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut own_keys = FxHashMap::<&str, usize>::default();
    for frame in context.catalog.frames.iter() {
        if let Some(key) = &frame.key {
            own_keys.entry(key).and_modify(|most| *most = frame.slots.len().max(*most)).or_insert(frame.slots.len());
        }
    }
    let entries = own_langs(context).flat_map(|file| file.value.iter().map(move |(key, text)| (file, key, text)));
    let findings = entries.filter_map(|(file, key, pattern)| {
        let numbered = key.strip_prefix("townstead.frame.").and_then(|parts| parts.parse::<u8>().ok());
        let (parts, most) = match numbered {
            Some(parts) => (usize::from(parts), usize::from(parts)),
            None => own_keys.get(key.as_str()).map(|&slots| (slots, slots + ADDED_SLOTS))?,
        };
        let (printed, spelt) = (Joining::parse(pattern).positions().collect::<Vec<_>>(), |it| format!("%{it}$s"));
        let dropped: Vec<_> = (1..=parts).filter(|it| !printed.contains(it)).map(spelt).collect();
        let message = match printed.iter().find(|it| !(1..=most).contains(it)) {
            _ if pattern.contains("%s") => {
                "Players see %s just as you typed it. The game fills in only marks with a number.".to_owned()
            }
            _ if !dropped.is_empty() => {
                format!("Players lose a part of every such line. The pattern has no {}.", list(dropped, "and"))
            }
            Some(&beyond) => format!(
                "The mark {} shows nothing, because such a line has only {}.",
                spelt(beyond),
                count(parts, "part")
            ),
            None if pattern.contains("%%") => {
                let found = context.finding(&file.origin.key(key), "Players see both signs of %% here.");
                return Some(found.help("Write a single %."));
            }
            None => return None,
        };
        let help = format!("Name each part once, as in \"{}\".", (1..=parts).map(spelt).collect::<Vec<_>>().join(" "));
        Some(context.finding(&file.origin.key(key), message).help(help))
    });
    findings.collect()
}
