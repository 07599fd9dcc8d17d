//! The context facts that a gate or a voice's `flatten` can name.

use super::{Names, Sym};

/// Something that is true or false of a speaker, now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact {
    Day,
    Night,
    /// Rain, snow or thunder.
    Rain,
    Clear,
    Need(Sym),
    LowMood,
    Content,
    Stage(Sym),
    OtherStage(Sym),
    Profession(Sym),
    SharedProfession,
    Culture(Sym),
    OtherCulture(Sym),
    SharedCulture,
    Hangout,
    Venue(Sym),
    VenueTag(Sym),
    Memory(Sym),
    Strained,
    Always,
    /// Something that the game never states; the symbol is its text.
    Unknown(Sym),
}

impl Fact {
    /// The facts that are fixed words, for suggestions.
    pub const FIXED: [&str; 15] = [
        "time:day",
        "time:night",
        "weather:rain",
        "weather:clear",
        "need:hungry",
        "need:thirsty",
        "need:tired",
        "mood:low",
        "mood:content",
        "profession:shared",
        "culture:shared",
        "hangout:present",
        "relationship:strained",
        "counterpart:present",
        "counterpart:entity",
    ];

    /// The kinds of fact that take a name.
    pub const OPEN_KINDS: [&str; 8] =
        ["stage", "other_stage", "profession", "culture", "other_culture", "venue", "venue_tag", "memory"];

    /// As a writer spells it.
    pub fn spelling(self, names: &Names) -> String {
        let (kind, name) = match self {
            Self::Day => return "time:day".to_owned(),
            Self::Night => return "time:night".to_owned(),
            Self::Rain => return "weather:rain".to_owned(),
            Self::Clear => return "weather:clear".to_owned(),
            Self::LowMood => return "mood:low".to_owned(),
            Self::Content => return "mood:content".to_owned(),
            Self::SharedProfession => return "profession:shared".to_owned(),
            Self::SharedCulture => return "culture:shared".to_owned(),
            Self::Hangout => return "hangout:present".to_owned(),
            Self::Strained => return "relationship:strained".to_owned(),
            Self::Always => return "counterpart:present".to_owned(),
            Self::Unknown(text) => ("", text),
            Self::Need(name) => ("need:", name),
            Self::Stage(name) => ("stage:", name),
            Self::OtherStage(name) => ("other_stage:", name),
            Self::Profession(name) => ("profession:", name),
            Self::Culture(name) => ("culture:", name),
            Self::OtherCulture(name) => ("other_culture:", name),
            Self::Venue(name) => ("venue:", name),
            Self::VenueTag(name) => ("venue_tag:", name),
            Self::Memory(name) => ("memory:", name),
        };
        [kind, names.text(name)].concat()
    }

    /// Reads one entry of `context`.
    pub fn parse(text: &str, names: &mut Names) -> Self {
        let stated = text.split_once(':').filter(|_| !text.chars().any(char::is_uppercase));
        let full = |id: &str| id.contains(':');
        match stated.unwrap_or_default() {
            ("time", "day") => Self::Day,
            ("time", "night") => Self::Night,
            ("weather", "rain") => Self::Rain,
            ("weather", "clear") => Self::Clear,
            ("need", need @ ("hungry" | "thirsty" | "tired")) => Self::Need(names.intern(need)),
            ("mood", "low") => Self::LowMood,
            ("mood", "content") => Self::Content,
            ("profession", "shared") => Self::SharedProfession,
            ("culture", "shared") => Self::SharedCulture,
            ("hangout", "present") => Self::Hangout,
            ("relationship", "strained") => Self::Strained,
            ("counterpart", "present" | "entity") => Self::Always,
            ("stage", stage) => Self::Stage(names.intern(stage)),
            ("other_stage", stage) => Self::OtherStage(names.intern(stage)),
            ("profession", id) => Self::Profession(names.intern(id)),
            ("culture", id) if full(id) => Self::Culture(names.intern(id)),
            ("other_culture", id) if full(id) => Self::OtherCulture(names.intern(id)),
            ("venue", id) if full(id) => Self::Venue(names.intern(id)),
            ("venue_tag", id) if full(id) => Self::VenueTag(names.intern(id)),
            ("memory", key) => Self::Memory(names.intern(key)),
            _ => Self::Unknown(names.intern(text)),
        }
    }
}
