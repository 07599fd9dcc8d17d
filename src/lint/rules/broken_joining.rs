use rustc_hash::FxHashMap;

use crate::lint::prelude::*;
use crate::lint::support::texts::own_langs;
use crate::text::Joining;

rule! {
    /// A `townstead.frame.<n>` key, or a frame's own `key`, whose pattern leaves out one of the line's parts or names
    /// one beyond the last. `%1$s` is the first part. A part that is left out is lost from every such line in that
    /// language.
    ///
    /// ```json data/mypack/lang/ja_jp.json
    /// { "townstead.frame.3": "%1$s%2$s" }
    /// ```
    ///
    /// Name each part: `%1$s%2$s%3$s`.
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
            _ if !dropped.is_empty() => {
                format!("this loses a part of every such line: it lacks {}", list(dropped, "and"))
            }
            Some(&beyond) => format!("{} prints nothing: such a line has {}", spelt(beyond), count(parts, "part")),
            None => return None,
        };
        let help = format!("name each part, as in \"{}\"", (1..=parts).map(spelt).collect::<Vec<_>>().join(" "));
        Some(Diagnostic::new(context.at(&file.origin.key(key)), message).help(help))
    });
    findings.collect()
}
