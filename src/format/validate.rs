//! Judging a file by its family's schema.

use std::sync::OnceLock;

use jsonschema::Validator;
use jsonschema::error::ValidationErrorKind as Kind;
use serde_json::Value;

use super::{Family, LoadErrorKind};
use crate::source::{FileId, Origin};

const FAMILIES: usize = Family::AssetLang as usize + 1;

/// A place where a file breaks a rule.
#[derive(Debug)]
pub(super) struct SchemaError {
    pub origin: Origin,
    /// The key is at fault rather than its value.
    pub is_key: bool,
    pub problem: LoadErrorKind,
}

/// Compiled on first use: a small pack needs few of them.
pub(super) fn validator(family: Family) -> &'static (Value, Validator) {
    static VALIDATORS: [OnceLock<(Value, Validator)>; FAMILIES] = [const { OnceLock::new() }; FAMILIES];
    VALIDATORS[family as usize].get_or_init(|| {
        let schema = serde_json::from_str(family.schema_text()).expect("each family has its schema, as a test shows");
        let options = jsonschema::draft7::options().with_keyword("pattern", super::pattern::keyword);
        let validator = options.build(&schema).expect("our own schemas are valid, as a test shows");
        (schema, validator)
    })
}

/// Every way in which a file breaks its family's schema.
pub(super) fn schema_errors(family: Family, file: FileId, value: &Value) -> Vec<SchemaError> {
    let (schema, validator) = validator(family);
    let mut found: Vec<SchemaError> = Vec::new();
    if validator.is_valid(value) {
        return found;
    }
    for error in validator.iter_errors(value) {
        let origin = Origin { file, pointer: error.instance_path().to_string() };
        let keyword_path = error.schema_path().to_string();
        let parent = schema.pointer(keyword_path.rsplit_once('/').map_or("", |(parent, _)| parent)).unwrap_or(schema);
        match error.kind() {
            Kind::AdditionalProperties { unexpected } => found.extend(unexpected.iter().map(|name| {
                let known = parent["properties"].as_object().into_iter().flat_map(|fields| fields.keys().cloned());
                SchemaError {
                    origin: origin.key(name),
                    is_key: true,
                    problem: LoadErrorKind::UnknownField { name: name.clone(), known: known.collect() },
                }
            })),
            Kind::Required { property } => {
                found.push(SchemaError {
                    origin,
                    is_key: true,
                    problem: LoadErrorKind::MissingField(property.as_str().unwrap_or_default().to_owned()),
                });
            }
            Kind::PropertyNames { error } => {
                let name = error.instance().as_str().unwrap_or_default();
                let rule = parent.get("propertyNames").unwrap_or(parent);
                found.push(SchemaError {
                    origin: origin.key(name),
                    is_key: true,
                    problem: bad_value(Some(name), rule),
                });
            }
            _ if found.last().is_some_and(|last| last.origin == origin && !last.is_key) => {}
            _ => {
                let field = origin.steps().filter(|step| step.parse::<usize>().is_err()).last();
                found.push(SchemaError { problem: bad_value(field.as_deref(), parent), origin, is_key: false });
            }
        }
    }
    found
}

fn bad_value(field: Option<&str>, rule: &Value) -> LoadErrorKind {
    let is = |kind: &str| rule["type"] == kind || rule["type"][0] == kind;
    let plain = if is("array") { "a list in [ ]" } else { "an object in { }" };
    let options = ["enum", "examples"].iter().filter_map(|key| rule[key].as_array()).flatten().chain([&rule["const"]]);
    LoadErrorKind::BadValue {
        field: field.map(str::to_owned),
        expected: rule["errorMessage"].as_str().unwrap_or(plain).to_owned(),
        options: options.filter_map(Value::as_str).map(str::to_owned).collect(),
    }
}
