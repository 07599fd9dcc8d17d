use crate::format::{Consequence, LoadErrorKind};
use crate::lint::prelude::*;
use crate::source::ReadError;

rule! {
    /// A file that is not saved as UTF-8, cannot be opened, or is too large to check. In another encoding, such as
    /// the "ANSI" or "Unicode" of older Notepads, players see garbled letters or the file does not load at all. A file
    /// that was not checked always gives exit status 2, whatever the configuration or a baseline says.
    ///
    /// ```json data/mypack/lang/de_de.json (saved as Latin-1)
    /// { "townstead.biome_phrase.minecraft.desert": "die Wüste" }
    /// ```
    ///
    /// Save it again, choosing UTF-8 as the encoding.
    "unreadable-file", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let garbled = context
        .load_errors()
        .filter(|load_error| matches!(load_error.problem, LoadErrorKind::Unreadable(ReadError::NotUtf8(_))));
    let findings = garbled.map(|load_error| {
        let is_ignored = load_error.consequence == Consequence::File;
        let outcome = if is_ignored { "the game ignores it" } else { "players see garbled letters" };
        Diagnostic::new(load_error.place.clone(), format!("this file is not saved as UTF-8, so {outcome}"))
            .help("save it again, and choose UTF-8 as the encoding")
    });
    findings.collect()
}

/// The findings for the files that we did not read. They stand even outside the files that the user named, since any
/// verdict may depend on them.
pub(in crate::lint) fn unread(context: &Context) -> impl Iterator<Item = Diagnostic> {
    context.load_report.load_errors.iter().filter_map(|load_error| {
        let why = load_error.why_unread()?;
        let is_closed = matches!(load_error.problem, LoadErrorKind::Unreadable(ReadError::Unreadable(_)));
        let help =
            if is_closed { "make sure that it opens, or get a fresh copy" } else { "split it into smaller parts" };
        let found = Diagnostic::new(load_error.place.clone(), format!("this file was not checked: {why}")).help(help);
        Some(RULE.with_name(Diagnostic { is_unread: true, ..found }))
    })
}
