//! What a row looked like when it was exported. Sheets outlive releases, so the way it is made must not change.

use std::fmt;

use super::Locale;
use crate::catalog::stable_hash;

/// No older encoding has it, so a sheet that has been through one gives itself away.
const MARK: &str = " ✓ ";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Stamp {
    pub locale: Locale,
    english: u32,
    translation: u32,
}

/// A cell of the stamp column that is no stamp.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BadStamp {
    Garbled,
    Damaged,
}

/// Text without what spreadsheets change by themselves: the space around it, and the kind of line end.
pub(super) fn tidy(text: &str) -> String {
    text.trim().replace("\r\n", "\n")
}

fn digest(text: &str) -> u32 {
    let hash = stable_hash(&tidy(text));
    (hash ^ (hash >> 32)) as u32
}

impl Stamp {
    pub fn new(locale: &Locale, english: &str, translation: &str) -> Self {
        Self { locale: locale.clone(), english: digest(english), translation: digest(translation) }
    }

    pub fn parse(cell: &str) -> Result<Self, BadStamp> {
        let read = || {
            let (locale, rest) = cell.split_once(char::is_whitespace)?;
            let (mark, digests) = rest.rsplit_once(char::is_whitespace)?;
            let (english, translation) = digests.split_once('-').filter(|_| digests.len() == 17)?;
            let [english, translation] = [english, translation].map(|hex| u32::from_str_radix(hex, 16).ok());
            Some((mark, Self { locale: locale.parse().ok()?, english: english?, translation: translation? }))
        };
        let (mark, stamp) = read().ok_or(BadStamp::Damaged)?;
        if mark.trim() == MARK.trim() { Ok(stamp) } else { Err(BadStamp::Garbled) }
    }

    pub fn had_english(&self, english: &str) -> bool {
        self.english == digest(english)
    }

    /// Empty text stands for no translation.
    pub fn had_translation(&self, translation: &str) -> bool {
        self.translation == digest(translation)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{MARK}{:08x}-{:08x}", self.locale.code(), self.english, self.translation)
    }
}
