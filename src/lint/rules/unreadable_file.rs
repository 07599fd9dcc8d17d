use crate::format::{Consequence, LoadErrorKind};
use crate::lint::prelude::*;
use crate::source::ReadError;

rule! {
    /// A file is not saved as UTF-8, cannot be opened, or is too large to check. With another encoding, such as "ANSI"
    /// or "Unicode" in older versions of Notepad, players see wrong letters or the file does not load. If townstead
    /// could not check a file, the exit status is always 2, even with a configuration or a baseline.
    ///
    /// ```json data/mypack/lang/de_de.json (saved as Latin-1)
    /// { "townstead.biome_phrase.minecraft.desert": "die Wüste" }
    /// ```
    ///
    /// Save the file again, and choose UTF-8 as the encoding.
    "unreadable-file", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let garbled =
        context.load_errors().filter(|it| matches!(it.problem, LoadErrorKind::Unreadable(ReadError::NotUtf8(_))));
    let findings = garbled.map(|load_error| {
        let is_ignored = load_error.consequence == Consequence::File;
        Diagnostic::new(load_error.place.clone(), "The file is not saved as UTF-8.")
            .outcome(if is_ignored { "The game ignores this whole file." } else { "Players see wrong letters." })
            .help("Save it again, and choose UTF-8 as the encoding.")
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
            if is_closed { "Make sure that it opens, or get a new copy." } else { "Split it into smaller files." };
        let found =
            Diagnostic::new(load_error.place.clone(), format!("This file was not checked, because {why}.")).help(help);
        Some(RULE.with_name(Diagnostic { is_unread: true, ..found }))
    })
}
