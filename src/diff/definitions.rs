//! What a version defines, in a form in which layout, spelling and the choice of file make no difference.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

use crate::catalog::{Part, PartId};
use crate::format::{Family, Placement, short_id};
use crate::project::Project;
use crate::source::{Dialect, FileId, MCMETA, Origin, SourceFile, parse};

/// The fields whose bare ids mean the mod's. In a topic or a tag they do not.
const ID_FIELDS: [&str; 14] = [
    "move",
    "slots",
    "pool",
    "voice",
    "subjects",
    "extends",
    "follow_up",
    "opens",
    "responds",
    "bridge_pool",
    "sequence",
    "type",
    "remark_move",
    "parent",
];
/// The lists whose order matters.
pub(super) const ORDERED: [&str; 7] = ["slots", "sequence", "symmetric", "values", "urgency", "path", "entries"];

/// What kind of thing a definition is, as a writer calls it.
pub(super) type Kind = &'static str;
pub(super) const LINE: Kind = "line";
pub(super) const EMPTY_PART: Kind = "empty part of the pool";
pub(super) const FRAME: Kind = "frame for the move";
pub(super) const TOPIC: Kind = "topic";
pub(super) const SUBJECT: Kind = "subject";
pub(super) const VOICE: Kind = "voice";

#[derive(Debug, Clone)]
pub(super) struct Definition {
    pub fields: Value,
    pub origin: Origin,
    pub part: Option<PartId>,
}

/// By kind and id. Frames and empty parts have no id of their own, so several can share one.
pub(super) type Definitions = BTreeMap<(Kind, String), Vec<Definition>>;

/// The base's are included only `with_base`, when the other version has the same one.
pub(super) fn definitions(project: &Project, with_base: bool) -> Definitions {
    let (catalog, sources, mut all) = (&project.catalog, &project.sources, Definitions::new());
    let counts = |file: FileId| sources.is_own(file) || with_base && sources.is_base(file);
    let lost: FxHashMap<_, _> = project.load_report.lost.iter().map(|it| (it.file, it.is_gated_off)).collect();
    let mut add = |kind, id: &str, fields, origin, part| {
        all.entry((kind, id.to_owned())).or_default().push(Definition { fields, origin, part });
    };
    let mut parsed = FxHashMap::default();
    for (id, file) in sources.files().filter(|(id, file)| counts(*id) && file.replaced_by.is_none()) {
        let placement = Placement::of(&file.path);
        let is_plain_lines = matches!(placement, Placement::File(Family::Line, _)) && !file.text.contains("mods");
        if is_plain_lines || matches!(placement, Placement::File(Family::Lang | Family::AssetLang, _)) {
            continue;
        }
        let Ok(value) = parse(&file.text, Dialect::Lenient).map(|it| it.value) else { continue };
        if let Some((kind, name, fields)) = whole_file(file, placement, &value, lost.get(&id).copied()) {
            add(kind, &name, fields, Origin::root(id), None);
        }
        parsed.insert(id, value);
    }
    let with_mods = |mut fields: Value, file: FileId| {
        fields["mods"] = parsed.get(&file).map_or(Value::Null, |it| it["mods"].clone());
        tidy(fields, "", true)
    };
    let frames = catalog.frames.iter().map(|it| (FRAME, catalog.moves[it.serves].id.as_str(), &it.origin));
    let moves = catalog.documents.moves.iter().map(|it| ("move", it.id.as_str(), &it.origin));
    let pairs = catalog.documents.pairs.iter().map(|it| ("pair", it.id.as_str(), &it.origin));
    for (kind, id, origin) in frames.chain(moves).chain(pairs) {
        let fields =
            parsed.get(&origin.file).and_then(|file| file.pointer(&origin.pointer)).filter(|it| it.is_object());
        fields.into_iter().for_each(|it| add(kind, id, with_mods(it.clone(), origin.file), origin.clone(), None));
    }
    // The plain lines of a group share their fields.
    let mut resolved = FxHashMap::default();
    for (id, part) in catalog.parts.entries().filter(|(_, part)| counts(part.file)) {
        let mut shared = catalog.origin(part);
        if !part.is_empty() && catalog.text_origin(part) == shared {
            shared.pointer.truncate(shared.pointer.rfind('/').unwrap_or_default());
        }
        let mut fields =
            resolved.entry(shared).or_insert_with(|| with_mods(part_fields(project, part), part.file)).clone();
        // A line is said only where its slots are filled, and the two speakers always are.
        let slots = part.text.iter().flat_map(|text| text.placeholders()).map(|it| it.slot.as_str());
        let needed = BTreeSet::from_iter(slots.filter(|slot| !["self", "other"].contains(slot)));
        if !needed.is_empty() {
            fields["placeholders"] = json!(needed);
        }
        let (kind, name) = if part.is_empty() { (EMPTY_PART, &catalog.pools[part.pool].id) } else { (LINE, &part.key) };
        add(kind, name, fields, Origin::root(part.file), Some(id));
    }
    all
}

