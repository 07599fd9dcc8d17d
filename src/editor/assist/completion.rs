//! What can be written at the cursor, and the exact edit for each.

use std::ops::Range;

use super::cursor::strings;
use super::help::{Help, Offer};
use super::known::explained;
use super::placeholders::option_values;
use super::{Insertion, Site};
use crate::catalog::TWO_NAMED_PERSONALITIES;
use crate::format::{DEFAULT_NAMESPACE, Family, short_id};

/// A longer list is cut down to what fits the typed text.
pub(super) const MOST_ITEMS: usize = 300;

#[derive(Debug, Default)]
pub struct Completion {
    /// The likeliest first.
    pub items: Vec<Item>,
    /// Typing on may bring items that are not here.
    pub is_incomplete: bool,
    /// Where a comma must be added when an item is accepted.
    pub missing_comma: Option<usize>,
}

#[derive(Debug)]
pub struct Item {
    pub label: String,
    pub kind: ItemKind,
    pub help: Help,
    /// The bytes that it replaces. They are on one line, and have the cursor in them or at an end.
    pub span: Range<usize>,
    pub insertion: Insertion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    Field,
    Name,
    TranslationKey,
    Placeholder,
    Snippet,
}

impl Site<'_> {
    /// `trigger` is the character whose typing made the editor ask, if the writer did not.
    pub fn completion(&self, trigger: Option<char>) -> Completion {
        let token = &self.cursor.token;
        let is_inside = (token.content.start..=token.content.end).contains(&self.offset);
        // After a bracket or a colon, a list would only be in the way of the Enter key.
        if !is_inside || trigger.is_some() && token.quote.is_none() {
            return Completion::default();
        }
        let mut items = match () {
            () if self.is_in_text() => self.in_text(trigger.is_none()),
            () if self.cursor.is_key => self.keys(),
            () => self.values(),
        };
        let is_incomplete = items.len() > MOST_ITEMS;
        if is_incomplete {
            let start = items[0].span.start;
            self.keep_likeliest(&mut items, |item| &item.label, start, MOST_ITEMS);
        }
        Completion { items, is_incomplete, missing_comma: self.cursor.missing_comma }
    }

    /// Cuts a list down to the most that fit what was typed from `start` on. The name that stands there is kept.
    pub(super) fn keep_likeliest<T>(&self, list: &mut Vec<T>, label: fn(&T) -> &str, start: usize, most: usize) {
        let typed = self.text.get(start..self.offset).unwrap_or_default().to_lowercase();
        list.retain(|it| has_in_order(label(it), &typed));
        list.sort_by_cached_key(|it| (label(it) != self.written(), !label(it).contains(&typed)));
        list.truncate(most);
    }

    fn keys(&self) -> Vec<Item> {
        let (expected, others) = (&self.expected, self.cursor.others());
        let mut fields = Vec::<(&str, _)>::new();
        for field in expected.fields().filter(|field| others.get(field.0).is_none()) {
            if fields.iter().all(|it| it.0 != field.0) {
                fields.push(field);
            }
        }
        fields.sort_by_key(|field| !expected.is_required(field.0));
        let fields = fields.into_iter().map(|(name, schema)| {
            let offer = Offer::new(name, self.help_for_field(name, schema));
            self.key_item(offer, ItemKind::Field, |it| it.template(&expected.blank(schema)))
        });
        let blank = expected.map_values().map(|schema| expected.blank(schema)).unwrap_or_default();
        let mut offers = self.offers();
        offers.retain(|offer| others.get(&offer.name).is_none());
        let names = offers.into_iter().map(|offer| {
            if !matches!(self.family, Family::Lang | Family::AssetLang) {
                return self.key_item(offer, ItemKind::Name, |it| it.template(&blank));
            }
            let english = offer.help.quoted.clone().unwrap_or_default();
            self.key_item(offer, ItemKind::TranslationKey, |it| {
                it.plain("\"").stop(|it| it.escaped(&english)).plain("\"")
            })
        });
        fields.chain(names).chain(self.snippet_items()).collect()
    }

    /// A key, with the start of its value unless it has one.
    fn key_item(
        &self,
        Offer { name, help }: Offer,
        kind: ItemKind,
        value: impl FnOnce(Insertion) -> Insertion,
    ) -> Item {
        let token = &self.cursor.token;
        let key = self.opening().escaped(&name).plain(self.quote());
        let insertion = if self.cursor.has_colon { key } else { value(key.plain(": ")).plain(self.comma()) };
        Item { label: name, kind, help, span: token.content.start..token.span.end, insertion }
    }

    fn values(&self) -> Vec<Item> {
        let (token, written) = (&self.cursor.token, self.written());
        let typed = &written[..self.offset - token.content.start];
        let (mut span, mut offers) = (token.content.clone(), self.offers());
        if let Some(space) = written.find(' ').filter(|_| self.expected.path == ["frames", "slots"]) {
            if space < typed.len() {
                span.start += typed.rfind(' ').unwrap_or(space) + 1;
                offers =
                    explained("stance").into_iter().filter(|it| ["match", "oppose"].contains(&&*it.name)).collect();
            } else {
                span.end = span.start + space;
            }
        }
        offers.retain(|offer| {
            !self.cursor.others().is_array() || strings(self.cursor.others()).all(|it| it != offer.name)
        });
        let names = offers.into_iter().map(|Offer { name, help }| {
            let insertion = match self.other_name(&name) {
                Some(other) => self.opening().plain(&[&name, self.quote(), ", ", self.quote(), other].concat()),
                None => self.opening().escaped(&name),
            };
            let insertion = self.closed(insertion, span.end);
            Item { label: name, kind: ItemKind::Name, help, span: span.clone(), insertion }
        });
        let flags = self.expected.values().filter(|it| it.is_boolean() && token.quote.is_none()).map(|flag| {
            let (label, help) = (flag.to_string(), self.help_for_word(""));
            let insertion = self.colon().plain(&label).plain(self.comma());
            Item { label, kind: ItemKind::Name, help, span: span.clone(), insertion }
        });
        names.chain(flags).chain(self.snippet_items()).collect()
    }

    /// A personality's second name, if a list of personalities lacks it.
    fn other_name(&self, name: &str) -> Option<&'static str> {
        let list = self.cursor.others();
        let pair = TWO_NAMED_PERSONALITIES.into_iter().find(|pair| pair.contains(&name))?;
        let is_list = list.is_array() && matches!(self.expected.path.last(), Some(&("personalities" | "personality")));
        pair.into_iter().find(|&other| is_list && other != name && strings(list).all(|it| it != other))
    }

    /// The names for this place, spelt to go with what is typed.
    fn offers(&self) -> Vec<Offer> {
        let (mut choices, written) = (self.choices(), self.written());
        let is_short =
            choices.namespace == Some(DEFAULT_NAMESPACE) && !written.contains(':') && self.family != Family::Subject;
        for offer in &mut choices.offers {
            if is_short {
                offer.name = short_id(&offer.name).to_owned();
            }
            if choices.can_negate && written.starts_with('!') {
                offer.name.insert(0, '!');
                offer.help = offer.help.clone().negated();
            }
        }
        // The last check may have taken the half-typed name for a new one.
        let goes_on =
            |offer: &Offer| offer.name.strip_prefix(written).is_some_and(|it| it.starts_with(char::is_alphanumeric));
        if choices.is_open && choices.offers.iter().any(goes_on) {
            choices.offers.retain(|offer| offer.name != written);
        }
        choices.offers
    }

    fn snippet_items(&self) -> Vec<Item> {
        let token = &self.cursor.token;
        let fits = if self.cursor.is_key {
            !self.cursor.has_colon && token.quote != Some('\'')
        } else {
            token.quote.is_none()
        };
        let items = self.snippets().into_iter().filter(|_| fits).map(|snippet| {
            let template = &snippet.template[token.content.start - token.span.start..];
            let insertion = Insertion::default().template(template).plain(self.comma());
            let (help, span) = (Help::new(snippet.help), token.content.start..token.span.end);
            Item { label: snippet.label, kind: ItemKind::Snippet, help, span, insertion }
        });
        items.collect()
    }

    fn in_text(&self, was_asked_for: bool) -> Vec<Item> {
        let content = &self.cursor.token.content;
        let name = match self.placeholder_name(self.offset) {
            Some(name) if self.offset <= name.end => name,
            Some(name) if self.text[name.end..].starts_with(':') => return self.in_options(name),
            // Editors also ask at the first letter of each word, and prose needs no list.
            _ if was_asked_for
                && self.text[content.start..self.offset].chars().next_back().is_none_or(char::is_whitespace) =>
            {
                self.offset..self.offset
            }
            _ => return Vec::new(),
        };
        let after = if name.is_empty() { "" } else { &self.text[name.end..content.end] };
        // A form or the options are written already, so only the name changes.
        let goes_on = after.starts_with([':', '/']) && after.split('{').next().is_some_and(|it| it.contains('}'));
        // With no closing brace, the letters after the cursor are the next word of the line.
        let end = if goes_on || after.starts_with('}') { name.end + usize::from(!goes_on) } else { self.offset };
        let span = name.start..end;
        let fitting =
            self.placeholders().into_iter().filter(|it| !goes_on || it.options.is_empty() == after.starts_with('/'));
        let items = fitting.map(|it| {
            let start = Insertion::default().plain("{").escaped(&it.name);
            let insertion = self.closed(if goes_on { start } else { start.template(it.options).plain("}") }, span.end);
            Item {
                label: format!("{{{}}}", it.name),
                kind: ItemKind::Placeholder,
                help: it.help,
                span: span.clone(),
                insertion,
            }
        });
        items.collect()
    }

    /// Among the options of the selector with this name.
    fn in_options(&self, name: Range<usize>) -> Vec<Item> {
        let (typed, later) =
            (&self.text[name.end + 1..self.offset], &self.text[self.offset..self.cursor.token.content.end]);
        let value = typed.rsplit('|').next().unwrap_or_default();
        if value.contains('=') || !(later.is_empty() || later.starts_with(['|', '}'])) {
            return Vec::new();
        }
        let options = [typed, later.split('}').next().unwrap_or_default()].concat();
        let is_new =
            |offer: &Offer| options.split('|').filter_map(|it| it.split_once('=')).all(|it| it.0.trim() != offer.name);
        let items = option_values(&self.text[name]).into_iter().filter(is_new).map(|Offer { name, help }| {
            let option = Insertion::default().plain(&name).template(if later.is_empty() { "=«»}" } else { "=«»" });
            let (span, insertion) = (self.offset - value.len()..self.offset, self.closed(option, self.offset));
            Item { label: name, kind: ItemKind::Name, help, span, insertion }
        });
        items.collect()
    }

    fn quote(&self) -> &'static str {
        if self.cursor.token.quote == Some('\'') { "'" } else { "\"" }
    }

    fn comma(&self) -> &'static str {
        if self.cursor.needs_comma { "," } else { "" }
    }

    fn colon(&self) -> Insertion {
        Insertion::default().plain(if self.cursor.is_key || self.cursor.has_colon { "" } else { ": " })
    }

    /// What must come before a name, if no quote is typed yet.
    fn opening(&self) -> Insertion {
        if self.cursor.token.quote.is_some() { Insertion::default() } else { self.colon().plain("\"") }
    }

    /// Closes the string, if it is not closed and the insertion reaches its end.
    fn closed(&self, insertion: Insertion, end: usize) -> Insertion {
        let token = &self.cursor.token;
        if token.is_closed() || end < token.content.end {
            insertion
        } else {
            insertion.plain(self.quote()).plain(self.comma())
        }
    }
}

/// Whether the typed letters stand in a label in that order, which is how editors filter.
fn has_in_order(label: &str, typed: &str) -> bool {
    let mut letters = label.chars();
    typed.chars().all(|wanted| letters.any(|it| it.eq_ignore_ascii_case(&wanted)))
}
