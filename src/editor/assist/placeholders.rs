//! The placeholders and selectors that work in the text at the cursor.

use std::ops::Range;

use super::help::{Help, Offer, offers};
use super::slots::Slot;
use super::{Site, words};
use crate::catalog::{Sym, word};
use crate::format::Family;
use crate::lint::{KeyUse, LangKeys, check_translation};
use crate::text::Template;

pub struct Placeholder {
    /// What follows the brace, up to any colon.
    pub name: String,
    /// The rest of a selector, as a template.
    pub options: &'static str,
    pub help: Help,
}

/// A fact that a selector can choose by.
struct Fact {
    name: &'static str,
    options: &'static str,
    help: &'static str,
    values: &'static [(&'static str, &'static str)],
}

const GENDER: Fact = Fact {
    name: "gender",
    options: ":f=«she»|m=«he»|*=«they»",
    help: "Chooses words by this person's gender. Write the words after `f=`, `m=`, and `*=` for anyone else.",
    values: &[
        ("f", "The words for a woman or a girl."),
        ("m", "The words for a man or a boy."),
        ("n", "The words for someone who is neither."),
    ],
};

const NUMBER: Fact = Fact {
    name: "number",
    options: ":plural=«are»|*=«is»",
    help: "Chooses words by whether the name is a plural, as in \"the plains are\" and \"the desert is\".",
    values: &[
        ("singular", "The words for a name like \"the desert\"."),
        ("plural", "The words for a name like \"the plains\"."),
    ],
};

impl Site<'_> {
    /// Whether the cursor is in a text that the game may fill in.
    pub(super) fn is_in_text(&self) -> bool {
        let is_translation = self.family == Family::Lang && self.expected.path == ["*"];
        (self.is_on_line() || is_translation) && !self.cursor.is_key && self.cursor.token.quote.is_some()
    }

    /// From the last brace before `offset`, if that is still open there, to the end of the name after it.
    pub(super) fn placeholder_name(&self, offset: usize) -> Option<Range<usize>> {
        let content = &self.cursor.token.content;
        let before = self.text.get(content.start..offset.min(content.end))?;
        let open = content.start + before.rfind('{').filter(|&open| !before[open..].contains('}'))?;
        let inside = &self.text[open + 1..content.end];
        Some(
            open..open
                + 1
                + inside.find(|it: char| !it.is_alphanumeric() && !"_.".contains(it)).unwrap_or(inside.len()),
        )
    }

    pub(super) fn placeholders(&self) -> Vec<Placeholder> {
        let context = self.analysis.map(|analysis| &analysis.context);
        let (mut english, mut slots) = (None, Vec::from(["self", "other"].map(speaker)));
        if self.family == Family::Lang {
            let Some((context, key)) = context.zip(self.cursor.key(0)) else { return Vec::new() };
            english = context.catalog.part_by_key(key).and_then(|part| context.catalog.parts[part].text.clone());
            if english.is_none() && LangKeys::new(context).use_of(key) != Some(KeyUse::UnlistedPart) {
                return Vec::new();
            }
            english.get_or_insert_with(|| Template::parse(""));
        }
        if let Some(context) = context {
            slots.extend(self.slots(context));
            slots.extend((word::SELF_DEMONYM.0..=word::HOME_DEMONYM_ADJ.0).map(|it| demonym(context.name(Sym(it)))));
        }
        let plain =
            slots.iter().map(|slot| Placeholder { name: slot.name.to_owned(), options: "", help: slot.help.clone() });
        let selectors = slots.iter().map(|slot| {
            let fact = if slot.is_person { GENDER } else { NUMBER };
            Placeholder {
                name: format!("{}.{}", slot.name, fact.name),
                options: fact.options,
                help: Help::new(fact.help),
            }
        });
        let is_sound = |it: &Placeholder| {
            check_translation(english.as_ref(), &format!("{{{}{}}}", it.name, it.options)).is_empty()
        };
        plain.chain(selectors).filter(is_sound).collect()
    }
}

/// What can stand before an `=` in a selector such as `other.gender`.
pub fn option_values(selector: &str) -> Vec<Offer> {
    let fact = [GENDER, NUMBER].into_iter().find(|fact| selector.rsplit('.').next() == Some(fact.name));
    let Some(fact) = fact else { return Vec::new() };
    let values = fact.values.iter().map(|&(value, help)| Offer::new(value, Help::new(help)));
    values.chain(offers(["*"], "The words for every other case.")).collect()
}

fn speaker(name: &str) -> Slot<'_> {
    Slot { name, is_person: true, help: Help::new(words::meaning("slot", name).unwrap_or_default()) }
}

fn demonym(name: &str) -> Slot<'_> {
    let (whose, form) = name.split_once("_demonym").unwrap_or_default();
    let culture = match whose {
        "self" => "the speaker's culture",
        "other" => "the listener's culture",
        _ => "the village's main culture",
    };
    let what = match form {
        "" => format!("What one person of {culture} is called, like \"Dane\"."),
        "_plural" => format!("What the people of {culture} are called, like \"Danes\"."),
        _ => format!("The adjective for {culture}, like \"Danish\"."),
    };
    let help = Help::new(format!("{what} The line is said only if that culture has a `demonym`."));
    Slot { name, is_person: form.is_empty(), help }
}
