//! A condition or value that the game accepts, with its defaults, aliases and shorthands applied.

use serde_json::Value;

use super::{Arity, Field, Type};

/// A value.
#[derive(Debug, Clone)]
pub enum Operand {
    Number(f64),
    Node(Node),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// An object with a `type`. Its fields are asked for by their declared names, never by an alias.
#[derive(Debug, Clone)]
pub struct Node {
    /// In lower case, with its namespace.
    pub name: String,
    /// Always false on a value.
    pub inverted: bool,
    /// From the root that was read, by the keys as written.
    pub pointer: String,
    pub(super) declared: Option<&'static Type>,
    pub(super) entries: Vec<Entry>,
    /// All the fields of a type that is not declared.
    pub(super) opaque: String,
}

/// A field that has an effect.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub field: &'static Field,
    /// `None` for a default.
    pub key: Option<&'static str>,
    pub content: Content,
}

#[derive(Debug, Clone)]
pub(super) enum Content {
    Numbers(Vec<f64>),
    Flag(bool),
    Texts(Vec<String>),
    Conditions(Vec<Node>),
    Values(Vec<Operand>),
    /// JSON that is not looked into, in the form that `canonical` gives.
    Opaque(String),
}

impl Node {
    fn entry(&self, field: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.field.name == field)
    }

    fn content(&self, field: &str) -> Option<&Content> {
        self.entry(field).map(|entry| &entry.content)
    }

    /// False, too, for a field that another one overrides.
    pub fn is_written(&self, field: &str) -> bool {
        self.entry(field).is_some_and(|entry| entry.key.is_some())
    }

    pub fn number(&self, field: &str) -> Option<f64> {
        self.numbers(field).first().copied()
    }

    pub fn numbers(&self, field: &str) -> &[f64] {
        if let Some(Content::Numbers(numbers)) = self.content(field) { numbers } else { &[] }
    }

    pub fn flag(&self, field: &str) -> Option<bool> {
        if let Some(Content::Flag(flag)) = self.content(field) { Some(*flag) } else { None }
    }

    /// Words of any case are in lower case, and bare ids have their namespace. Words that match nothing are kept.
    pub fn texts(&self, field: &str) -> Vec<String> {
        if let Some(Content::Texts(texts)) = self.content(field) { texts.clone() } else { Vec::new() }
    }

    /// `None` for a test in one of the smaller languages.
    pub fn condition(&self, field: &str) -> Option<&Node> {
        self.conditions(field).first()
    }

    pub fn conditions(&self, field: &str) -> &[Node] {
        if let Some(Content::Conditions(nodes)) = self.content(field) { nodes } else { &[] }
    }

    pub fn value(&self, field: &str) -> Option<&Operand> {
        self.values(field).first()
    }

    pub fn values(&self, field: &str) -> &[Operand] {
        if let Some(Content::Values(operands)) = self.content(field) { operands } else { &[] }
    }

    pub fn comparison(&self) -> Comparison {
        match self.texts("comparison").concat().as_str() {
            "==" | "=" | "equal" => Comparison::Equal,
            "!=" | "<>" | "not_equal" => Comparison::NotEqual,
            "<" | "less" => Comparison::Less,
            "<=" | "less_or_equal" => Comparison::LessOrEqual,
            ">" | "greater" => Comparison::Greater,
            _ => Comparison::GreaterOrEqual,
        }
    }

    /// Why this type is never true between two villagers, as a clause.
    pub fn never(&self) -> Option<&'static str> {
        self.declared?.never
    }

    pub fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// Equal for two nodes that are the same test, whether or not they are inverted.
    pub fn identity(&self) -> String {
        let name = if self.name == "pheno:in_tag" { "pheno:entity_type" } else { &self.name };
        let fields = self.entries.iter().map(|entry| format!("{}={};", entry.field.name, self.identity_of(entry)));
        format!("{name}({}{})", fields.collect::<String>(), self.opaque)
    }

    fn identity_of(&self, entry: &Entry) -> String {
        let nested = |node: &Node| format!("{}{}", if node.inverted { "!" } else { "" }, node.identity());
        let mut items: Vec<String> = match &entry.content {
            _ if entry.field.name == "comparison" => vec![format!("{:?}", self.comparison())],
            Content::Numbers(numbers) => numbers.iter().map(f64::to_string).collect(),
            Content::Flag(flag) => vec![flag.to_string()],
            Content::Texts(texts) => texts.iter().map(|text| format!("{text:?}")).collect(),
            Content::Conditions(nodes) => nodes.iter().map(nested).collect(),
            Content::Values(operands) => operands
                .iter()
                .map(|operand| match operand {
                    Operand::Number(number) => number.to_string(),
                    Operand::Node(node) => nested(node),
                })
                .collect(),
            Content::Opaque(json) => vec![json.clone()],
        };
        // The steps of a setting's path are in order.
        if entry.field.arity == Arity::OneOrMore && self.name != "pheno:config" {
            items.sort_unstable();
            items.dedup();
        }
        items.join(",")
    }
}

/// JSON with its keys in order.
pub(super) fn canonical(mut json: Value) -> String {
    json.sort_all_objects();
    json.to_string()
}
