//! What a row looked like when it was exported. Sheets outlive releases, so every earlier form must still be read.

use std::fmt;

use super::Locale;
use crate::text::digest;

/// No older encoding has it, so a sheet that has been through one gives itself away.
const MARK: &str = " ✓ ";
/// How many cells a row has besides its English, its translation and its stamp.
pub(super) const OTHERS: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Stamp {
    pub locale: Locale,
    /// The digest of the English that the translator saw.
    pub english: u32,
    translation: u32,
    /// Of the key and each cell of context. The first release wrote none.
    others: Option<[u16; OTHERS]>,
}

/// A cell of the stamp column that is no stamp.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BadStamp {
    Garbled,
    Unreadable,
}

impl Stamp {
    pub fn new(locale: &Locale, english: &str, translation: &str, others: [&str; OTHERS]) -> Self {
        let others = Some(others.map(|cell| digest(cell) as u16));
        Self { locale: locale.clone(), english: digest(english), translation: digest(translation), others }
    }

    pub fn parse(cell: &str) -> Result<Self, BadStamp> {
        let read = || {
            let (locale, rest) = cell.split_once(char::is_whitespace)?;
            let (mark, digests) = rest.rsplit_once(char::is_whitespace)?;
            let digests = Vec::from_iter(digests.split('-'));
            let hex = |place: usize, digits| {
                u128::from_str_radix(digests.get(place).filter(|it| it.len() == digits)?, 16).ok()
            };
            let split = |all: u128| std::array::from_fn(|place| (all >> (16 * (OTHERS - 1 - place))) as u16);
            let others = match digests.len() {
                2 => None,
                3 => Some(split(hex(2, 4 * OTHERS)?)),
                _ => return None,
            };
            let (english, translation) = (hex(0, 8)? as u32, hex(1, 8)? as u32);
            Some((mark, Self { locale: locale.parse().ok()?, english, translation, others }))
        };
        let (mark, stamp) = read().ok_or(BadStamp::Unreadable)?;
        if mark.trim() == MARK.trim() { Ok(stamp) } else { Err(BadStamp::Garbled) }
    }

    pub fn had_english(&self, english: &str) -> bool {
        self.english == digest(english)
    }

    /// Whether one of the other cells had this text, as far as the stamp can tell.
    pub fn had_other(&self, place: usize, text: &str) -> bool {
        match (self.others, place) {
            (Some(others), _) => others[place] == digest(text) as u16,
            // The first release wrote the speaker and the placeholders in these forms.
            (None, 1) => text.contains(", as ") || text.starts_with("whoever ") || text.starts_with("nobody: "),
            (None, 2) => text.starts_with("{self} {other}") || text == "none",
            (None, _) => true,
        }
    }

    /// Empty text stands for no translation.
    pub fn had_translation(&self, translation: &str) -> bool {
        self.translation == digest(translation)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{MARK}{:08x}-{:08x}", self.locale.code(), self.english, self.translation)?;
        let Some(others) = self.others else { return Ok(()) };
        write!(out, "-{}", others.map(|digest| format!("{digest:04x}")).concat())
    }
}
