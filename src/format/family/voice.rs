//! Voice files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Id, Numeric, Strings, Text, shape};

/// How a culture talks.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct VoiceFile {
    /// The full ids of the cultures that speak with this voice.
    pub cultures: Option<Strings>,
    /// The voice whose parts this one also has; the common voice by default.
    pub extends: Option<Id>,
    /// The share of lines that should hold a marked part, by register.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub flavor: IndexMap<String, Numeric>,
    /// That share in every other register; 0.2 by default.
    #[schemars(with = "Option<shape::Share>")]
    pub default_flavor: Option<f64>,
    /// That share by life stage, which wins over the register's.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub stage_flavor: IndexMap<String, Numeric>,
    /// Situations in which the speaker drops the flourishes.
    #[serde(default)]
    pub flatten: Vec<FlattenRule>,
    /// Which marked parts children say: `simple` ones (the default), `all` or `none`.
    #[schemars(with = "Option<shape::Children>")]
    pub children: Option<Text>,
}

/// A cap on the share of marked lines.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FlattenRule {
    /// The cap applies when any of these facts is true.
    pub context: Option<Strings>,
    /// The cap; 0 by default.
    #[schemars(with = "Option<shape::Share>")]
    pub max: Option<f64>,
}
