//! What is known of the mod's own translations when the built-in base, which has none, stands in for its jar.

use super::frame_key;
use crate::source::{Sources, game_path};

/// The namespace that holds them.
pub const MODS_LANG_NAMESPACE: &str = "townstead_dialogue";
const LOCALES: [&str; 3] = ["fr_fr", "ru_ru", "zh_cn"];
const MOBS: [&str; 3] = ["spider", "witch", "zombie"];
const BIOMES: [&str; 3] = ["dark_forest", "desert", "plains"];

/// The path of the mod's lang file for a locale, if it has one that we cannot see.
fn unseen_path(sources: &Sources, locale: &str) -> Option<String> {
    let is_unseen = sources.has_built_in_base() && LOCALES.contains(&locale);
    is_unseen.then(|| format!("data/{MODS_LANG_NAMESPACE}/lang/{locale}.json"))
}

/// Whether a file at this path takes the place of one of those.
pub fn replaces_mods_lang_file(sources: &Sources, path: &str) -> bool {
    LOCALES.iter().any(|locale| unseen_path(sources, locale).as_deref() == Some(game_path(path)))
}

/// One of the mod's lang files that the game reads, and that we cannot.
#[derive(Debug, Clone, Copy)]
pub struct UnseenLangFile {
    joins_without_spaces: bool,
}

impl UnseenLangFile {
    /// The one for this locale, unless a given pack replaces it or filters it out.
    pub fn of(sources: &Sources, locale: &str) -> Option<Self> {
        let path = unseen_path(sources, locale)?;
        let is_hidden = sources.given().iter().any(|pack| pack.mcmeta.hides(&path))
            || sources.files().any(|(_, file)| game_path(&file.path) == path);
        (!is_hidden).then_some(Self { joins_without_spaces: locale == "zh_cn" })
    }

    /// Whether it is known to have this key. It also translates some of the mod's parts, whose ids we do not know.
    pub fn has(self, key: &str) -> bool {
        let mob = key.strip_prefix("townstead.mob_name.minecraft.").map(|it| it.strip_suffix(".a").unwrap_or(it));
        mob.is_some_and(|mob| MOBS.contains(&mob))
            || key.strip_prefix("townstead.biome_phrase.minecraft.").is_some_and(|biome| BIOMES.contains(&biome))
            || self.joining(key).is_some()
    }

    /// Its pattern for this key, if that is a joining which it has.
    pub fn joining(self, key: &str) -> Option<String> {
        let parts = (1..=6).find(|&parts| self.joins_without_spaces && frame_key(parts) == key)?;
        Some((1..=parts).map(|position| format!("%{position}$s")).collect())
    }
}
