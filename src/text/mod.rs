//! Placeholders, selectors and translations. Knows nothing of how a part was chosen.

mod joining;
mod template;
mod translations;

pub use joining::{Joining, frame_key};
pub use template::{Placeholder, Selector, SlotValue, Template, capitalized};
pub use translations::{ENGLISH, Language, Translation, Translations, locale_code};
