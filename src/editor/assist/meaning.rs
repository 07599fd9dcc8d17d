//! What the field, value or placeholder at the cursor means.

use std::ops::Range;

use serde_json::Value;

use super::{Help, Site};
use crate::format::qualify;

#[derive(Debug)]
pub struct Meaning {
    pub span: Range<usize>,
    pub help: Help,
}

impl Site<'_> {
    /// Gives nothing on a line's id, or on its text outside a placeholder.
    pub fn meaning(&self) -> Option<Meaning> {
        let span = Some(self.cursor.token.span.clone()).filter(|span| span.contains(&self.offset))?;
        if self.is_in_text() {
            return self.of_placeholder();
        }
        let field = self.expected.fields().find(|field| self.cursor.is_key && field.0 == self.written());
        let help = match field {
            Some((name, schema)) => self.help_for_field(name, schema),
            None if self.is_on_line() || self.expected.path.contains(&"?") => return None,
            None => {
                self.of_pheno_type().or_else(|| self.of_name()).or_else(|| self.expected.description.map(Help::new))?
            }
        };
        Some(Meaning { span, help })
    }

    pub(super) fn help_for_field(&self, name: &str, schema: &'static Value) -> Help {
        match (schema["description"].as_str(), self.expected.pheno) {
            (Some(description), Some((_, Some(of)))) if name != "inverted" => {
                Help::new(format!("{description} `{}`: {}", of.name, of.help))
            }
            (Some(description), _) => Help::new(description),
            (None, Some(_)) => Help::new("The kind of Pheno test or value. It decides which other fields there are."),
            (None, None) if name == "translate" => Help::new("The key of the name in the lang files."),
            (None, None) => Help::new("The name, which is the same in every language."),
        }
    }

    fn of_placeholder(&self) -> Option<Meaning> {
        let name = self.placeholder_name(self.offset + usize::from(self.text[self.offset..].starts_with('{')))?;
        let length = self.text[name.start..self.cursor.token.content.end].find('}');
        let span = Some(name.start..length.map_or(name.end, |length| name.start + length + 1));
        let found = self.placeholders().into_iter().find(|it| it.name == self.text[name.start + 1..name.end])?;
        Some(Meaning { span: span.filter(|span| span.contains(&self.offset))?, help: found.help })
    }

    fn of_pheno_type(&self) -> Option<Help> {
        let (sort, _) = self.expected.pheno.filter(|_| self.expected.path.last() == Some(&"type"))?;
        let declared = sort.find(&self.written().to_lowercase()).filter(|_| self.expected.values().next().is_none())?;
        let never =
            declared.never.map(|why| format!(" It never holds in dialogue, because {why}.")).unwrap_or_default();
        let fields = declared.fields.iter().map(|field| field.name);
        Some(Help::new(format!("{}{never}", declared.help)).listing("Its fields are:", fields))
    }

    fn of_name(&self) -> Option<Help> {
        let choices = self.choices();
        let negated = self.written().strip_prefix('!').filter(|_| choices.can_negate);
        let mut name = negated.unwrap_or(self.written());
        if self.expected.path == ["frames", "slots"] {
            name = name.split_whitespace().next()?;
        }
        let (mark, id) = name.split_at(usize::from(name.starts_with('#')));
        let in_full = choices.namespace.map(|namespace| [mark, &qualify(id, namespace)].concat());
        let found = choices.offers.into_iter().find(|it| it.name == name || Some(&it.name) == in_full.as_ref())?;
        Some(if negated.is_some() { found.help.negated() } else { found.help })
    }
}
