//! The settings that the sources of subjects read. The game does not check them, and ignores any others.

use std::sync::LazyLock;

use serde_json::{Value, json};

/// By the short id of a source, the `properties` of a schema. `condition` is not here, as the Pheno reader judges it.
pub static SETTINGS_BY_SOURCE: LazyLock<Value> = LazyLock::new(|| {
    let event = json!({
        "variant": { "description": "A name for this kind of story. Lines ask for it in `variant`." },
        "valence": { "description": "Whether this is good or bad news.", "enum": ["positive", "negative", "neutral"] },
        "roles": {
            "description": "Gives each slot, such as `who`, the role in the event that fills it.",
            "type": "object",
            "additionalProperties": {},
        },
        "while_infected": {
            "description": "Write `true` to tell the story only while the people in it are still infected.",
            "examples": [true, false],
        },
    });
    let news = json!({
        "max_age_days": { "description": "Older stories are not told. The default is 14.", "type": "number" },
        "min_fidelity": {
            "description": "How sure of a story the speaker must be, from 0 to 1. The default is 0.",
            "type": "number",
            "maximum": 1,
        },
        "events": {
            "description": "The events that villagers tell each other about, by their full ids.",
            "type": "object",
            "additionalProperties": { "type": "object", "properties": event },
        },
    });
    let neighbour = json!({
        "state": { "description": "The state that the neighbour is in, such as `townstead_state:vampire`." },
        "group": { "description": "The group that the village may welcome. If it does, the variant is `welcomed`." },
    });
    let plain = ["general", "weather", "biome", "venue", "need", "company", "mob_sighting", "infection"];
    let with_settings = [("chronicle_account", news), ("aspect_neighbor", neighbour)];
    with_settings.into_iter().chain(plain.map(|source| (source, json!({})))).collect()
});
