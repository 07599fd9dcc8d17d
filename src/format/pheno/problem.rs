//! What the reader notices.

use super::reader::is_in_game_namespace;
use super::{Field, Language, Names, OtherWord, Sort, Type};

/// Something that is wrong, or may be, at one place.
#[derive(Debug, Clone)]
pub struct Problem {
    pub pointer: String,
    /// The key is at fault rather than its value.
    pub is_key: bool,
    pub kind: ProblemKind,
}

#[derive(Debug, Clone)]
pub enum ProblemKind {
    /// It is not an object with a `type`. Holds the noun for what belongs here.
    NoType(&'static str),
    /// The type has no namespace.
    BareType {
        name: String,
        sort: Sort,
    },
    /// A value stands where a condition belongs, or the reverse.
    WrongSort {
        name: String,
        wanted: Sort,
    },
    /// The loader decides whether this is an error.
    UndeclaredType {
        name: String,
        sort: Sort,
    },
    /// One of these fields must be written.
    Missing {
        owner: &'static str,
        fields: Vec<&'static str>,
        /// A key that is nearly one of them, and that one.
        misspelt: Option<(String, &'static str)>,
    },
    /// Blank text, or an empty list.
    Empty(&'static Field),
    /// Only one of these fields may be written.
    Both(&'static Type),
    WrongJson {
        field: &'static Field,
        is_item: bool,
    },
    /// A shorthand stands where shorthands do not work.
    Shorthand {
        longhand: String,
    },
    MalformedId {
        field: &'static Field,
        text: String,
        is_invalid: bool,
    },
    UnknownWord {
        field: &'static Field,
        word: String,
        effect: OtherWord,
    },
    UnknownTest {
        name: String,
        language: Language,
        is_invalid: bool,
    },
    /// `owner` is the type, or the field that holds an object.
    UnknownField {
        owner: &'static str,
        key: String,
        fields: &'static [Field],
    },
    Overridden {
        key: &'static str,
        by: String,
    },
    NotAnObject(&'static Field),
    /// A flag that looks true or is unclear, and is false.
    FalseFlag(String),
    ChanceAboveOne(f64),
    /// The rest are about the settings of a `townstead:condition` source.
    UnknownSetting(String),
    BadUrgency,
    UnknownRuleField(String),
    UnreachableRule,
}

impl ProblemKind {
    /// Whether it is invalid, or a type that neither the game nor another mod can be expected to have.
    pub fn is_error(&self, extra_types: &[String]) -> bool {
        match self {
            Self::UndeclaredType { name, .. } => {
                is_in_game_namespace(name) && !extra_types.iter().any(|extra| extra.eq_ignore_ascii_case(name))
            }
            _ => self.is_invalid(),
        }
    }

    /// Whether the game refuses the whole condition, value or source for it.
    pub(super) fn is_invalid(&self) -> bool {
        match self {
            Self::MalformedId { is_invalid, .. } | Self::UnknownTest { is_invalid, .. } => *is_invalid,
            Self::UnknownWord { effect, .. } => *effect == OtherWord::Invalid,
            Self::UndeclaredType { .. }
            | Self::UnknownField { .. }
            | Self::Overridden { .. }
            | Self::NotAnObject(_)
            | Self::FalseFlag(_)
            | Self::ChanceAboveOne(_)
            | Self::UnknownRuleField(_)
            | Self::UnreachableRule => false,
            _ => true,
        }
    }
}

/// A name of something that is defined elsewhere.
#[derive(Debug, Clone)]
pub struct Name {
    pub of: Names,
    pub written: String,
    /// What the game looks for.
    pub read: String,
    pub pointer: String,
}
