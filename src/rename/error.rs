//! Why nothing was renamed.

use super::Name;

/// A rename that is refused.
#[derive(Debug, thiserror::Error)]
pub enum RenameError {
    #[error(transparent)]
    Project(#[from] crate::project::ProjectError),
    #[error(transparent)]
    File(#[from] crate::source::FileError),
    #[error(transparent)]
    Cancelled(#[from] crate::cancel::Cancelled),
    #[error("Your packs define nothing called \"{typed}\". {}", hint.as_deref().unwrap_or("Check how it is spelled."))]
    Unknown { typed: String, hint: Option<String> },
    #[error("\"{typed}\" fits {} names. Run the command again with one of these in its place:{}", names.len(), choices(names))]
    Ambiguous { typed: String, names: Vec<Name> },
    #[error("\"{typed}\" cannot be the name of {old}. {}", old.kind.rule())]
    Invalid { typed: String, old: Name },
    #[error("There is no name here. Put the cursor on an id, or on \"schema\" for the id of the file itself.")]
    NoName,
    #[error("The new name is the same as the old one, {}.", .0.id)]
    Same(Name),
    #[error("The mod itself uses {0}, so you cannot rename it.")]
    TheMods(Name),
    #[error("The mod already uses {0}. Choose another name.")]
    TakenByTheMod(Name),
    #[error("{path} already has {name}. Choose another name, or remove that one first.")]
    Taken { name: Name, path: String },
    #[error("The file would get the same path as {0}. Choose another name.")]
    PathTaken(String),
    #[error("{path} has {name}, but townstead does not change zips or jars. Unpack it, and give the folder instead.")]
    InArchive { name: Name, path: String },
    #[error(
        "{0} may hold the name, but it cannot be read as JSON in UTF-8. Run `townstead check`, and fix that file first."
    )]
    Illegible(String),
    #[error("The new name would change what the packs do, so nothing was renamed. {0}")]
    Harmful(String),
}

fn choices(names: &[Name]) -> String {
    let choice = |name: &Name| match names.iter().filter(|other| other.answers_to(&name.id)).count() {
        1 => format!("\n  {}  ({})", name.id, name.kind.word()),
        _ => format!("\n  {} --kind {}", name.id, name.kind.word()),
    };
    names.iter().take(12).map(choice).collect()
}
