//! `pack.mcmeta`: whether Minecraft takes it, and which files its `overlays` add and its `filter` hides.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use fancy_regex::{Captures, Regex, RegexBuilder};
use serde_json::Value;

use super::{Dialect, SyntaxError, parse};

/// Its path in a pack.
pub const MCMETA: &str = "pack.mcmeta";
/// The `pack_format` of data packs for Minecraft 1.20.1.
const OLD_FORMAT: i64 = 15;
/// The same for 1.21.1, the only one of the two that reads overlays and `supported_formats`.
const FORMAT: i64 = 48;
/// Steps for one match. A path is short, so only a runaway pattern needs more.
const BACKTRACKING: usize = 10_000;

/// What a `pack.mcmeta` says.
#[derive(Debug, Clone, Default)]
pub struct Mcmeta {
    pub errors: Vec<McmetaError>,
    /// Its `pack_format`, if neither version of the game takes that for its own.
    pub other_format: Option<i64>,
    /// It is meant for 1.20.1 too.
    pub is_for_old_game: bool,
    /// The folders of the overlays that apply, the lowest first.
    pub overlays: Vec<String>,
    /// The same with those for other versions of the game.
    pub all_overlays: Vec<String>,
    /// The filter's patterns for namespaces and for paths. `None` matches all.
    filter: [Vec<Option<Regex>>; 2],
}

/// Why Minecraft refuses a `pack.mcmeta`, or its filter.
#[derive(Debug, Clone)]
pub enum McmetaError {
    Syntax(SyntaxError),
    /// The field at this JSON pointer is missing or wrong.
    Field(String, McmetaField),
}

/// The fields that Minecraft can refuse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum McmetaField {
    Pack,
    PackFormat,
    Description,
    /// It is there, but is no text component.
    DescriptionText,
    Overlays,
    OverlayDirectory,
    OverlayFormats,
    Filter,
    FilterPattern,
}

/// A file's path as the game sees it: without the folder of its overlay, if it is in one.
pub fn game_path(path: &str) -> &str {
    let is_top = |path: &str| path.starts_with("data/") || path.starts_with("assets/");
    path.split_once('/').map(|(_, rest)| rest).filter(|rest| !is_top(path) && is_top(rest)).unwrap_or(path)
}

impl Mcmeta {
    pub fn parse(text: &str) -> Self {
        let mut mcmeta = Self::default();
        match parse(text, Dialect::Strict) {
            Ok(parsed) => {
                mcmeta.read_pack(&parsed.value["pack"]);
                parsed.value.get("overlays").into_iter().for_each(|it| mcmeta.read_overlays(&it["entries"]));
                parsed.value.get("filter").into_iter().for_each(|it| mcmeta.read_filter(&it["block"]));
            }
            Err(error) => mcmeta.errors.push(McmetaError::Syntax(error)),
        }
        mcmeta
    }

    /// How high a file lies in its pack: 0 outside the overlays, and `None` in a folder that is no overlay in use.
    pub fn layer(&self, path: &str) -> Option<usize> {
        match path[..path.len() - game_path(path).len()].strip_suffix('/') {
            Some(folder) => Some(self.overlays.iter().rposition(|overlay| overlay == folder)? + 1),
            None => Some(0),
        }
    }

    pub fn has_filter(&self) -> bool {
        !self.filter[0].is_empty()
    }

    /// Whether the filter hides this file of a pack below. The namespace and the path need not match in one entry.
    pub fn hides(&self, path: &str) -> bool {
        let matches = |patterns: &[Option<Regex>], text: &str| {
            patterns.iter().any(|pattern| pattern.as_ref().is_none_or(|it| it.is_match(text).unwrap_or(false)))
        };
        let id = path.strip_prefix("data/").and_then(|rest| rest.split_once('/'));
        id.is_some_and(|(namespace, path)| matches(&self.filter[0], namespace) && matches(&self.filter[1], path))
    }

    fn require<T>(&mut self, value: Option<T>, pointer: &str, field: McmetaField) -> Option<T> {
        self.errors.extend(value.is_none().then(|| McmetaError::Field(pointer.to_owned(), field)));
        value
    }

