//! `diff` under each base and set of mods in the matrix.

use crate::diff::{Damage, Diff};
use crate::project::{Combination, Project};

/// The comparison under one combination.
pub(super) struct Compared {
    pub combination: Combination,
    pub diff: Diff,
    pub new: Project,
}

/// Of one or more, gives the first that fails, or else the first. Its report also has the verdict on each other one, so that it stays
/// one document.
pub(super) fn worst(mut all: Vec<Compared>) -> Compared {
    let mut shown = all.remove(all.iter().position(|it| !it.diff.passes()).unwrap_or(0));
    let told = |it: &Combination, words: &str| Damage { subject: it.name(), words: words.to_owned() };
    if !all.is_empty() {
        shown.diff.notices.insert(0, told(&shown.combination, "This report is for these flags."));
    }
    for Compared { combination, diff, .. } in &all {
        if diff.passes() {
            shown.diff.notices.push(told(combination, "With these flags, the packs have no new damage."));
        } else {
            let words = "The change also fails with these flags. To see why, add them to the command.";
            shown.diff.damage.push(told(combination, words));
        }
    }
    shown
}
