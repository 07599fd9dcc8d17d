//! What the rules about single files have in common.

use crate::format::{Consequence, Fault};
use crate::lint::{Diagnostic, Severity};

/// A finding that says what the game does about a fault; `what` says what is wrong.
pub(super) fn finding(fault: &Fault, what: &str) -> Diagnostic {
    let outcome = match fault.consequence {
        Consequence::File => "the game ignores this whole file",
        Consequence::Entry => "the game ignores this entry",
        Consequence::Heirs => "the game ignores every line file that inherits this",
        Consequence::Crash => "the game crashes while loading the packs",
        Consequence::Nothing => "no line uses this value yet, but the first that does will break the file",
    };
    let diagnostic = Diagnostic::new(fault.place.clone(), format!("{outcome}: {what}"));
    if fault.consequence == Consequence::Nothing { diagnostic.severity(Severity::Warning) } else { diagnostic }
}
