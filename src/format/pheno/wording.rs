//! What a field accepts, in the words that messages, editors and the manual share.

use super::{Arity, Field, Kind};

impl Field {
    /// Finishes the sentence "It must be ...".
    pub fn accepts(&self) -> String {
        let item = self.item_accepts();
        match self.arity {
            Arity::One => item,
            Arity::OneOrMore => format!("{item}, or a list of these"),
            Arity::List | Arity::ListOrShorthand => format!("a list, where each item is {item}"),
        }
    }

    /// The same for one item of its list.
    pub fn item_accepts(&self) -> String {
        match self.kind {
            Kind::Number => "a number".to_owned(),
            Kind::Whole => "a whole number".to_owned(),
            Kind::Chance => "a number from 0 to 1, or text such as \"25%\"".to_owned(),
            Kind::Ticks => "a number of ticks, or text such as \"30s\", \"600t\" or \"500ms\"".to_owned(),
            Kind::Flag => "true or false".to_owned(),
            Kind::Text if self.namespace.is_none() => "text".to_owned(),
            Kind::Text | Kind::Id => "an id".to_owned(),
            Kind::IdOrTag => "an id or a #tag".to_owned(),
            Kind::Registered(_) => "an id that the game has".to_owned(),
            Kind::Word(words, _) => format!("one of {}", words.join(", ")),
            Kind::Target => format!("{} or a UUID", self.words().join(", ")),
            Kind::Condition => "a condition".to_owned(),
            Kind::Value => "a number or a value".to_owned(),
            Kind::Test(language) => format!("an object that is a Pheno {}", language.noun()),
            Kind::Selector => "a selector: text, an object or a list".to_owned(),
            Kind::Object(fields) => {
                let names: Vec<_> = fields.iter().map(|field| format!("\"{}\"", field.name)).collect();
                format!("an object with {}", names.join(" and "))
            }
        }
    }
}
