//! Minecraft's `namespace:path` ids.

/// The namespace of a bare id in most files.
pub const DEFAULT_NAMESPACE: &str = "townstead";
/// The namespace of a bare id in topics, tags and biome tags.
pub const MINECRAFT: &str = "minecraft";

/// The id with `namespace` put in front, unless it has one.
pub fn qualify(id: &str, namespace: &str) -> String {
    if id.contains(':') { id.to_owned() } else { [namespace, ":", id].concat() }
}

/// An id as a line or frame file may spell it: the mod's own need no namespace.
pub fn short_id(id: &str) -> &str {
    id.strip_prefix("townstead:").unwrap_or(id)
}

/// What stands after the namespace.
pub fn id_path(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, path)| path)
}

/// What stands before the path; empty for a bare id.
pub fn id_namespace(id: &str) -> &str {
    id.split_once(':').map_or("", |(namespace, _)| namespace)
}

/// Whether Minecraft accepts this as an id, bare or not.
pub fn is_valid_id(id: &str) -> bool {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'.' | b'-');
    id_namespace(id).bytes().all(plain) && id_path(id).bytes().all(|byte| plain(byte) || byte == b'/')
}

/// What a user means by an id: the one that the game would take, or else the first with that path in any namespace.
pub fn find_typed_id<'i, T>(typed: &str, known: impl Iterator<Item = (T, &'i str)>) -> Option<T> {
    let full = qualify(typed, DEFAULT_NAMESPACE);
    let matching = known.filter(|&(_, id)| id == full || id_path(id) == typed);
    matching.min_by_key(|&(_, id)| id != full).map(|(found, _)| found)
}
