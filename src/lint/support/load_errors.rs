//! What the rules about single files have in common.

use crate::format::{Consequence, LoadError};
use crate::lint::{Diagnostic, Severity};

/// A finding that says what the game does about a load error.
pub fn finding(load_error: &LoadError, why: &str) -> Diagnostic {
    let diagnostic = Diagnostic::new(load_error.place.clone(), why).outcome(match load_error.consequence {
        Consequence::File => "The game ignores this whole file.",
        Consequence::Entry => "The game ignores this entry.",
        Consequence::InheritingFiles => "The game ignores every line file that inherits this value.",
        Consequence::Crash => "The game crashes while it loads the packs.",
        Consequence::Nothing => "The game will ignore this file as soon as a line uses this value.",
    });
    if load_error.consequence == Consequence::Nothing { diagnostic.severity(Severity::Warning) } else { diagnostic }
}
