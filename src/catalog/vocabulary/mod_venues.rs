//! The mod's venues, which the built-in base lists, for use with any base.

use std::sync::LazyLock;

use crate::format::family::VenueFile;

/// One of the mod's venues.
#[derive(Debug)]
pub struct ModVenue {
    pub id: String,
    pub amenities: Vec<String>,
    pub tags: Vec<String>,
}

/// In order of id.
pub static MOD_VENUES: LazyLock<Vec<ModVenue>> = LazyLock::new(|| {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/base/data/townstead/hangout_venue");
    let venues = FILES.files().filter_map(|file| {
        let VenueFile { amenities, tags } = serde_json::from_slice(file.contents()).ok()?;
        let id = format!("townstead:{}", file.path().file_stem()?.to_str()?);
        Some(ModVenue { id, amenities: amenities?.0, tags: tags?.0 })
    });
    let mut venues: Vec<_> = venues.collect();
    venues.sort_by(|one, other| one.id.cmp(&other.id));
    venues
});
