//! The two versions that are compared.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::project::Project;

/// The old side, then the new.
pub struct Sides {
    pub projects: [Project; 2],
    pub names: [String; 2],
    pub gaps: Gaps,
}

/// The packs that a revision could not give.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Gaps {
    /// Git does not keep these, so they are taken as they are now.
    pub outside_git: BTreeSet<String>,
    /// These count as empty.
    pub absent: Vec<Absence>,
}

/// A pack that a revision does not have.
#[derive(Debug, Clone, Serialize)]
pub struct Absence {
    pub pack: String,
    pub revision: String,
}
