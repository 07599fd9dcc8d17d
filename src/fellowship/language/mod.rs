//! A small language for asking about relationships and changing them.

mod condition;
mod effect;
mod term;
mod text;

use std::ops::Range;

use thiserror::Error;

pub use condition::Condition;
pub use effect::Effect;

use super::PersonId;

/// The name of the person whose standing is meant when nobody else is.
pub const PLAYER: &str = "player";

/// Whom a condition or an effect is about.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scope {
    /// The one who feels, belongs or has the standing.
    pub person: Option<PersonId>,
    /// The one whom the feelings are toward, in a term that names nobody.
    pub target: Option<PersonId>,
}

impl Scope {
    /// A person, with no target.
    pub fn of(person: PersonId) -> Self {
        Self { person: Some(person), target: None }
    }

    /// A person and a target.
    pub fn between(person: PersonId, target: PersonId) -> Self {
        Self { person: Some(person), target: Some(target) }
    }
}

/// A fault in a condition or an effect.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct LanguageError {
    /// The bytes at fault in the parsed text. It is empty where something is missing.
    pub span: Range<usize>,
    pub problem: LanguageProblem,
}

/// What is wrong with a condition or an effect.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum LanguageProblem {
    #[error("expected a term, such as `regard` or `member:GROUP`")]
    MissingTerm,
    #[error("`{term}` is not a term. {hint}")]
    UnknownTerm { term: String, hint: String },
    #[error("expected the name of a person")]
    MissingName,
    #[error("expected a group, as in `{0}:GROUP`")]
    MissingGroup(String),
    #[error("`{0}` is not a comparison; use one of >= <= > < == !=")]
    BadComparison(String),
    #[error("expected `+=`, `-=` or `=` and a number, as in `regard += 0.1`")]
    BadAssignment,
    #[error("expected one number, such as 0.5")]
    BadNumber,
    #[error("expected `true` or `false`; to ask about one person, write it as in `partner:NAME`")]
    BadTruth,
    #[error("an effect can change only `regard`, `fame` and `infamy`")]
    ReadOnly,
    #[error("fame and infamy cannot be set; change them with `+=` or `-=`")]
    StandingAssigned,
    #[error("nobody is named `{0}`")]
    UnknownPerson(String),
    #[error("there is no group `{0}`")]
    UnknownGroup(String),
    #[error("this term is about a person, and none is given")]
    NoPerson,
    #[error("this term needs a target; give one, or name someone as in `regard:NAME`")]
    NoTarget,
}

impl LanguageProblem {
    fn at(self, span: &Range<usize>) -> LanguageError {
        LanguageError { span: span.clone(), problem: self }
    }
}
