//! Placeholders, selectors and translations. Knows nothing of how a part was chosen.

mod joining;
mod mods_translations;
mod other_systems;
mod template;
mod translations;

pub use joining::{Joining, frame_key};
pub use mods_translations::{MODS_LANG_NAMESPACE, UnseenLangFile, replaces_mods_lang_file};
pub use other_systems::OtherSystems;
pub use template::{Placeholder, Selector, SlotValue, Template, capitalized};
pub use translations::{
    ENGLISH, Language, Lookup, Resolved, Translation, Translations, data_locale, locale_code, namespace_after,
};
