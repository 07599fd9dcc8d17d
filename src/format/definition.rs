//! Files of the mod's other systems that matter to talk only for the name that they define.

use serde_json::Value;

use super::is_valid_id;
use crate::source::{Dialect, SourceFile, game_path, parse};

/// What such a file defines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defined {
    Event,
    Bond,
    Performance,
    Expression,
    Quality,
    Memory,
    Decoration,
    Building,
    BiomeTag,
}

const FOLDERS: [(&str, Defined); 11] = [
    ("chronicle_event/", Defined::Event),
    ("bond/", Defined::Bond),
    ("bond_kind/", Defined::Bond),
    ("performance_mapping/", Defined::Performance),
    ("townstead/reactions/", Defined::Performance),
    ("expression_cue/", Defined::Expression),
    ("relationship_quality/", Defined::Quality),
    ("social_memory/", Defined::Memory),
    ("decoration/", Defined::Decoration),
    ("building_types/", Defined::Building),
    ("tags/worldgen/biome/", Defined::BiomeTag),
];

/// One such file. We do not judge it, so a faulty one still defines its name.
#[derive(Debug, Clone)]
pub struct Definition {
    pub kind: Defined,
    pub id: String,
    /// What an event's file says. Null for any other, and for one that we cannot read.
    pub value: Value,
}

impl Defined {
    /// What the file at a path defines, and its id.
    pub fn at(path: &str) -> Option<(Self, String)> {
        let (namespace, rest) = game_path(path).strip_prefix("data/")?.strip_suffix(".json")?.split_once('/')?;
        let (kind, name) = FOLDERS.iter().find_map(|&(folder, kind)| Some((kind, rest.strip_prefix(folder)?)))?;
        Some((kind, format!("{namespace}:{name}"))).filter(|(_, id)| is_valid_id(id))
    }
}

impl Definition {
    pub(super) fn of(file: &SourceFile) -> Option<Self> {
        let (kind, id) = Defined::at(&file.path)?;
        let parsed = (kind == Defined::Event).then(|| parse(&file.text, Dialect::Lenient).ok()).flatten();
        Some(Self { kind, id, value: parsed.map_or(Value::Null, |parsed| parsed.value) })
    }
}
