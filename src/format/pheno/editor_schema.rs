//! Pheno as JSON Schema, for editors. It completes all that is declared, but refuses only what the game surely does.

use serde_json::{Map, Value, json};

use super::declaration::INVERTED;
use super::source::VALENCE;
use super::{Arity, Field, Kind, OtherWord, Sort, Type};
use crate::format::Family;

/// Marks the place of a condition or value in the schemas that the loader uses, before the sort's noun.
pub(in crate::format) const MARK: &str = "Pheno ";

impl Family {
    /// Its schema as a file for an editor holds it. The loader's own leaves Pheno to the reader.
    pub fn editor_schema(self) -> String {
        let mut schema: Value = serde_json::from_str(self.schema_text()).unwrap_or_default();
        if fill_in(&mut schema) {
            for sort in [Sort::Condition, Sort::Value] {
                schema["definitions"][sort.noun()] = definition(sort);
            }
        }
        if self == Self::Subject {
            let source = &mut schema["properties"]["source"];
            source["if"] = json!({ "properties": { "type": { "enum": ["townstead:condition", "condition"] } } });
            source["then"] = source_settings();
        }
        format!("{schema:#}\n")
    }
}

/// Refers to the definitions at each mark, and says whether there was one.
fn fill_in(schema: &mut Value) -> bool {
    let Some(object) = schema.as_object_mut() else { return false };
    let noun = object.get("$comment").and_then(Value::as_str).and_then(|comment| comment.strip_prefix(MARK));
    if let Some(reference) = noun.map(reference) {
        object.insert("allOf".to_owned(), json!([reference]));
        return true;
    }
    object.values_mut().map(fill_in).filter(|&found| found).count() > 0
}

fn reference(noun: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{noun}") })
}

fn definition(sort: Sort) -> Value {
    let named = sort.types().map(|it| json!({ "const": it.name, "description": it.help }));
    let any_other = json!({ "pattern": ":", "errorMessage": "a type with its namespace, such as pheno:and" });
    let mut schema = json!({
        "type": if sort == Sort::Value { json!(["number", "object"]) } else { json!("object") },
        "required": ["type"],
        "properties": { "type": { "type": "string", "anyOf": named.chain([any_other]).collect::<Value>() } },
        "allOf": sort.types().map(fields_of).collect::<Value>(),
    });
    if sort == Sort::Condition {
        schema["properties"]["inverted"] =
            json!({ "description": "Write true to ask for the opposite.", "examples": suggestions(&INVERTED) });
    }
    schema
}

fn fields_of(declared: &Type) -> Value {
    // "when" can stand for "condition".
    let required = declared.fields.iter().filter(|field| field.is_required && field.name != "condition");
    json!({
        "if": { "type": "object", "properties": { "type": { "const": declared.name } }, "required": ["type"] },
        "then": { "properties": properties(declared.fields), "required": required.map(|field| field.name).collect::<Value>() },
    })
}

fn properties(fields: &[Field]) -> Map<String, Value> {
    fields.iter().map(|field| (field.name.to_owned(), property(field))).collect()
}

fn property(field: &Field) -> Value {
    let item = item(field);
    let mut schema = match field.arity {
        // The game may not read it at all.
        _ if !field.overridden_by.is_empty() => json!({ "examples": suggestions(field) }),
        Arity::One => item,
        Arity::List => json!({ "type": "array", "items": item }),
        _ => json!({ "if": { "type": "array" }, "then": { "items": item }, "else": item }),
    };
    let default = field.default.map_or_else(String::new, |default| format!(" The default is {default}."));
    schema["description"] = format!("Write {}.{default}", field.accepts()).into();
    schema
}

fn item(field: &Field) -> Value {
    let mut schema = match field.kind {
        Kind::Number | Kind::Whole => json!({ "type": "number" }),
        Kind::Chance | Kind::Ticks => json!({ "type": ["number", "string"] }),
        Kind::Word(words, OtherWord::Invalid) if !field.is_any_case => return json!({ "enum": words }),
        Kind::Condition => json!({ "allOf": [reference(Sort::Condition.noun())] }),
        Kind::Value => json!({ "allOf": [reference(Sort::Value.noun())] }),
        Kind::Test(language) => {
            let types: Value = language.types().map(|name| format!("pheno:{name}")).collect();
            json!({ "type": "object", "required": ["type"], "properties": { "type": { "examples": types } } })
        }
        Kind::Selector => json!({}),
        Kind::Object(fields) => json!({ "properties": properties(fields) }),
        _ => json!({ "type": ["string", "number", "boolean"] }),
    };
    if let Some(examples) = Some(suggestions(field)).filter(|examples| !examples.is_empty()) {
        schema["examples"] = examples.into();
    }
    schema
}

fn suggestions(field: &Field) -> Vec<Value> {
    match field.kind {
        Kind::Flag => vec![true.into(), false.into()],
        _ => field.words().iter().map(|&word| word.into()).collect(),
    }
}

fn source_settings() -> Value {
    let described = |sort: Sort, words: &str| json!({ "description": words, "allOf": [reference(sort.noun())] });
    json!({ "properties": {
        "speaker": described(Sort::Condition, "When this is true of the speaker, the variant is self."),
        "listener": described(Sort::Condition, "When this is true of the listener, the variant is you."),
        "rank": described(Sort::Value, "If both are true, the talk is about the villager with the higher rank."),
        "urgency": {
            "description": "How urgent it is. The first rule that fits gives the value.",
            "type": "array",
            "items": {
                "type": "object",
                "required": ["value"],
                "properties": {
                    "when": described(Sort::Condition, "What must be true of the villager whom it is about."),
                    "value": { "type": "number", "minimum": 0, "maximum": 1 },
                },
            },
        },
        "valence": property(&VALENCE),
    } })
}