    fn read_pack(&mut self, pack: &Value) -> Option<()> {
        self.require(pack.as_object(), "/pack", McmetaField::Pack)?;
        let description = pack.get("description").filter(|it| !it.is_null());
        self.require(description, "/pack/description", McmetaField::Description);
        let is_text = description.is_none_or(is_text_component);
        self.require(is_text.then_some(()), "/pack/description", McmetaField::DescriptionText);
        let format = self.require(whole(&pack["pack_format"]), "/pack/pack_format", McmetaField::PackFormat)?;
        // The game ignores a range that leaves out the pack's own number.
        let supported = range(&pack["supported_formats"]).filter(|it| it.contains(&format)).unwrap_or(format..=format);
        self.is_for_old_game = supported.contains(&OLD_FORMAT);
        self.other_format = Some(format).filter(|_| format != OLD_FORMAT && !supported.contains(&FORMAT));
        Some(())
    }

    fn read_overlays(&mut self, entries: &Value) {
        let entries = self.require(entries.as_array(), "/overlays/entries", McmetaField::Overlays);
        let is_name = |name: &&str| {
            !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
        };
        for (index, entry) in entries.into_iter().flatten().enumerate() {
            let at = |key: &str| format!("/overlays/entries/{index}/{key}");
            let name = entry["directory"].as_str().filter(is_name);
            let name = self.require(name, &at("directory"), McmetaField::OverlayDirectory);
            let formats = self.require(range(&entry["formats"]), &at("formats"), McmetaField::OverlayFormats);
            self.all_overlays.extend(name.map(str::to_owned));
            self.overlays.extend(name.filter(|_| formats.is_some_and(|it| it.contains(&FORMAT))).map(str::to_owned));
        }
    }

    fn read_filter(&mut self, block: &Value) {
        let errors_before = self.errors.len();
        let entries = block.as_array().filter(|entries| entries.iter().all(Value::is_object));
        let compile = |text: &str| RegexBuilder::new(text).backtrack_limit(BACKTRACKING).build().ok();
        for (index, entry) in
            self.require(entries, "/filter/block", McmetaField::Filter).into_iter().flatten().enumerate()
        {
            for (side, key) in ["namespace", "path"].into_iter().enumerate() {
                let pointer = format!("/filter/block/{index}/{key}");
                let pattern = entry.get(key).and_then(|pattern| {
                    self.require(pattern.as_str().and_then(compile), &pointer, McmetaField::FilterPattern)
                });
                self.filter[side].push(pattern);
            }
        }
        if self.errors.len() > errors_before {
            self.filter = Default::default();
        }
    }
}

/// The text after Gradle or Maven has filled in `${name}`, `$name` and `@name@`. Each becomes a number of the same
/// length, which is right in any field, and moves nothing.
pub(super) fn as_built(text: &str) -> Cow<'_, str> {
    let pattern =
        text.contains(['$', '@']).then(|| Regex::new(r"\$\{[^}\n]+\}|\$[A-Za-z0-9_]{3,}|@[A-Za-z0-9_.-]{2,}@"));
    let number = |found: &Captures<str>| format!("{FORMAT}.{}", "0".repeat(found[0].len() - 3));
    pattern.and_then(Result::ok).map_or(text.into(), |pattern| pattern.replace_all(text, number))
}

/// False only for what both versions refuse. 1.20.1 takes a number for a text.
fn is_text_component(value: &Value) -> bool {
    match value {
        Value::Array(items) => !items.is_empty() && items.iter().all(is_text_component),
        Value::Object(fields) => {
            ["text", "translate", "score", "selector", "keybind", "nbt"].iter().any(|key| fields.contains_key(*key))
                && fields.get("extra").is_none_or(|it| it.is_null() || it.is_array() && is_text_component(it))
        }
        _ => !value.is_null(),
    }
}

fn whole(value: &Value) -> Option<i64> {
    value.as_f64().map(|number| number as i64)
}

fn range(value: &Value) -> Option<RangeInclusive<i64>> {
    let (low, high) = match value {
        Value::Array(ends) if ends.len() == 2 => (&ends[0], &ends[1]),
        Value::Object(_) => (&value["min_inclusive"], &value["max_inclusive"]),
        _ => (value, value),
    };
    Some(whole(low)?..=whole(high)?).filter(|range| !range.is_empty())
}
