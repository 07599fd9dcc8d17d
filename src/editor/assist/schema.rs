//! What the schemas expect at a cursor.

use std::sync::OnceLock;

use serde_json::{Value, json};

use super::cursor::Cursor;
use crate::format::pheno::{Field, Sort, Type};
use crate::format::{Family, SETTINGS_BY_SOURCE};

type Schemas = Vec<&'static Value>;

pub struct Expected {
    /// The fields that lead to the cursor. A key of a map is `*`, an unknown field is `?`, and lists add nothing.
    pub path: Vec<&'static str>,
    /// All that apply to the innermost object or list.
    pub around: Schemas,
    /// All that apply to the member with the cursor, if that is no object or list.
    pub member: Schemas,
    /// That of the innermost field that has one.
    pub description: Option<&'static str>,
    /// The innermost Pheno object, if the cursor is in one.
    pub pheno: Option<(Sort, Option<&'static Type>)>,
    root: &'static Value,
}

impl Expected {
    pub fn at(family: Family, cursor: &Cursor) -> Self {
        let root = schema(family);
        let mut it =
            Self { path: Vec::new(), around: Vec::new(), member: vec![root], description: None, pheno: None, root };
        for level in &cursor.levels {
            it.around = it.applying(&it.member, &level.others);
            let is_here = |sort: &Sort| it.around.iter().any(|&it| std::ptr::eq(it, &root["definitions"][sort.noun()]));
            if let Some(sort) = [Sort::Condition, Sort::Value].into_iter().find(is_here) {
                it.pheno = Some((sort, level.others["type"].as_str().and_then(|name| sort.find(name))));
            } else if level.others.is_object() {
                it.pheno = it.pheno.map(|(sort, _)| (sort, None));
            }
            it.enter(level.key.as_deref());
        }
        it.member = it.applying(&it.member, &Value::Null);
        it
    }

    fn enter(&mut self, key: Option<&str>) {
        let all =
            |keyword: &str| self.around.iter().map(|&it| &it[keyword]).filter(|it| it.is_object()).collect::<Schemas>();
        let Some(key) = key else { return self.member = all("items") };
        let (names, fields): (Vec<_>, Schemas) = self.fields().filter(|field| field.0 == key).unzip();
        self.description = fields.iter().find_map(|&it| it["description"].as_str()).or(self.description);
        self.member = if fields.is_empty() { all("additionalProperties") } else { fields };
        self.path.push(names.first().unwrap_or(if self.member.is_empty() { &"?" } else { &"*" }));
    }

    /// The fields of the innermost object.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static Value)> {
        self.around.iter().filter_map(|&it| it["properties"].as_object()).flatten().map(|(key, it)| (key.as_str(), it))
    }

    pub fn is_required(&self, field: &str) -> bool {
        self.around.iter().filter_map(|it| it["required"].as_array()).flatten().any(|it| it == field)
    }

    /// The schema of the values, if the innermost object is a map.
    pub fn map_values(&self) -> Option<&'static Value> {
        self.around.iter().map(|&it| &it["additionalProperties"]).find(|it| it.is_object())
    }

    /// The field of a Pheno type that the cursor is in.
    pub fn pheno_field(&self) -> Option<&'static Field> {
        self.pheno?.1?.fields.iter().find(|field| Some(&field.name) == self.path.last())
    }

    /// The values that the schemas name for the member.
    pub fn values(&self) -> impl Iterator<Item = &'static Value> {
        let listed = self.member.iter().flat_map(|&it| [&it["enum"], &it["examples"]]).filter_map(Value::as_array);
        listed.flatten().chain(self.member.iter().filter_map(|&it| it.get("const")))
    }

    /// The start of a value for a schema, as a template.
    pub fn blank(&self, schema: &'static Value) -> String {
        let all = self.applying(&[schema], &Value::Null);
        let first = |keyword: &str| all.iter().find_map(|it| it.get(keyword));
        let kind = first("type").map(|it| it.get(0).unwrap_or(it)).and_then(Value::as_str);
        let bound = |keyword| first(keyword).and_then(Value::as_f64);
        match kind {
            _ if let Some(only) = first("const") => only.to_string(),
            _ if first("examples").is_some_and(|it| it[0].is_boolean()) => "«true»".to_owned(),
            Some("object") if first("required").is_some_and(|it| it[0] == "type") => r#"{ "type": "«»" }"#.to_owned(),
            Some("object") => "{«»}".to_owned(),
            Some("array") => "[«»]".to_owned(),
            Some("number") if bound("maximum") == Some(1.0) => "«0.5»".to_owned(),
            Some("number") => "«1»".to_owned(),
            _ => "\"«»\"".to_owned(),
        }
    }

    /// These schemas and those that they bring in for a value.
    fn applying(&self, schemas: &[&'static Value], value: &Value) -> Schemas {
        let (mut all, mut next) = (schemas.to_vec(), 0);
        while let Some(&schema) = all.get(next) {
            all.extend(schema["$ref"].as_str().and_then(|it| self.root.pointer(it.trim_start_matches('#'))));
            all.extend(schema["allOf"].as_array().into_iter().flatten());
            all.extend(schema.get("if").and_then(|test| schema.get(if passes(test, value) { "then" } else { "else" })));
            // An object in which nothing is written yet may still become a map of definitions.
            let is_undecided =
                value.as_object().is_some_and(|it| it.keys().all(|key| key == "schema" || key == "mods"));
            all.extend(schema.get("then").filter(|_| is_undecided && std::ptr::eq(schema, self.root)));
            next += 1;
        }
        all
    }
}

/// Knows as much of JSON Schema as our own `if`s use. A field that is tested must be there.
fn passes(test: &Value, value: &Value) -> bool {
    let listed = |keyword: &str| test[keyword].as_array().into_iter().flatten();
    (test["type"] != "object" || value.is_object())
        && (test["type"] != "array" || value.is_array())
        && test.get("const").is_none_or(|it| it == value)
        && (test.get("enum").is_none() || listed("enum").any(|it| it == value))
        && listed("required").filter_map(Value::as_str).all(|key| value.get(key).is_some())
        && test["properties"].as_object().into_iter().flatten().all(|(key, test)| passes(test, &value[key]))
}

fn schema(family: Family) -> &'static Value {
    const FAMILIES: usize = Family::AssetLang as usize + 1;
    static SCHEMAS: [OnceLock<Value>; FAMILIES] = [const { OnceLock::new() }; FAMILIES];
    SCHEMAS[family as usize].get_or_init(|| {
        let mut schema: Value = serde_json::from_str(&family.editor_schema()).unwrap_or_default();
        if family == Family::Subject {
            schema["properties"]["source"]["allOf"] = source_settings();
        }
        schema
    })
}

/// The loader does not check these, so its schema lacks them.
fn source_settings() -> Value {
    let each = SETTINGS_BY_SOURCE.as_object().into_iter().flatten().map(|(source, properties)| {
        let test = json!({ "properties": { "type": { "enum": [source, format!("townstead:{source}")] } } });
        json!({ "if": test, "then": { "properties": properties } })
    });
    each.collect()
}
