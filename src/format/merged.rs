//! The game judges a part's fields after inheritance, so a bad value matters only where a part inherits it.

use serde_json::Value;

use crate::source::Origin;

/// The keys of a line or pool file that are not inherited.
const STRUCTURE: [&str; 7] = ["schema", "mods", "pool", "voice", "lines", "groups", "empty"];

/// If the origin is within an inheritable field of a pool file, line file or group: that parent's pointer, and the field.
pub(super) fn inherited_field(origin: &Origin) -> Option<(String, String)> {
    let (mut parent, mut steps) = (String::new(), origin.steps());
    loop {
        let step = steps.next()?;
        if step != "groups" {
            return (!STRUCTURE.contains(&&*step)).then(|| (parent, step.into_owned()));
        }
        parent = format!("{parent}/groups/{}", steps.next()?);
    }
}

/// Whether a group takes a field from around it, rather than overriding it, and has a part that ends up with it.
pub(super) fn inherits(group: &Value, field: &str) -> bool {
    !overrides(group, field) && reaches_a_part(group, field)
}

/// Whether one of a group's parts ends up with the group's value of a field.
pub(super) fn reaches_a_part(group: &Value, field: &str) -> bool {
    let mut lines = group["lines"].as_object().into_iter().flat_map(|lines| lines.values());
    let mut groups = group["groups"].as_array().into_iter().flatten();
    group.get("empty").is_some()
        || lines.any(|line| !overrides(line, field))
        || groups.any(|inner| inherits(inner, field))
}

fn overrides(parent: &Value, field: &str) -> bool {
    match field {
        "state" | "requires" => false,
        "variant" | "variants" => parent.get("variant").or(parent.get("variants")).is_some(),
        _ => parent.get(field).is_some(),
    }
}
