//! The fields that make a part, topic, turn or subject more or less likely.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::{Numeric, Strings, shape};

/// A gate as written.
#[derive(Debug, Clone, Default, Deserialize, Serialize, JsonSchema)]
pub struct GateFields {
    /// This is used only when all of these facts are true, such as `weather:rain` or `mood:low`.
    pub context: Option<Strings>,
    /// What the listener must be to the speaker, such as `friend`. If you list several, all must be true.
    pub relationship: Option<Strings>,
    /// Multiplies the weight for some personalities. 2 makes it twice as likely. `default` is for all the others.
    #[schemars(with = "Option<shape::Map<shape::GateWeight>>")]
    pub personality_weights: Option<IndexMap<String, Numeric>>,
    /// Multiplies the weight for some relationships, such as `friend`. `default` is used when none of them is true.
    #[schemars(with = "Option<shape::Map<shape::GateWeight>>")]
    pub relationship_weights: Option<IndexMap<String, Numeric>>,
    /// A condition that must be true of the speaker. It is written in Pheno, the mod's format for conditions.
    #[schemars(with = "Option<shape::Condition>")]
    pub when: Option<Value>,
    /// A number, or a Pheno value, that multiplies the weight.
    #[schemars(with = "Option<shape::Evaluation>")]
    pub evaluation: Option<Value>,
}
