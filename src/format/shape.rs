//! What each kind of value may be, as JSON Schema. An `errorMessage` finishes the sentence "this must be ...", both in
//! the editor and in our own findings.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::family::{DetailedLine, Line, NameEntry, SequenceEntry, SlotDeclaration, SlotEntry, SlotObject, TurnEntry};
use super::pheno::Sort;
use super::pheno::editor_schema::MARK;
use super::{Flag, Id, Numeric, Strings, Text, Whole};

const SCALAR: [&str; 3] = ["string", "number", "boolean"];
const ID: &str = "([a-z0-9_.-]*:)?[a-z0-9_./-]*";
const ID_WORDS: &str = "an id: lower-case letters, digits and _ . - /, perhaps after a namespace and a colon";

macro_rules! shapes {
    ($($(#[$marker:ident])? $name:ident($generator:pat) = $schema:expr;)*) => {$(
        $(shapes!(@$marker $name);)?

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
    (@marker $name:ident) => { pub(super) struct $name; };
}

fn number(least: f64, most: f64) -> Schema {
    json_schema!({ "type": "number", "minimum": least, "maximum": most, "errorMessage": format!("a number from {least} to {most}, without quotes") })
}

/// A fraction is cut off before the range is looked at.
fn whole(least: i64, most: Option<i64>) -> Schema {
    let range = most.map_or_else(|| format!("of at least {least}"), |most| format!("from {least} to {most}"));
    let message = format!("a whole number {range}, without quotes");
    let mut schema = json_schema!({ "type": "number", "exclusiveMinimum": least - 1, "errorMessage": message });
    most.map(|most| schema.insert("exclusiveMaximum".to_owned(), (most + 1).into()));
    schema
}

/// A value in a map of numbers, which may stand in quotes.
fn entry(least: (&str, f64), most: f64, pattern: &str, words: &str) -> Schema {
    json_schema!({ "type": ["number", "string"], least.0: least.1, "maximum": most, "pattern": pattern, "errorMessage": words })
}

fn one_of(words: &[&str]) -> Schema {
    json_schema!({ "enum": words, "errorMessage": format!("one of {}", words.join(", ")) })
}

fn any_case_of(words: &[&str]) -> Schema {
    let either_case = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    let spellings: Vec<String> = words.iter().map(|word| word.chars().map(either_case).collect()).collect();
    json_schema!({
        "type": "string",
        "pattern": format!("^({})$", spellings.join("|")),
        "examples": words,
        "errorMessage": format!("one of {}", words.join(", ")),
    })
}

/// One such value, or a list of them.
fn one_or_more(pattern: Option<String>, words: &str) -> Schema {
    let mut item = json_schema!({ "type": SCALAR, "errorMessage": words });
    pattern.map(|pattern| item.insert("pattern".to_owned(), pattern.into()));
    let mut schema = item.clone();
    schema.insert("type".to_owned(), json!(["string", "number", "boolean", "array"]));
    schema.insert("items".to_owned(), item.into());
    schema
}

/// An object is judged by the first schema and anything else by the second, so that errors point inside it.
fn object_or(object: Schema, other: Value) -> Schema {
    json_schema!({ "if": { "type": "object" }, "then": object, "else": other })
}

fn line_text() -> Value {
    json!({ "type": SCALAR, "pattern": "\\S", "errorMessage": "the line's text, and not blank" })
}

shapes! {
    Text(_) = json_schema!({ "type": SCALAR, "errorMessage": "text in quotes" });
    Id(_) = json_schema!({ "type": SCALAR, "pattern": format!("^{ID}$"), "errorMessage": ID_WORDS });
    Strings(_) = one_or_more(None, "text in quotes, or a list of such");
    Flag(_) = json_schema!({ "type": SCALAR, "examples": [true, false], "errorMessage": "true or false" });
    Whole(_) = json_schema!({ "type": "number", "errorMessage": "a whole number, without quotes" });
    Numeric(_) = json_schema!({ "type": ["number", "string"], "errorMessage": "a number" });
    Line(generator) = object_or(generator.subschema_for::<DetailedLine>(), line_text());
    NameEntry(_) = object_or(
        json_schema!({
            "anyOf": [{ "required": ["translate"] }, { "required": ["text"] }],
            "properties": { "translate": { "type": SCALAR }, "text": { "type": SCALAR } },
            "additionalProperties": true,
            "errorMessage": "a name, or an object with \"text\" or \"translate\"",
        }),
        json!({ "type": SCALAR, "errorMessage": "a name, or an object with \"text\" or \"translate\"" })
    );
    SlotEntry(generator) = {
        let mut object = generator.subschema_for::<SlotObject>();
        let named = ["pool", "answer", "response"].map(|field| json!({ "required": [field] }));
        object.insert("anyOf".to_owned(), named.into());
        object.insert("errorMessage".to_owned(), "a slot with \"pool\", \"answer\" or \"response\"".into());
        let words = "a pool, perhaps followed by match or oppose; or @answer; or @response";
        object_or(object, json!({ "type": "string", "pattern": "^ *[^ ]+( +(match|oppose|none))? *$", "errorMessage": words }))
    };

    #[marker] Ids(_) = one_or_more(Some(format!("^{ID}$")), ID_WORDS);
    #[marker] SubjectIds(_) = one_or_more(Some(format!("^#?{ID}$")), "a subject's id, or # and a tag's id, in lower case");
    #[marker] LineText(_) = line_text().try_into().unwrap_or_default();
    #[marker] LineKeys(_) = {
        let words = "a translation key, with a dot and no space (at most 16); the text itself goes in a lang file";
        let mut schema = one_or_more(Some("^[^ ]*\\.[^ ]*$".to_owned()), words);
        schema.insert("maxItems".to_owned(), 16.into());
        schema
    };

    #[marker] Weight(_) = number(0.0001, 100.0);
    #[marker] PoolEmpty(_) = number(0.0, 100.0);
    #[marker] Share(_) = number(0.0, 1.0);
    #[marker] TopicWeight(_) = json_schema!({ "type": "number", "exclusiveMinimum": 0, "maximum": 100, "errorMessage": "a number above 0 and at most 100, without quotes" });
    #[marker] QualityAmount(_) = json_schema!({ "type": "number", "minimum": -100, "maximum": 100, "not": { "const": 0 }, "errorMessage": "a number from -100 to 100, and not 0" });
    #[marker] Count(_) = whole(0, None);
    #[marker] HalfLife(_) = whole(-1, None);
    #[marker] Change(_) = whole(-4, Some(4));
    #[marker] ExpansionCount(_) = whole(0, Some(6));
    #[marker] GateWeight(_) = entry(("exclusiveMinimum", 0.0), 100.0, "^(100(\\.0*)?|[1-9][0-9]?(\\.[0-9]*)?|0?\\.0*[1-9][0-9]*)$", "a number above 0 and at most 100");
    #[marker] ShareEntry(_) = entry(("minimum", 0.0), 1.0, "^(1(\\.0*)?|0|0?\\.[0-9]+)$", "a number from 0 to 1");
    #[marker] Leaning(_) = entry(("minimum", -1.0), 1.0, "^-?(1(\\.0*)?|0|0?\\.[0-9]+)$", "a number from -1 to 1");

    #[marker] Act(_) = any_case_of(&["greet", "ask", "answer", "inform", "assess", "react", "farewell", "filler", "rhetorical"]);
    #[marker] Role(_) = any_case_of(&["opening", "topic", "expansion", "closing", "pause"]);
    #[marker] SubjectUse(_) = any_case_of(&["required", "optional", "none"]);
    #[marker] EncounterContext(_) = any_case_of(&["idle", "hangout"]);
    #[marker] Children(_) = any_case_of(&["simple", "all", "none"]);
    #[marker] TurnSpeaker(_) = any_case_of(&["initiator", "responder"]);
    #[marker] Stance(_) = json_schema!({ "enum": ["+", "-", "0", 0], "errorMessage": "\"+\" (for), \"-\" (against) or \"0\" (neither)" });
    #[marker] Relation(_) = one_of(&["me", "you", "they"]);
    #[marker] StanceRule(_) = one_of(&["match", "oppose", "none"]);
    #[marker] Uptake(_) = one_of(&["required", "optional"]);
    #[marker] Valence(_) = one_of(&["positive", "negative", "neutral", "from_source"]);
    #[marker] SlotType(_) = one_of(&["person", "place", "organization", "profession", "item", "title", "topic_phrase", "time_ago", "amount", "text"]);

    #[marker] Slots(generator) = json_schema!({ "type": "array", "minItems": 1, "maxItems": 6, "items": generator.subschema_for::<SlotEntry>(), "errorMessage": "a list of 1 to 6 slots" });
    #[marker] Sequences(generator) = json_schema!({ "type": "array", "minItems": 1, "items": generator.subschema_for::<SequenceEntry>(), "errorMessage": "a list with at least one sequence" });
    #[marker] TurnMap(generator) = json_schema!({ "type": "object", "minProperties": 1, "maxProperties": 32, "additionalProperties": generator.subschema_for::<TurnEntry>(), "errorMessage": "an object of 1 to 32 turns" });
    #[marker] LineMap(generator) = json_schema!({
        "type": "object",
        "propertyNames": { "pattern": "^[a-z0-9_]+$", "errorMessage": "a line id: only lower-case letters, digits and _" },
        "additionalProperties": generator.subschema_for::<Line>(),
        "errorMessage": "an object that gives each line an id, such as {\"hello\": \"Hello.\"}",
    });
    #[marker] SlotMap(generator) = json_schema!({
        "type": "object",
        "propertyNames": { "not": { "const": "self" }, "errorMessage": "another name than self, which is the speaker" },
        "additionalProperties": generator.subschema_for::<SlotDeclaration>(),
    });
    // The Pheno reader judges these.
    #[marker] Evaluation(_) = json_schema!({ "$comment": format!("{MARK}{}", Sort::Value.noun()) });
    #[marker] Condition(_) = json_schema!({ "$comment": format!("{MARK}{}", Sort::Condition.noun()) });
}

/// An object whose values all have one shape.
pub(super) struct Map<T>(PhantomData<T>);

impl<T: JsonSchema> JsonSchema for Map<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Map", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<T>() })
    }
}

/// The keys of a `moves` or `pairs` map.
pub(super) fn id_keys() -> Value {
    json!({ "pattern": format!("^{ID}$"), "errorMessage": ID_WORDS })
}
