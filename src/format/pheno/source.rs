//! The settings of a `townstead:condition` source.

use serde_json::{Map, Value};

use super::declaration::{Field, strict};
use super::fields::Object;
use super::{Node, Operand, ProblemKind, Reader};
use crate::suggest::nearest;

/// The source refuses any other.
pub const SOURCE_SETTINGS: [&str; 6] = ["type", "speaker", "listener", "rank", "urgency", "valence"];
pub(super) const VALENCE: Field = strict("valence", &["positive", "negative", "neutral"]);

/// Settings that the game accepts. Each node's pointer is from the settings, such as `/speaker`.
#[derive(Debug, Clone)]
pub struct ConditionSource {
    pub speaker: Option<Node>,
    pub listener: Option<Node>,
    pub rank: Option<Operand>,
    /// Each rule's `when` and `value`.
    pub urgency: Vec<(Option<Node>, f64)>,
}

/// `None` if the game refuses the settings, so that the subject never has an instance.
pub fn condition_source(settings: &Value) -> Option<ConditionSource> {
    Reader::default().condition_source(settings)
}

impl Reader {
    pub fn condition_source(&mut self, settings: &Value) -> Option<ConditionSource> {
        let none = Map::new();
        let map = settings.as_object().unwrap_or(&none);
        self.if_valid(|reader| {
            for key in map.keys().filter(|key| !SOURCE_SETTINGS.contains(&key.as_str())) {
                reader.note_key("", key, ProblemKind::UnknownSetting(key.clone()));
            }
            // A misspelt one is already an unknown setting.
            if !map
                .keys()
                .any(|key| ["speaker", "listener"].iter().any(|it| it == key || nearest(key, [*it]).is_some()))
            {
                reader.note(
                    "",
                    ProblemKind::Missing {
                        owner: "townstead:condition",
                        fields: vec!["speaker", "listener"],
                        misspelt: None,
                    },
                );
            }
            if let Some(valence) = map.get("valence") {
                let object = Object { map, pointer: "", sort: None, shorthands: false, is_lower_case: true };
                reader.content(&VALENCE, valence, "/valence", &object);
            }
            ConditionSource {
                speaker: map.get("speaker").and_then(|it| reader.condition(it, "/speaker", false)),
                listener: map.get("listener").and_then(|it| reader.condition(it, "/listener", false)),
                rank: map.get("rank").and_then(|it| reader.value(it, "/rank", false)),
                urgency: map.get("urgency").and_then(|it| reader.urgency(it)).unwrap_or_default(),
            }
        })
    }

    fn urgency(&mut self, json: &Value) -> Option<Vec<(Option<Node>, f64)>> {
        let rules = json.as_array().or_else(|| self.report("/urgency", ProblemKind::BadUrgency))?;
        let last_used =
            rules.iter().position(|rule| rule.as_object().is_some_and(|it| it.keys().all(|key| key == "value")));
        if let Some(unused) = last_used.map(|index| index + 1).filter(|&index| index < rules.len()) {
            self.note(&format!("/urgency/{unused}"), ProblemKind::UnreachableRule);
        }
        Some(
            rules
                .iter()
                .enumerate()
                .filter_map(|(index, rule)| self.urgency_rule(rule, &format!("/urgency/{index}")))
                .collect(),
        )
    }

    fn urgency_rule(&mut self, json: &Value, pointer: &str) -> Option<(Option<Node>, f64)> {
        let rule = json.as_object().or_else(|| self.report(pointer, ProblemKind::BadUrgency))?;
        for key in rule.keys().filter(|&key| key != "when" && key != "value") {
            self.note_key(pointer, key, ProblemKind::UnknownRuleField(key.clone()));
        }
        let when = rule.get("when").and_then(|it| self.condition(it, &format!("{pointer}/when"), false));
        let value = rule.get("value").or_else(|| self.report(pointer, ProblemKind::BadUrgency))?;
        let value = value.as_f64().filter(|value| (0.0..=1.0).contains(value));
        Some((when, value.or_else(|| self.report(&format!("{pointer}/value"), ProblemKind::BadUrgency))?))
    }
}
