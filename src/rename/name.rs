//! The things that can be renamed, and what each may be called.

use std::fmt;

use crate::catalog::{Catalog, mod_names, word};
use crate::format::{id_namespace, id_path, is_valid_id, qualify};

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Kind {
    Line,
    Pool,
    Voice,
    Move,
    Pair,
    Subject,
    Tag,
    Topic,
    Turn,
    Encounter,
    Culture,
    Question,
    Key,
    State,
    Thread,
    Form,
    Register,
    Memory,
    Quality,
}

/// A name as the game compares it. That of a line is its key, and that of a turn is `TOPIC#TURN`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    pub kind: Kind,
    pub id: String,
}

impl Kind {
    /// As `--kind` takes it.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn is_id(self) -> bool {
        use Kind::*;
        matches!(self, Pool | Voice | Move | Pair | Subject | Tag | Topic | Encounter | Culture)
    }

    /// Whether it must be spelt like an id.
    fn looks_like_an_id(self) -> bool {
        self.is_id() || matches!(self, Self::Memory | Self::Quality)
    }

    /// Whether it exists only where a file defines it. The others exist by being written.
    pub(super) fn needs_definition(self) -> bool {
        use Kind::*;
        matches!(self, Move | Pair | Subject | Tag | Topic | Turn | Encounter | Key | Memory)
    }

    /// What a name of this kind is made of.
    pub(super) fn rule(self) -> &'static str {
        match self {
            Self::Line => "Use only a to z, 0 to 9 and _. The rest of a key comes from the line's voice and pool.",
            Self::Key => "Write words with dots between them, and no spaces, such as conversation.mypack.hello.",
            _ if self.looks_like_an_id() => {
                "Use only a to z, 0 to 9, _, - and dots, with a colon after the namespace, as in mypack:old_well."
            }
            _ => "Use only letters, digits, _, -, dots and colons.",
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let noun = match self.kind {
            Kind::Tag => "subject tag".to_owned(),
            Kind::Question => "question kind".to_owned(),
            Kind::Key => "translation key".to_owned(),
            Kind::State => "state key".to_owned(),
            kind => kind.word(),
        };
        write!(out, "the {noun} {}", self.id)
    }
}

impl Name {
    pub(super) fn new(kind: Kind, id: impl Into<String>) -> Self {
        Self { kind, id: id.into() }
    }

    /// Without its namespace; for a line or a turn, as it stands in its file.
    pub fn short(&self) -> &str {
        match self.kind {
            Kind::Line => self.id.rsplit('.').next().unwrap_or_default(),
            Kind::Turn => self.id.split_once('#').unwrap_or_default().1,
            _ => id_path(&self.id),
        }
    }

    /// Whether a user who types this can mean it.
    pub(super) fn answers_to(&self, typed: &str) -> bool {
        let typed = typed.strip_prefix('#').filter(|_| self.kind == Kind::Tag).unwrap_or(typed);
        let ends_the_key = self.kind == Kind::Line && self.id.strip_suffix(typed).is_some_and(|it| it.ends_with('.'));
        [&self.id, self.short(), id_path(&self.id)].contains(&typed) || ends_the_key
    }

    /// The name that a user means by `new`, if it is a valid one. They called this one `old`.
    pub(super) fn changed_to(&self, old: &str, new: &str) -> Option<Self> {
        let (kind, start) = (self.kind, &self.id[..self.id.len() - self.short().len()]);
        let new = new.strip_prefix('#').filter(|_| kind == Kind::Tag).unwrap_or(new);
        let is_word = |text: &str, others: &str| {
            !text.is_empty() && text.len() <= 200 && text.chars().all(|it| it.is_alphanumeric() || others.contains(it))
        };
        let id = match kind {
            Kind::Line | Kind::Turn => {
                let last = new.rsplit(if kind == Kind::Line { '.' } else { '#' }).next()?;
                let is_valid = is_word(last, "_-.:") && (kind == Kind::Turn || is_valid_id(last) && is_word(last, "_"));
                Some([start, last].concat()).filter(|id| is_valid && id.ends_with(new))?
            }
            // The game compares the others as they are written, so they can lose a namespace.
            _ if !start.is_empty() && (kind.is_id() || old != self.id) => qualify(new, id_namespace(&self.id)),
            _ => new.to_owned(),
        };
        // Each step becomes the name of a folder or a file.
        let has_steps = id.split([':', '/']).all(|step| !step.is_empty() && !step.starts_with('.'));
        let is_valid = match kind {
            Kind::Line | Kind::Turn => true,
            _ if kind.looks_like_an_id() => is_valid_id(&id) && has_steps && id.len() <= 200,
            _ => is_word(&id, "_-.:/") && (kind != Kind::Key || id.contains('.')),
        };
        is_valid.then_some(Self { kind, id })
    }

    /// Whether the mod's code knows it by this name, whatever the packs hold.
    pub(super) fn is_the_games(&self, catalog: &Catalog) -> bool {
        let (id, symbol) = (self.id.as_str(), catalog.names.find(&self.id));
        match self.kind {
            Kind::Move => ["townstead:say", "townstead:answer", "townstead:acknowledge"].contains(&id),
            Kind::Voice => id == "townstead:common" || id_path(id).starts_with("persona/"),
            Kind::Key => id.starts_with("townstead.frame."),
            Kind::State => {
                symbol.is_some_and(|it| it <= word::LINES) || ["revealed.", "held."].iter().any(|it| id.starts_with(it))
            }
            Kind::Form => symbol == Some(word::CLAIM),
            Kind::Register => mod_names::REGISTERS.paths().any(|it| it == id),
            Kind::Memory => mod_names::MEMORIES.contains(id),
            Kind::Quality => mod_names::QUALITIES.contains(id),
            _ => false,
        }
    }
}
