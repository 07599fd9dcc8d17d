//! What a writer is told about a name.

use std::borrow::Cow;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    /// Our own words, with code in backticks. They never hold a pack's text.
    pub sentence: Cow<'static, str>,
    /// Text from the packs that the sentence leads up to.
    pub quoted: Option<String>,
}

impl Help {
    pub(super) fn new(sentence: impl Into<Cow<'static, str>>) -> Self {
        Self { sentence: sentence.into(), quoted: None }
    }

    /// For a name with a `!` before it.
    pub(super) fn negated(self) -> Self {
        Self { sentence: format!("The `!` forbids this: {}", self.sentence).into(), ..self }
    }

    /// Goes on with `lead` and some text, unless that is empty.
    pub(super) fn quoting(self, lead: &str, text: impl Into<String>) -> Self {
        let text = text.into();
        if text.is_empty() {
            self
        } else {
            Self { sentence: format!("{} {lead}", self.sentence).into(), quoted: Some(text) }
        }
    }

    /// The same for the first few of some names.
    pub(super) fn listing<'n>(self, lead: &str, names: impl IntoIterator<Item = &'n str>) -> Self {
        const MOST: usize = 8;
        let (mut names, mut shown) = (names.into_iter(), Vec::new());
        while let Some(name) = names.next().filter(|_| shown.len() <= MOST) {
            if !shown.contains(&name) {
                shown.push(if shown.len() < MOST { name } else { "..." });
            }
        }
        self.quoting(lead, shown.join(", "))
    }
}

/// Something that can be written at a place.
#[derive(Debug, Clone)]
pub(super) struct Offer {
    pub name: String,
    pub help: Help,
}

impl Offer {
    pub fn new(name: impl Into<String>, help: Help) -> Self {
        Self { name: name.into(), help }
    }
}

/// Names that share their help.
pub(super) fn offers(names: impl IntoIterator<Item = impl Into<String>>, sentence: &'static str) -> Vec<Offer> {
    names.into_iter().map(|name| Offer::new(name, Help::new(sentence))).collect()
}
