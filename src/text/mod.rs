//! Placeholders, selectors and translations. Knows nothing of how a part was chosen.

mod garbled;
mod hash;
mod joining;
mod locales;
mod mods_translations;
mod other_systems;
mod record;
mod template;
mod translations;

pub use garbled::Garbled;
pub use hash::stable_hash;
pub use joining::{Joining, frame_key};
pub use locales::{is_minecraft_locale, language_of, locale_meant, locale_spelt};
pub use mods_translations::{MODS_LANG_NAMESPACE, UnseenLangFile, replaces_mods_lang_file};
pub use other_systems::OtherSystems;
pub use record::{MadeFrom, Progress, TranslationRecord, digest, is_copy, tidy};
pub use template::{Placeholder, Selector, SlotValue, Template, capitalized};
pub use translations::{
    ENGLISH, Language, Lookup, Resolved, Translation, Translations, data_locale, locale_code, namespace_after,
};
