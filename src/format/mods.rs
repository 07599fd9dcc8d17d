//! The `mods` gate at the top of a file.

use serde_json::Value;

use super::{MINECRAFT, id_namespace};

/// The Minecraft version that `minecraft` ranges are judged by.
const MINECRAFT_VERSION: &str = "1.21.1";

/// Which mods are installed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Mods {
    /// Every mod that some gate asks for.
    #[default]
    AllAskedFor,
    Listed(Vec<String>),
}

/// A gate that is well formed.
#[derive(Debug)]
pub enum ModGate {
    /// Any version will do: we cannot know which is installed.
    Mod(String),
    All(Vec<ModGate>),
    Any(Vec<ModGate>),
    Not(Box<ModGate>),
    Settled(bool),
}

impl Mods {
    /// Whether a mod is there for every player.
    pub fn is_always_installed(id: &str) -> bool {
        [MINECRAFT, "townstead", "mca"].contains(&id)
    }
}

impl ModGate {
    /// `None` if it is malformed.
    pub fn parse(value: &Value) -> Option<Self> {
        let each = |items: &[Value]| items.iter().map(Self::parse).collect::<Option<Vec<_>>>();
        let object = match value {
            Value::String(id) => return Some(Self::Mod(id.clone())),
            Value::Array(items) => return each(items).map(Self::All),
            other => other.as_object()?,
        };
        let clauses = object.iter().filter_map(|(key, value)| {
            Some(match key.as_str() {
                "mod" if object.contains_key("version") && !value.is_string() => None,
                "all" | "mod" | "namespace" => Self::parse(value),
                "any" => value.as_array().and_then(|items| each(items)).map(Self::Any),
                "not" => Self::parse(value).map(|inner| Self::Not(Box::new(inner))),
                "minecraft" => value.as_str().map(|range| Self::Settled(in_range(MINECRAFT_VERSION, range))),
                "block" => value.as_str().map(|id| Self::Mod(id_namespace(&super::qualify(id, MINECRAFT)).to_owned())),
                _ => return None,
            })
        });
        clauses.collect::<Option<Vec<_>>>().filter(|clauses| !clauses.is_empty()).map(Self::All)
    }

    pub fn holds(&self, installed: &[String]) -> bool {
        match self {
            Self::Mod(id) => Mods::is_always_installed(id) || installed.contains(id),
            Self::All(gates) => gates.iter().all(|gate| gate.holds(installed)),
            Self::Any(gates) => gates.iter().any(|gate| gate.holds(installed)),
            Self::Not(gate) => !gate.holds(installed),
            Self::Settled(holds) => *holds,
        }
    }

    /// Adds the mods whose presence helps it come out as `wanted`.
    pub fn asks_for(&self, wanted: bool, mods: &mut Vec<String>) {
        match self {
            Self::Mod(id) if wanted && !Mods::is_always_installed(id) => mods.push(id.clone()),
            Self::All(gates) | Self::Any(gates) => gates.iter().for_each(|gate| gate.asks_for(wanted, mods)),
            Self::Not(gate) => gate.asks_for(!wanted, mods),
            Self::Mod(_) | Self::Settled(_) => {}
        }
    }
}

/// Whether a version is in a Maven range such as `[1.20,1.21),[1.21.1]`. A bare version only recommends, so it holds.
fn in_range(version: &str, range: &str) -> bool {
    let numbers = |text: &str| -> [u32; 3] {
        let mut steps = text.split('.').map(|step| step.trim().parse().unwrap_or(0));
        std::array::from_fn(|_| steps.next().unwrap_or(0))
    };
    let within = |interval: &str| {
        let interval = interval.trim_start_matches([',', ' ']);
        let bounds = interval.trim_matches(['[', ']', '(', ')']);
        let (low, high) = bounds.split_once(',').unwrap_or((bounds, bounds));
        let clears = |bound: &str, side, is_inclusive: bool| {
            let order = numbers(version).cmp(&numbers(bound));
            bound.trim().is_empty() || order == side || is_inclusive && order.is_eq()
        };
        clears(low, std::cmp::Ordering::Greater, interval.starts_with('['))
            && clears(high, std::cmp::Ordering::Less, interval.ends_with(']'))
    };
    !range.contains(['[', '(']) || range.trim().split_inclusive([']', ')']).any(within)
}
