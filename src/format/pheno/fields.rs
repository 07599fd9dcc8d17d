//! Reading the fields of one object by their declaration.

use serde_json::{Map, Value};

use super::node::{Content, Entry, canonical};
use super::reader::is_in_game_namespace;
use super::{Arity, Field, Kind, Name, Operand, OtherWord, ProblemKind, Reader, Sort, Type};
use crate::format::{MINECRAFT, is_valid_id, qualify};
use crate::suggest::nearest;

/// An object that is being read.
pub(super) struct Object<'j> {
    pub map: &'j Map<String, Value>,
    pub pointer: &'j str,
    /// `None` for an object that is no node.
    pub sort: Option<Sort>,
    pub shorthands: bool,
    /// Its type is written in lower case, which most shorthands need.
    pub is_lower_case: bool,
}

impl Object<'_> {
    /// The keys that are written for a field. The first one counts.
    fn keys(&self, field: &Field) -> impl Iterator<Item = &'static str> {
        let shorthand = (self.shorthands && field.name == "condition").then_some("when");
        field.keys().chain(shorthand).filter(|&key| self.map.contains_key(key))
    }

    /// The key of the first of these fields that is written.
    fn first_key(&self, fields: &[Field], names: &[&str]) -> Option<&'static str> {
        fields.iter().filter(|field| names.contains(&field.name)).find_map(|field| self.keys(field).next())
    }

    /// A `when` that would stand for `condition`, if shorthands worked here.
    fn has_stray_when(&self, fields: &[Field]) -> bool {
        let lacks_condition = fields.iter().any(|field| field.name == "condition" && self.keys(field).next().is_none());
        lacks_condition && self.map.contains_key("when")
    }

    fn passes_shorthands_to(&self, field: &Field) -> bool {
        let reached = match self.sort {
            Some(Sort::Condition) => ["condition", "conditions", "value", "compare_to"],
            _ => ["entity_condition", "values", "then", "else"],
        };
        self.shorthands && reached.contains(&field.name)
    }

    fn takes_short_forms(&self) -> bool {
        self.shorthands && self.is_lower_case
    }
}

/// The game reads a number or a boolean as text too.
pub(super) fn spelling(json: &Value) -> Option<String> {
    match json {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(json.to_string()),
        _ => None,
    }
}

impl Reader {
    pub(super) fn fields_of(&mut self, declared: &'static Type, object: &Object) -> Vec<Entry> {
        let entries = self.fields(declared.name, declared.fields, object);
        let written =
            |names: &'static [&str]| names.iter().filter_map(|&name| object.first_key(declared.fields, &[name]));
        if !declared.needs_one_of.is_empty() && written(declared.needs_one_of).next().is_none() {
            self.missing(declared.name, declared.fields, declared.needs_one_of.to_vec(), object);
        }
        if let Some(second) = written(declared.takes_one_of).nth(1) {
            self.note_key(object.pointer, second, ProblemKind::Both(declared));
        }
        entries
    }

    fn missing(&mut self, owner: &'static str, declared: &[Field], fields: Vec<&'static str>, object: &Object) {
        if fields.contains(&"condition") && object.map.contains_key("when") {
            let longhand = "\"condition\"".to_owned();
            return self.note_key(object.pointer, "when", ProblemKind::Shorthand { longhand });
        }
        let is_unknown = |key: &&String| *key != "type" && !declared.iter().flat_map(Field::keys).any(|it| it == *key);
        let mut unknown = object.map.keys().filter(is_unknown);
        match unknown.find_map(|key| Some((key, nearest(key, fields.iter().copied())?))) {
            Some((key, meant)) => {
                let misspelt = Some((key.clone(), meant));
                self.note_key(object.pointer, key, ProblemKind::Missing { owner, fields, misspelt });
            }
            None => self.note(object.pointer, ProblemKind::Missing { owner, fields, misspelt: None }),
        }
    }

    fn fields(&mut self, owner: &'static str, fields: &'static [Field], object: &Object) -> Vec<Entry> {
        let (mut entries, mut switch) = (Vec::new(), None);
        for field in fields {
            let mut keys = object.keys(field);
            let key = keys.next();
            for (later, first) in keys.zip(key.into_iter().cycle()) {
                self.note_key(
                    object.pointer,
                    later,
                    ProblemKind::Overridden { key: later, by: format!("\"{first}\"") },
                );
            }
            let overrider = object.first_key(fields, field.overridden_by).map(|key| format!("\"{key}\""));
            let content = match key {
                _ if overrider.is_some() => None,
                Some(key) => self.content(field, &object.map[key], &format!("{}/{key}", object.pointer), object),
                None if field.is_required => {
                    self.missing(owner, fields, vec![field.name], object);
                    None
                }
                None => default(field),
            };
            if let Some(by) = overrider.or_else(|| switch.clone().filter(|_| field.switch.is_none())) {
                key.into_iter().for_each(|key| {
                    self.note_key(object.pointer, key, ProblemKind::Overridden { key, by: by.clone() })
                });
                continue;
            }
            if let Some(Content::Flag(flag)) = content
                && field.switch == Some(flag)
            {
                switch = Some(format!("\"{}\": {flag}", field.name));
            }
            entries.extend(content.map(|content| Entry { field, key, content }));
        }
        self.unknown_fields(owner, fields, object);
        entries
    }

