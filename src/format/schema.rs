//! Each family's JSON Schema, generated from its declaration.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::family::*;
use super::{Family, shape};

impl Family {
    /// The schema by which its files are judged, here and in an editor.
    pub fn json_schema(self) -> Value {
        let mut schema = match self {
            Self::Line => generate::<LineFile>(),
            Self::Pool => generate::<PoolFile>(),
            Self::Frame => generate::<FrameFile>(),
            Self::Voice => generate::<VoiceFile>(),
            Self::Topic => generate::<TopicFile>(),
            Self::Move => generate::<MoveEntry>(),
            Self::Pair => generate::<PairEntry>(),
            Self::Subject => generate::<SubjectFile>(),
            Self::Encounter => generate::<EncounterFile>(),
            Self::SubjectTag => generate::<TagFile>(),
            Self::Building => generate::<BuildingFile>(),
            Self::Culture => generate::<CultureFile>(),
            Self::Venue => generate::<VenueFile>(),
            Self::Descriptor => generate::<DescriptorFile>(),
            Self::Lang | Self::AssetLang => generate::<LangFile>(),
        };
        schema["title"] = self.folder().into();
        match self.schema_id() {
            Some(id) => self.add_header(&mut schema, &id),
            None if schema.get("properties").is_some() => schema["additionalProperties"] = true.into(),
            None => {}
        }
        if self == Self::Culture {
            schema["properties"]["demonym"]["additionalProperties"] = true.into();
        }
        schema
    }

    /// The name of its schema's file, less `.json`.
    pub fn schema_name(self) -> &'static str {
        if self == Self::SubjectTag { "conversation_subject_tag" } else { self.folder() }
    }

    /// Its schema, as a file holds it.
    pub fn schema_text(self) -> &'static str {
        // Reading the generated files is quicker than generating them again, and keeps the generator out of the binary.
        static SCHEMAS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/schemas");
        SCHEMAS.get_file(format!("{}.json", self.schema_name())).and_then(|file| file.contents_utf8()).unwrap_or("")
    }

    /// Adds `schema` and `mods`, and the form that holds a map of definitions.
    fn add_header(self, schema: &mut Value, id: &str) {
        let entry = json!({ "type": "object", "properties": schema["properties"], "additionalProperties": false });
        let mut header = json!({ "schema": { "description": "The kind of file.", "const": id, "errorMessage": format!("\"{id}\"") } });
        if self.takes_mods() {
            header["mods"] = json!({ "description": "The mods that must be installed for this file to load: an id, a list, or an object with all, any, not, mod, namespace, minecraft or block." });
        }
        for (key, property) in header.as_object().into_iter().flatten() {
            schema["properties"][key] = property.clone();
        }
        let required = schema["required"].as_array().into_iter().flatten().cloned();
        schema["required"] = [json!("schema")].into_iter().chain(required).collect();
        let (Some(key), Some(root)) = (self.map_key(), schema.as_object_mut()) else { return };
        let single = json!({ "properties": root.shift_remove("properties"), "additionalProperties": root.shift_remove("additionalProperties") });
        header[key] = json!({ "description": "Several definitions, by name.", "type": "object", "propertyNames": shape::id_keys(), "additionalProperties": entry });
        root.extend(
            [("if", json!({ "required": [key] })), ("then", json!({ "properties": header })), ("else", single)]
                .map(|(key, it)| (key.to_owned(), it)),
        );
    }
}

fn generate<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.with_transform(RecursiveTransform(tighten)).into_generator().into_root_schema_for::<T>().into()
}

/// The game refuses `null`, and any field that it does not know.
fn tighten(schema: &mut Schema) {
    let Some(object) = schema.as_object_mut() else { return };
    object.shift_remove("default");
    object.shift_remove("format");
    if let Some(Value::Array(branches)) = object.get_mut("anyOf")
        && branches.last().is_some_and(|last| last["type"] == "null")
        && let Value::Object(inner) = branches.swap_remove(0)
    {
        object.shift_remove("anyOf");
        inner.into_iter().for_each(|(key, value)| _ = object.entry(key).or_insert(value));
    }
    for key in ["type", "enum"] {
        if let Some(Value::Array(allowed)) = object.get_mut(key) {
            allowed.retain(|each| !each.is_null() && each != "null");
        }
    }
    if object.contains_key("properties") {
        object.entry("additionalProperties").or_insert(false.into());
    }
}