/// `is_gated_off` is given for a file that did not load.
fn whole_file(
    file: &SourceFile,
    placement: Placement,
    value: &Value,
    is_gated_off: Option<bool>,
) -> Option<(Kind, String, Value)> {
    let mut fields = Value::Object(value.as_object()?.clone());
    let (kind, id) = match (placement, is_gated_off) {
        (_, Some(false)) | (Placement::Misnamed(..), _) => return None,
        (_, Some(true)) => ("file for other mods", file.path.clone()),
        (Placement::File(Family::Pool, id), _) => {
            return Some(("pool", id, tidy(json!({ "mods": value.get("mods")? }), "", true)));
        }
        (Placement::File(Family::Topic, id), _) => {
            let first = value["turns"].as_object().and_then(|turns| turns.keys().next());
            fields["start"] = value.get("start").cloned().unwrap_or_else(|| json!(first));
            return Some((TOPIC, id, tidy(fields, "", false)));
        }
        (Placement::File(Family::SubjectTag, id), _) => return Some(("subject tag", id, tidy(fields, "", false))),
        (Placement::File(Family::Subject, id), _) => (SUBJECT, id),
        (Placement::File(Family::Voice, id), _) => (VOICE, id),
        (Placement::File(Family::Encounter, id), _) => ("encounter", id),
        (Placement::File(Family::Building, id), _) => ("building", id),
        (Placement::File(Family::Culture, id), _) => ("culture", id),
        (Placement::File(Family::Venue, id), _) => ("venue", id),
        (Placement::File(Family::Descriptor, id), _) => ("relationship descriptor", id),
        (Placement::File(..), _) => return None,
        _ if file.path == MCMETA => {
            fields = json!({ "filter": value.get("filter"), "overlays": value.get("overlays") });
            fields.as_object().filter(|it| !it.values().all(Value::is_null))?;
            ("file", file.path.clone())
        }
        _ => ("file", file.path.clone()),
    };
    Some((kind, id, tidy(fields, "", true)))
}

fn part_fields(project: &Project, part: &Part) -> Value {
    let catalog = &project.catalog;
    let mut fields = serde_json::to_value(catalog.fields_in_force(part)).unwrap_or_default();
    if let Some(variants) = fields.get_mut("variants").map(Value::take).filter(|it| !it.is_null()) {
        fields["variant"] = variants;
    }
    fields["weight"] = part.weight.to_string().parse::<f64>().unwrap_or(1.0).into();
    (fields["pool"], fields["voice"]) = (json!(catalog.pools[part.pool].id), json!(catalog.voices[part.voice].id));
    fields
}

/// Gives one spelling to what the game reads alike. `field` is the key under which the value stands.
fn tidy(value: Value, field: &str, has_bare_ids: bool) -> Value {
    match value {
        Value::Number(number) => number
            .as_f64()
            .map_or(Value::Null, |it| if it.fract() == 0.0 && it.abs() < 1e15 { json!(it as i64) } else { json!(it) }),
        Value::String(id) if has_bare_ids && ID_FIELDS.contains(&field) && !id.starts_with("pheno:") => {
            short_id(&id).into()
        }
        Value::Array(items) => {
            let mut items: Vec<_> = items.into_iter().map(|item| tidy(item, field, has_bare_ids)).collect();
            if !ORDERED.contains(&field) {
                items.sort_by_cached_key(Value::to_string);
            }
            if let [only @ Value::String(_)] = &mut items[..] { only.take() } else { items.into() }
        }
        Value::Object(entries) => {
            let is_pheno = entries.contains_key("type");
            let is_unsaid = |key: &str, value: &Value| match (key, value) {
                (_, Value::Null) | ("schema" | "content_tags", _) => true,
                ("weight", _) => *value == 1,
                ("marked" | "simple" | "introduces" | "inverted", _) => *value == false,
                (_, Value::Array(items)) => items.is_empty() && !is_pheno,
                _ => false,
            };
            let entries = entries.into_iter().map(|(key, value)| {
                (tidy(value, &key, has_bare_ids && !is_pheno || key == "type" && field == "source"), key)
            });
            let mut entries: Map<_, _> =
                entries.filter(|(value, key)| !is_unsaid(key, value)).map(|(value, key)| (key, value)).collect();
            entries.sort_keys();
            entries.into()
        }
        plain => plain,
    }
}