    fn unknown_fields(&mut self, owner: &'static str, fields: &'static [Field], object: &Object) {
        let is_known = |key: &str| match key {
            "type" => object.sort.is_some(),
            "inverted" => object.sort == Some(Sort::Condition),
            "when" if object.has_stray_when(fields) => fields.iter().any(|it| it.name == "condition" && it.is_required),
            _ => fields.iter().any(|field| object.keys(field).any(|known| known == key)),
        };
        for key in object.map.keys().filter(|key| !is_known(key)) {
            self.note_key(object.pointer, key, ProblemKind::UnknownField { owner, key: key.clone(), fields });
        }
    }

    pub(super) fn content(
        &mut self,
        field: &'static Field,
        json: &Value,
        pointer: &str,
        object: &Object,
    ) -> Option<Content> {
        let items = self.items(field, json, pointer, object)?;
        let shorthands = object.passes_shorthands_to(field);
        let each = items.iter();
        match field.kind {
            Kind::Number | Kind::Whole | Kind::Chance | Kind::Ticks => {
                Some(Content::Numbers(each.filter_map(|(it, at)| self.number(field, it, at, object)).collect()))
            }
            Kind::Flag => self.flag(field, json, pointer).map(Content::Flag),
            Kind::Condition => {
                Some(Content::Conditions(each.filter_map(|(it, at)| self.condition(it, at, shorthands)).collect()))
            }
            Kind::Value => Some(Content::Values(each.filter_map(|(it, at)| self.value(it, at, shorthands)).collect())),
            Kind::Test(language) => self.test(json, pointer, language),
            Kind::Selector if is_selector(json) => Some(Content::Opaque(canonical(json.clone()))),
            Kind::Selector => self.wrong_json(field, pointer),
            Kind::Object(fields) => {
                let map = json.as_object().or_else(|| self.report(pointer, ProblemKind::NotAnObject(field)))?;
                self.fields(
                    field.name,
                    fields,
                    &Object { map, pointer, sort: None, shorthands: false, is_lower_case: true },
                );
                Some(Content::Opaque(canonical(json.clone())))
            }
            _ => {
                let is_known =
                    |json: &Value| json.as_str().is_some_and(|it| field.words().contains(&&*it.to_lowercase()));
                let has_known = items.iter().any(|(it, _)| is_known(it));
                Some(Content::Texts(each.filter_map(|(it, at)| self.text(field, it, at, has_known)).collect()))
            }
        }
    }

