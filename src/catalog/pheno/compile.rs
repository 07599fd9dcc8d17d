//! From the nodes that the writer wrote to conditions and numbers.

use super::number::Operation;
use super::{Guess, Number, Pheno, Reading, Scale, WrittenTest};
use crate::catalog::{Names, stable_hash};
use crate::format::pheno::{Comparison, Node, Operand};

/// Compiles the Pheno of one gate or one source.
pub struct Compiler<'c> {
    pub(super) names: &'c mut Names,
    /// Tells this gate's `chance` rolls from those of every other.
    owner: &'c str,
    /// The pointer of the field that is being compiled.
    field: String,
}

impl Guess {
    pub(super) fn new(identity: &str, scale: Scale) -> Self {
        Self { identity: stable_hash(identity), scale }
    }
}

impl<'c> Compiler<'c> {
    pub fn new(names: &'c mut Names, owner: &'c str) -> Self {
        Self { names, owner, field: String::new() }
    }

    /// `field` is the pointer at which it is written.
    pub fn condition_at(&mut self, field: &str, node: &Node) -> Pheno {
        field.clone_into(&mut self.field);
        self.condition(node)
    }

    pub fn number_at(&mut self, field: &str, operand: &Operand) -> Number {
        field.clone_into(&mut self.field);
        self.number(operand)
    }

    /// The condition that an `evaluation` lets its gate open.
    pub fn is_positive(&mut self, field: &str, number: &Number) -> Pheno {
        let guess = Guess::new(field, Scale::YesOrNo);
        let meaning = number.clone().compared(Comparison::Greater, Number::Constant(0.0), guess);
        let (pointer, kind) = (field.to_owned(), self.names.intern("evaluation"));
        Pheno::Written(Box::new(WrittenTest {
            pointer,
            kind,
            identity: guess.identity,
            is_leaf: false,
            meaning,
            never: None,
        }))
    }

    /// Equal for two nodes that are sure to give the same result.
    pub(super) fn identity(&self, node: &Node) -> String {
        let identity = node.identity();
        // Another mod's test may roll dice too.
        match identity.contains("pheno:chance") || node.name == "pheno:chance" || !node.is_declared() {
            true => [&identity, self.owner, &self.field, &node.pointer].concat(),
            false => identity,
        }
    }

    fn condition(&mut self, node: &Node) -> Pheno {
        let mut inner = || node.condition("condition").map_or(Pheno::Constant(true), |inner| self.condition(inner));
        let joined = match node.name.as_str() {
            "pheno:not" => Some(!inner()),
            "pheno:other" => Some(Pheno::Other(Box::new(inner()))),
            "pheno:constant" => Some(Pheno::Constant(node.flag("value").unwrap_or(true))),
            "pheno:and" | "pheno:or" => {
                let members: Vec<_> = node.conditions("conditions").iter().map(|it| self.condition(it)).collect();
                Some(if node.name == "pheno:or" && !members.is_empty() {
                    Pheno::Any(members)
                } else {
                    Pheno::All(members)
                })
            }
            _ => None,
        };
        let is_leaf = joined.is_none();
        let (meaning, never) = match joined.map_or_else(|| self.leaf(node), Ok) {
            Ok(meaning) => (meaning, None),
            Err(never) => (Pheno::Constant(false), Some(never)),
        };
        let written = Pheno::Written(Box::new(WrittenTest {
            pointer: [self.field.as_str(), &node.pointer].concat(),
            kind: self.names.intern(&node.name),
            identity: if is_leaf { stable_hash(&self.identity(node)) } else { 0 },
            is_leaf,
            meaning,
            never,
        }));
        if node.inverted { !written } else { written }
    }

    pub(super) fn number(&mut self, operand: &Operand) -> Number {
        let node = match operand {
            Operand::Number(value) => return Number::Constant(*value),
            Operand::Node(node) => node,
        };
        let text = |field: &str| node.texts(field).pop().unwrap_or_default();
        let guess = |scale| Reading::Guessed(Guess::new(&["value ", &self.identity(node)].concat(), scale));
        Number::Reading(match node.name.as_str() {
            "pheno:if" => {
                let blind = Pheno::has(guess(Scale::YesOrNo));
                let condition = node.condition("entity_condition").map_or(blind, |it| self.condition(it));
                let branches =
                    ["then", "else"].map(|it| node.value(it).map_or(Number::Constant(0.0), |it| self.number(it)));
                return Number::If(Box::new(condition), Box::new(branches));
            }
            "pheno:arithmetic" => {
                let operation = match text("operation").as_str() {
                    "subtract" => Operation::Subtract,
                    "multiply" => Operation::Multiply,
                    "divide" => Operation::Divide,
                    "min" => Operation::Min,
                    "max" => Operation::Max,
                    _ => Operation::Add,
                };
                return Number::Arithmetic(operation, node.values("values").iter().map(|it| self.number(it)).collect());
            }
            "pheno:sentiment" | "pheno:relationship" if text("toward") == "self" => return Number::Constant(0.0),
            "pheno:event_damage" if !node.is_written("max") => {
                return Number::Constant(node.number("default").unwrap_or(0.0));
            }
            "pheno:sentiment" if text("toward") == "other" => Reading::Sentiment,
            "pheno:relationship" if text("toward") == "other" && text("quality") == "townstead:affection" => {
                Reading::Affection
            }
            "pheno:sentiment" | "pheno:relationship" => guess(Scale::Quality),
            "pheno:memory" if text("metric") == "count" => match node.texts("key").pop() {
                Some(key) if text("about") == "other" => Reading::Remembered(self.names.intern(&key)),
                _ => guess(Scale::Count),
            },
            "pheno:bond_count" => bonds(node),
            _ => guess(Scale::AnyOrUnavailable),
        })
    }
}

/// What the value `bond_count` reads, and the condition of that name compares.
pub(super) fn bonds(node: &Node) -> Reading {
    let [kind, toward] = ["kind", "toward"].map(|field| node.texts(field).pop().unwrap_or_default());
    match (kind.as_str(), toward.as_str(), node.flag("active").unwrap_or(true)) {
        ("townstead:marriage", "any" | "other", true) => Reading::Marriages { to_anyone: toward == "any" },
        (.., active) => Reading::Guessed(Guess::new(&format!("bonds {kind} {toward} {active}"), Scale::Count)),
    }
}
