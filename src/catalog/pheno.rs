//! Conditions in the mod's rule language, as far as we can see into them.

use serde_json::Value;

use super::{Names, Sym, stable_hash};

/// A `when` condition.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pheno {
    All(Vec<Pheno>),
    Any(Vec<Pheno>),
    Not(Box<Pheno>),
    Constant(bool),
    /// A test that only the game can run. Two leaves with one `identity` are the same test.
    Leaf {
        kind: Sym,
        identity: u64,
    },
}

impl Pheno {
    /// Reads a condition; whatever is not understood becomes a leaf.
    pub fn parse(condition: &Value, names: &mut Names) -> Self {
        let is_true = |value: &Value| value == true || value.as_str().is_some_and(|it| it.eq_ignore_ascii_case("true"));
        let kind = condition["type"].as_str().unwrap_or_default();
        let members = condition["conditions"].as_array().into_iter().flatten();
        let plain = match kind {
            "pheno:and" => Self::All(members.map(|member| Self::parse(member, names)).collect()),
            "pheno:or" => Self::Any(members.map(|member| Self::parse(member, names)).collect()),
            "pheno:not" if condition["condition"].is_object() => {
                Self::Not(Box::new(Self::parse(&condition["condition"], names)))
            }
            "pheno:constant" if !condition["value"].is_null() => Self::Constant(is_true(&condition["value"])),
            _ => {
                let settings = condition.as_object().into_iter().flatten().filter(|(key, _)| *key != "inverted");
                let hashes = settings.map(|(key, value)| stable_hash(&format!("{key}={value}")));
                Self::Leaf { kind: names.intern(kind), identity: hashes.fold(0, u64::wrapping_add) }
            }
        };
        if is_true(&condition["inverted"]) { Self::Not(Box::new(plain)) } else { plain }
    }

    /// Whether it can come out as `wanted`, given whether each leaf can come out as asked.
    ///
    /// With leaves that have one value, this is plain evaluation.
    pub fn can_be(&self, wanted: bool, leaf_can_be: &impl Fn(Sym, u64, bool) -> bool) -> bool {
        match self {
            Self::All(members) | Self::Any(members) if members.is_empty() => wanted,
            Self::All(members) | Self::Any(members) if wanted == matches!(self, Self::All(_)) => {
                members.iter().all(|member| member.can_be(wanted, leaf_can_be))
            }
            Self::All(members) | Self::Any(members) => members.iter().any(|member| member.can_be(wanted, leaf_can_be)),
            Self::Not(inner) => inner.can_be(!wanted, leaf_can_be),
            Self::Constant(value) => *value == wanted,
            Self::Leaf { kind, identity } => leaf_can_be(*kind, *identity, wanted),
        }
    }

    /// Whether it can hold for anyone.
    pub fn can_hold(&self) -> bool {
        self.can_be(true, &|_, _, _| true)
    }
}
