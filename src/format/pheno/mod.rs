//! The form of Pheno, the mod's language of conditions and values: its types, and what the game accepts.

mod conditions;
mod declaration;
pub(super) mod editor_schema;
mod fields;
mod node;
mod problem;
mod reader;
mod source;
mod values;
mod wording;

use serde_json::Value;

pub use declaration::{Arity, Field, Kind, Language, Names, OtherWord, Sort, Type};
pub use node::{Comparison, Node, Operand};
pub use problem::{Name, Problem, ProblemKind};
pub use reader::Reader;
pub use source::{ConditionSource, SOURCE_SETTINGS, condition_source};

/// `None` if the game calls it invalid. A type that is not declared here reads as an opaque node.
pub fn condition(json: &Value, shorthands: bool) -> Option<Node> {
    Reader::default().condition(json, "", shorthands)
}

/// `None` if the game calls it invalid. A type that is not declared here reads as an opaque node.
pub fn value(json: &Value, shorthands: bool) -> Option<Operand> {
    Reader::default().value(json, "", shorthands)
}
