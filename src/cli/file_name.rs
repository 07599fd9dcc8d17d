//! The names that Windows does not allow a file to have.

/// Whether Windows would refuse this step of a path, or take it for a device or another file.
pub(super) fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let is_device = matches!(stem.as_str(), "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_device || name.ends_with(['.', ' ']) || name.contains(|it| it < ' ' || r#"<>:"|?*"#.contains(it))
}
