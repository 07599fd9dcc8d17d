//! What the game takes a file for, by its path alone.

use super::is_valid_id;
use crate::source::{Dialect, FileRelevance, MCMETA, game_path};

/// A kind of file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Line,
    Pool,
    Frame,
    Voice,
    Topic,
    Move,
    Pair,
    Subject,
    Encounter,
    SubjectTag,
    Building,
    Culture,
    Venue,
    Descriptor,
    Lang,
    AssetLang,
}

/// What a path means to the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Placement {
    /// It loads, with this id.
    File(Family, String),
    /// It is in the folder of the persona with this voice id.
    Persona(String),
    /// It is in a family's folder, but is never loaded.
    Misnamed(Family, Misplacement),
    Elsewhere,
}

/// Why the game never sees a file that is meant for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misplacement {
    /// Its namespace or name is no valid id.
    Name,
    Extension,
    /// It is not in its family's folder.
    Folder,
}

impl Family {
    /// Every family under `data/`, those with a `schema` first.
    pub const IN_DATA: [Self; 15] = {
        use Family::*;
        [
            Line, Pool, Frame, Voice, Topic, Move, Pair, Subject, Encounter, SubjectTag, Building, Culture, Venue,
            Descriptor, Lang,
        ]
    };

    /// Its folder inside a namespace.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Line => "dialogue_line",
            Self::Pool => "dialogue_pool",
            Self::Frame => "dialogue_frame",
            Self::Voice => "dialogue_voice",
            Self::Topic => "conversation",
            Self::Move => "conversation_move",
            Self::Pair => "conversation_pair",
            Self::Subject => "conversation_subject",
            Self::Encounter => "conversation_encounter",
            Self::SubjectTag => "tags/conversation_subject",
            Self::Building => "extended_buildings",
            Self::Culture => "culture",
            Self::Venue => "hangout_venue",
            Self::Descriptor => "relationship_descriptor",
            Self::Lang | Self::AssetLang => "lang",
        }
    }

    /// The value that its `schema` field must have, if it has one.
    pub fn schema_id(self) -> Option<String> {
        (self <= Self::Encounter).then(|| format!("townstead:{}/v1", self.folder()))
    }

    /// The reader that its files go through.
    pub fn dialect(self) -> Dialect {
        if matches!(self, Self::Topic | Self::Culture) { Dialect::Strict } else { Dialect::Lenient }
    }

    pub(super) fn takes_mods(self) -> bool {
        self <= Self::Encounter && self != Self::Topic || self == Self::Venue
    }

    /// The key under which one file can hold several definitions.
    pub(super) fn map_key(self) -> Option<&'static str> {
        match self {
            Self::Move => Some("moves"),
            Self::Pair => Some("pairs"),
            _ => None,
        }
    }

    /// The family whose `schema` value stands in this text.
    pub(super) fn claimed_by(text: &str) -> Option<Self> {
        let claims = |family: &Self| family.schema_id().is_some_and(|id| text.contains(&id));
        text.contains("townstead:").then(|| Self::IN_DATA.into_iter().find(claims))?
    }
}

impl Placement {
    /// What a path inside a pack means.
    pub fn of(path: &str) -> Self {
        let mut steps = game_path(path).splitn(3, '/');
        let (Some(top), Some(namespace), Some(rest)) = (steps.next(), steps.next(), steps.next()) else {
            return Self::Elsewhere;
        };
        let families: &[Family] = match top {
            "data" => &Family::IN_DATA,
            "assets" => &[Family::AssetLang],
            _ => &[],
        };
        if let Some((name, _)) =
            rest.strip_prefix("persona/").and_then(|it| it.split_once('/')).filter(|_| top == "data")
        {
            return Self::Persona(format!("{namespace}:persona/{name}"));
        }
        let found =
            families.iter().find_map(|&family| Some((family, rest.strip_prefix(family.folder())?.strip_prefix('/')?)));
        let Some((family, name)) = found else { return Self::Elsewhere };
        match name.strip_suffix(".json").map(|stem| format!("{namespace}:{stem}")) {
            Some(id) if is_valid_id(&id) => Self::File(family, id),
            Some(_) => Self::Misnamed(family, Misplacement::Name),
            None => Self::Misnamed(family, Misplacement::Extension),
        }
    }
}

/// Whether a path below `data/` is that of a palette or of work feedback. Their keys are in our lang files.
fn names_lang_keys(path: &str) -> bool {
    let steps: Vec<_> = path.split('/').collect();
    matches!(steps[..], [_, "dialogue_palette", ..] | [_, "profession", _, "feedback", ..])
}

/// How much a path inside a pack matters to us.
pub fn wanted(path: &str) -> FileRelevance {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let is_set_aside =
        name.starts_with('.') || [".bak", ".orig", ".old", ".disabled", "~", ".md"].iter().any(|it| name.ends_with(it));
    let (top, rest) = game_path(path).split_once('/').unwrap_or_default();
    match Placement::of(path) {
        // macOS puts one of these beside each file that it copies. The game drops them, and loses nothing.
        _ if name.starts_with("._") => FileRelevance::Never,
        Placement::File(..) => FileRelevance::Always,
        Placement::Persona(_) if name.ends_with(".json") => FileRelevance::Always,
        _ if super::Defined::at(path).is_some() => FileRelevance::Always,
        _ if path == MCMETA => FileRelevance::Always,
        _ if top == "data" && name.ends_with(".json") && names_lang_keys(rest) => FileRelevance::Always,
        _ if top.is_empty() && name.contains("mcmeta") => FileRelevance::Perhaps,
        _ if is_set_aside => FileRelevance::Never,
        Placement::Misnamed(..) => FileRelevance::Perhaps,
        _ if !name.contains(".json") => FileRelevance::Never,
        _ if top.eq_ignore_ascii_case("data") || Family::IN_DATA.iter().any(|it| it.folder() == top) => {
            FileRelevance::Perhaps
        }
        _ if top == "assets" && Family::IN_DATA.iter().any(|it| rest.contains(it.folder())) => FileRelevance::Perhaps,
        _ => FileRelevance::Never,
    }
}
