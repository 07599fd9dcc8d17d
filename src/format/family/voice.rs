//! Voice files.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::format::{Id, Numeric, Strings, Text, shape};

/// How a culture talks.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct VoiceFile {
    /// The cultures that speak with this voice. Write each id with its namespace.
    pub cultures: Option<Strings>,
    /// Villagers with this voice also say the lines of that one. The default is the common voice.
    pub extends: Option<Id>,
    /// How often villagers use a `marked` part, for each register. 0.3 means 3 lines out of 10.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub flavor: IndexMap<String, Numeric>,
    /// How often villagers use a `marked` part, in registers that `flavor` does not list. The default is 0.2.
    #[schemars(with = "Option<shape::Share>")]
    pub default_flavor: Option<f64>,
    /// How often villagers of an age, such as `child`, use a `marked` part. This is used in place of `flavor`.
    #[serde(default)]
    #[schemars(with = "Option<shape::Map<shape::ShareEntry>>")]
    pub stage_flavor: IndexMap<String, Numeric>,
    /// Situations in which the speaker talks more plainly, with fewer `marked` parts.
    #[serde(default)]
    pub flatten: Vec<FlattenRule>,
    /// Which marked parts children say: `simple` ones (the default), `all` or `none`.
    #[schemars(with = "Option<shape::Children>")]
    pub children: Option<Text>,
}

/// A limit on how often `marked` parts are used.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct FlattenRule {
    /// The limit applies when any of these facts is true, such as `mood:low`.
    pub context: Option<Strings>,
    /// The limit, from 0 to 1. The default is 0, which means no marked parts.
    #[schemars(with = "Option<shape::Share>")]
    pub max: Option<f64>,
}
