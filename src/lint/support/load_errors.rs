//! What the rules about single files have in common.

use crate::format::{Consequence, LoadError};
use crate::lint::{Diagnostic, Severity};

/// A finding that says what the game does about a load error; `what` says what is wrong.
pub fn finding(load_error: &LoadError, what: &str) -> Diagnostic {
    let outcome = match load_error.consequence {
        Consequence::File => "the game ignores this whole file",
        Consequence::Entry => "the game ignores this entry",
        Consequence::InheritingFiles => "the game ignores every line file that inherits this",
        Consequence::Crash => "the game crashes while loading the packs",
        Consequence::Nothing => "no line uses this value yet, but the first that does will break the file",
    };
    let diagnostic = Diagnostic::new(load_error.place.clone(), format!("{outcome}: {what}"));
    if load_error.consequence == Consequence::Nothing { diagnostic.severity(Severity::Warning) } else { diagnostic }
}
