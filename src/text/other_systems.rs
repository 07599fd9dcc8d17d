//! The lang keys of the mod's other dialogue systems, such as palettes and work feedback, which share our lang files.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::ENGLISH;
use crate::source::{SourceFile, Sources, game_path};

/// Tells which keys the game may use although no part has them.
pub struct OtherSystems<'s> {
    sources: &'s Sources,
    named: OnceCell<FxHashSet<&'s str>>,
}

impl<'s> OtherSystems<'s> {
    pub fn new(sources: &'s Sources) -> Self {
        Self { sources, named: OnceCell::new() }
    }

    /// Whether a key has the shape of one of theirs, or some file names it.
    pub fn may_use(&self, key: &str) -> bool {
        let is_number = |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
        key.rsplit_once('/').is_some_and(|(_, variant)| is_number(variant))
            || ["dialogue.chat.", "townstead_voice."].iter().any(|start| key.starts_with(start))
            || self.named.get_or_init(|| self.dotted_texts()).contains(key)
    }

    /// Most of a jar's files are not read, so the base's English stands for the keys that they name.
    fn dotted_texts(&self) -> FxHashSet<&'s str> {
        let sources = self.sources;
        let naming = sources.files().filter(|&(id, file)| {
            let is_read = sources.versions_reading(id).contains(&true);
            is_read && (!is_lang_file(file) || sources.is_base(id) && file.path.contains(ENGLISH))
        });
        let texts = naming.flat_map(|(_, file)| file.text.split(['"', '\'']));
        texts.filter(|text| text.contains('.') && !text.contains(' ')).collect()
    }
}

/// One with a slip in its name or folder counts too.
fn is_lang_file(file: &SourceFile) -> bool {
    let is_lang =
        |step: &str| ["lang", "langs", "language", "languages"].iter().any(|it| step.eq_ignore_ascii_case(it));
    game_path(&file.path).split('/').take(3).enumerate().any(|(depth, step)| depth != 1 && is_lang(step))
}
