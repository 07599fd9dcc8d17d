//! The fields that make a part, topic, turn or subject more or less likely.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::{Numeric, Strings, shape};

/// A gate as written.
#[derive(Debug, Clone, Default, Deserialize, Serialize, JsonSchema)]
pub struct GateFields {
    /// Facts that must all be true, such as `weather:rain` or `mood:low`.
    pub context: Option<Strings>,
    /// Tags that the speaker must all hold toward the listener, such as `friend`.
    pub relationship: Option<Strings>,
    /// How much likelier this is for each personality; `default` covers the rest.
    #[schemars(with = "Option<shape::Map<shape::GateWeight>>")]
    pub personality_weights: Option<IndexMap<String, Numeric>>,
    /// How much likelier this is for each relationship tag; `default` applies when none holds.
    #[schemars(with = "Option<shape::Map<shape::GateWeight>>")]
    pub relationship_weights: Option<IndexMap<String, Numeric>>,
    /// A Pheno condition on the speaker.
    #[schemars(with = "Option<shape::Condition>")]
    pub when: Option<Value>,
    /// A number, or a Pheno value, that multiplies the weight.
    #[schemars(with = "Option<shape::Evaluation>")]
    pub evaluation: Option<Value>,
}
