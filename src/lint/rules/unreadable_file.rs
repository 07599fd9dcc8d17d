use crate::format::{Consequence, Problem};
use crate::lint::rule::rule;
use crate::lint::{Context, Diagnostic};
use crate::source::Damage;
use crate::source::limits::{FILE_BYTES, FILE_VALUES};

rule! {
    /// A file that is not saved as UTF-8, cannot be opened, or is too large to check. In another encoding, such as
    /// the "ANSI" or "Unicode" of older Notepads, players see garbled letters or the file does not load at all.
    ///
    /// ```json data/mypack/lang/de_de.json (saved as Latin-1)
    /// { "townstead.biome_phrase.minecraft.desert": "die Wüste" }
    /// ```
    ///
    /// Save it again, choosing UTF-8 as the encoding.
    "unreadable-file", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.faults().filter_map(|fault| {
        let Problem::Damaged(damage) = &fault.problem else { return None };
        let found = |message: String| Diagnostic::new(fault.place.clone(), message);
        Some(match damage {
            Damage::Unreadable(reason) => found(format!("this file was not checked: it cannot be read ({reason})")),
            Damage::TooLarge => {
                found(format!("this file was not checked: it is over {} MiB or {FILE_VALUES} values", FILE_BYTES >> 20))
                    .help("split it into several")
            }
            Damage::NotUtf8(_) => {
                let outcome = if fault.consequence == Consequence::File {
                    "the game ignores it"
                } else {
                    "players see garbled letters"
                };
                found(format!("this file is not saved as UTF-8, so {outcome}"))
                    .help("save it again, and choose UTF-8 as the encoding")
            }
        })
    });
    findings.collect()
}
