//! What the loader has to say about each file.

use super::pheno::Problem;
use super::{Family, Misplacement, id_path};
use crate::source::limits::{FILE_BYTES, FILE_VALUES, KEY_BYTES, LIST_TEXTS, NESTING};
use crate::source::{FileId, Place, ReadError, Sources, SyntaxProblem};

/// Something wrong with one file.
#[derive(Debug, Clone)]
pub struct LoadError {
    pub family: Family,
    pub place: Place,
    pub problem: LoadErrorKind,
    pub consequence: Consequence,
}

#[derive(Debug, Clone)]
pub enum LoadErrorKind {
    Unreadable(ReadError),
    Misplaced(Misplacement),
    Syntax(SyntaxProblem),
    /// A text runs over two lines, which the game takes.
    LineBreak,
    /// The whole file is `{}`, and its family needs more.
    EmptyObject,
    RepeatedKey {
        key: String,
        earlier: Place,
    },
    UnknownField {
        name: String,
        known: Vec<String>,
    },
    MissingField(String),
    /// `expected` finishes the sentence "this must be ...". Without a field, it is about the whole file.
    BadValue {
        field: Option<String>,
        expected: String,
        options: Vec<String>,
    },
    MalformedMods,
    /// A `when` or `evaluation` is invalid.
    Pheno(Box<Problem>),
    /// A topic's turns do not fit together. `options` are the names that would have been understood.
    Turns {
        complaint: String,
        help: &'static str,
        options: Vec<String>,
    },
}

impl LoadError {
    /// Why we did not read the file, if that is the error. Nothing is then known of what the game does with it.
    pub fn why_unread(&self) -> Option<String> {
        Some(match &self.problem {
            LoadErrorKind::Unreadable(ReadError::Unreadable(reason)) => format!("it cannot be read ({reason})"),
            LoadErrorKind::Unreadable(ReadError::TooLarge) => {
                format!("it is over {} MiB or {FILE_VALUES} values", FILE_BYTES >> 20)
            }
            LoadErrorKind::Syntax(SyntaxProblem::TooDeep) => format!("it nests more than {NESTING} deep"),
            LoadErrorKind::Syntax(SyntaxProblem::ListTooLong) => format!("a list has over {LIST_TEXTS} entries"),
            LoadErrorKind::Syntax(SyntaxProblem::KeyTooLong) => format!("a key is over {KEY_BYTES} bytes long"),
            _ => return None,
        })
    }
}

/// What the game does about a load error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consequence {
    /// The whole file is left out.
    File,
    /// One entry or block of the file is left out.
    Entry,
    /// It is a pool file, and every line file that inherits the value is left out.
    InheritingFiles,
    /// The game crashes while it loads the packs.
    Crash,
    /// The file loads.
    Nothing,
}

/// A file that is meant to load and does not, whole or in part.
#[derive(Debug, Clone)]
pub struct UnloadedFile {
    pub family: Family,
    /// Empty if its path gives it none.
    pub id: String,
    pub file: FileId,
    /// Its `mods` gate is shut, so nothing is wrong with it.
    pub is_gated_off: bool,
}

/// The game's verdict on every file that did not simply load.
#[derive(Debug, Default)]
pub struct LoadReport {
    pub load_errors: Vec<LoadError>,
    pub lost: Vec<UnloadedFile>,
}

impl LoadReport {
    /// The files that the game leaves out, whole or in part, because of an error.
    pub fn rejected(&self) -> impl Iterator<Item = &UnloadedFile> {
        self.lost.iter().filter(|lost| !lost.is_gated_off)
    }

    pub fn rejects(&self, file: FileId) -> bool {
        self.rejected().any(|lost| lost.file == file)
    }

    /// The lost files of these families that might have defined or used a name. What is missing because of one of
    /// them is no finding of its own.
    pub fn lost_with<'a>(
        &'a self,
        sources: &'a Sources,
        families: &'a [Family],
        name: &'a str,
    ) -> impl Iterator<Item = &'a UnloadedFile> {
        let (bare, is_word) = (id_path(name), |letter: char| letter.is_alphanumeric() || letter == '_');
        self.lost.iter().filter(|lost| families.contains(&lost.family)).filter(move |lost| {
            let file = sources.file(lost.file);
            let stands_alone = |(at, _)| {
                let (before, after) = (&file.text[..at], &file.text[at + bare.len()..]);
                let is_in_sentence = before.ends_with(' ') && !before.ends_with(": ") && !after.starts_with(':');
                !before.ends_with(is_word) && !after.starts_with(is_word) && !is_in_sentence
            };
            let is_named_so = file.path.to_lowercase().contains(&format!("/{bare}."));
            is_named_so || file.text.match_indices(bare).any(stands_alone)
        })
    }
}