    /// Each item of a field, with its pointer.
    fn items<'j>(
        &mut self,
        field: &'static Field,
        json: &'j Value,
        pointer: &str,
        object: &Object,
    ) -> Option<Vec<(&'j Value, String)>> {
        let is_blank = json.as_str().is_some_and(|text| text.trim().is_empty());
        // A setting may well be compared with empty text.
        let needs_text = field.is_required && field.name != "equals";
        match (json, field.arity) {
            _ if is_blank && needs_text => self.report(pointer, ProblemKind::Empty(field)),
            (_, Arity::One) => Some(vec![(json, pointer.to_owned())]),
            (Value::Array(items), _) if items.is_empty() && field.refuses_empty_list => {
                self.report(pointer, ProblemKind::Empty(field))
            }
            (Value::Array(items), _) => {
                Some(items.iter().enumerate().map(|(index, item)| (item, format!("{pointer}/{index}"))).collect())
            }
            (_, Arity::List) | (Value::Null, _) => self.wrong_json(field, pointer),
            (_, Arity::ListOrShorthand) if !object.takes_short_forms() => {
                self.report(pointer, ProblemKind::Shorthand { longhand: "a list, in [ and ]".to_owned() })
            }
            _ => Some(vec![(json, pointer.to_owned())]),
        }
    }

    fn wrong_json<T>(&mut self, field: &'static Field, pointer: &str) -> Option<T> {
        let is_item = pointer.ends_with(|last: char| last.is_ascii_digit());
        self.report(pointer, ProblemKind::WrongJson { field, is_item })
    }

    fn number(&mut self, field: &'static Field, json: &Value, pointer: &str, object: &Object) -> Option<f64> {
        let short = json.as_str().and_then(|text| expand(field.kind, text));
        if let Some(number) = short.filter(|_| !object.takes_short_forms()) {
            return self.report(pointer, ProblemKind::Shorthand { longhand: number.to_string() });
        }
        let number = short.or(json.as_f64()).or_else(|| self.wrong_json(field, pointer))?;
        if matches!(field.kind, Kind::Chance) && number > 1.0 {
            self.note(pointer, ProblemKind::ChanceAboveOne(number));
        }
        Some(if matches!(field.kind, Kind::Whole | Kind::Ticks) { number.trunc() } else { number })
    }

    pub(super) fn flag(&mut self, field: &'static Field, json: &Value, pointer: &str) -> Option<bool> {
        let text = spelling(json).or_else(|| self.wrong_json(field, pointer))?.to_lowercase();
        if !["true", "false", "0", "no"].contains(&text.as_str()) {
            self.note(pointer, ProblemKind::FalseFlag(json.to_string()));
        }
        Some(text == "true")
    }

    /// `has_known` is whether any word of the same list is known.
    fn text(&mut self, field: &'static Field, json: &Value, pointer: &str, has_known: bool) -> Option<String> {
        let written = spelling(json).or_else(|| self.wrong_json(field, pointer))?;
        let text = if field.is_any_case { written.to_lowercase() } else { written.clone() };
        let takes_tags = matches!(field.kind, Kind::IdOrTag | Kind::Text);
        let (mark, id) = text.strip_prefix('#').filter(|_| takes_tags).map_or(("", &*text), |id| ("#", id));
        let read = field.namespace.map_or_else(|| text.clone(), |namespace| [mark, &qualify(id, namespace)].concat());
        let is_invalid = matches!(field.kind, Kind::Id | Kind::IdOrTag | Kind::Registered(_));
        if (is_invalid || field.namespace.is_some()) && !is_valid_id(id) {
            self.note(pointer, ProblemKind::MalformedId { field, text: written, is_invalid });
            // In a list it matches nothing; alone, it counts as not written.
            return (field.arity != Arity::One).then_some(read);
        }
        let effect = match field.kind {
            Kind::Word(words, _) if words.contains(&&*text) => None,
            Kind::Word(_, OtherWord::Skipped) if !has_known => Some(OtherWord::Invalid),
            Kind::Word(_, effect) => Some(effect),
            Kind::Target if !field.words().contains(&&*text) && !is_uuid(&text) => Some(OtherWord::Invalid),
            Kind::Registered(ids)
                if is_in_game_namespace(&read) && !ids.iter().any(|id| qualify(id, MINECRAFT) == read) =>
            {
                Some(OtherWord::Invalid)
            }
            _ => None,
        };
        if let Some(effect) = effect {
            self.note(pointer, ProblemKind::UnknownWord { field, word: written, effect });
            return if effect == OtherWord::MeansDefault { field.default.map(str::to_owned) } else { Some(read) };
        }
        self.names.extend(field.names.map(|of| Name { of, written, read: read.clone(), pointer: pointer.to_owned() }));
        Some(read)
    }
}

fn default(field: &Field) -> Option<Content> {
    let text = field.default?;
    Some(match field.kind {
        Kind::Number | Kind::Whole | Kind::Chance | Kind::Ticks => Content::Numbers(vec![text.parse().ok()?]),
        Kind::Value => Content::Values(vec![Operand::Number(text.parse().ok()?)]),
        Kind::Flag => Content::Flag(text == "true"),
        _ => Content::Texts(vec![text.to_owned()]),
    })
}

/// The number that a shorthand stands for.
fn expand(kind: Kind, text: &str) -> Option<f64> {
    let units: &[(&str, f64, f64)] = match kind {
        Kind::Chance => &[("%", 1.0, 100.0)],
        Kind::Ticks => &[("ms", 1.0, 50.0), ("s", 20.0, 1.0), ("t", 1.0, 1.0), ("", 1.0, 1.0)],
        _ => &[],
    };
    let text = text.trim().to_lowercase();
    let amount = |unit| text.strip_suffix(unit)?.trim().parse::<f64>().ok().filter(|amount| amount.is_finite());
    units.iter().find_map(|&(unit, times, over)| Some(amount(unit)? * times / over))
}

fn is_selector(json: &Value) -> bool {
    json.as_array().map_or(!json.is_null(), |items| items.iter().all(is_selector))
}

/// Java takes groups that are too short.
fn is_uuid(text: &str) -> bool {
    let is_hex = |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_hexdigit());
    text.len() <= 36 && text.split('-').count() == 5 && text.split('-').all(is_hex)
}
