//! Line files and pool files. `line_reader` reads the former.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::GateFields;
use crate::format::{Flag, Id, Strings, Text, Whole, shape};

/// Lines that you add to one pool. The game calls each one a part, because it may join several together.
#[derive(Debug, Clone, JsonSchema)]
pub struct LineFile {
    /// The pool that these lines are added to, such as `greeting`.
    pub pool: Id,
    /// Only villagers with this voice say these lines. Leave it out to let everyone say them.
    pub voice: Option<Id>,
    #[serde(flatten)]
    pub group: Group,
}

/// Some lines that have the same fields, so that you write those fields only once.
#[derive(Debug, Clone, JsonSchema)]
pub struct Group {
    /// Lets the villager say nothing here. The number is a weight, like that of a line.
    #[schemars(with = "Option<shape::Weight>")]
    pub empty: Option<f64>,
    /// Your lines. Give each an id and a text, such as `"hello": "Hello, {other}!"`, or an object with `text` in it.
    #[serde(default)]
    #[schemars(with = "Option<shape::LineMap>")]
    pub lines: IndexMap<String, Line>,
    /// Smaller groups of lines. They also get the fields that are written here.
    #[serde(default)]
    pub groups: Vec<Group>,
    #[serde(flatten)]
    pub fields: Arc<PartFields>,
}

/// One part.
#[derive(Debug, Clone)]
pub enum Line {
    Plain(Arc<str>),
    Detailed(DetailedLine),
}

/// A part with fields of its own.
#[derive(Debug, Clone, JsonSchema)]
pub struct DetailedLine {
    /// What the villager says, in English. `{other}` becomes the name of the listener.
    #[schemars(with = "shape::LineText")]
    pub text: Arc<str>,
    #[serde(flatten)]
    pub fields: Arc<PartFields>,
}

/// Every part in the pool gets the fields that are written here.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
pub struct PoolFile {
    /// Lets the villager say nothing here. The number is a weight, like that of a line. 0 means never.
    #[schemars(with = "Option<shape::PoolEmpty>")]
    pub empty: Option<f64>,
    #[serde(flatten)]
    pub fields: PartFields,
}

/// What a pool, file, group or line may say about its parts.
#[derive(Debug, Clone, Default, Deserialize, Serialize, JsonSchema)]
pub struct PartFields {
    /// How often the game picks this part. The default is 1, and a larger number makes it more likely.
    #[schemars(with = "Option<shape::Weight>")]
    pub weight: Option<f64>,
    /// What the part does, such as `greet` or `ask`. `inform` and `assess` count as statements.
    #[schemars(with = "Option<shape::Act>")]
    pub act: Option<Text>,
    /// The kind of question that this part asks, such as `townstead:how`. An answer has the same name in `answers`.
    pub asks: Option<Text>,
    /// The kind of question that this part answers. Write the same name as in the question's `asks`.
    pub answers: Option<Text>,
    /// The slot that the question is about, such as `who`. The question is asked only if nobody has named that yet.
    pub about: Option<Text>,
    /// The pair that this part starts, such as an invitation. The listener replies with a part that `responds` to it.
    pub opens: Option<Id>,
    /// The pairs that this part replies to. Write the same name as in the other part's `opens`.
    #[schemars(with = "Option<shape::Ids>")]
    pub responds: Option<Strings>,
    /// How the speaker feels about the subject: `"+"` for good, `"-"` for bad, or `"0"` for neither.
    #[schemars(with = "Option<shape::Stance>")]
    pub stance: Option<Text>,
    /// The kind of statement. A reply can ask for it in `state`. The default is `claim`.
    pub form: Option<Text>,
    /// The point that this part is about, such as `weather.crops`. Villagers prefer to stay on the same thread.
    pub thread: Option<Text>,
    /// Values that the conversation remembers after this part is said. Later parts can ask for them in `state`.
    pub sets: Option<IndexMap<String, Text>>,
    /// This part is said only if the conversation remembers these values. Put `!` before a value to forbid it.
    pub state: Option<IndexMap<String, Strings>>,
    /// Who the person in a slot must be: `me` is the speaker, `you` is the listener, and `they` is someone else.
    #[schemars(with = "Option<shape::Map<shape::Relation>>")]
    pub persp: Option<IndexMap<String, Text>>,
    /// Write `true` to let this part be the first to mention the people in its `persp`.
    pub introduces: Option<Flag>,
    /// This part is said only about these subjects, or `#tags` of subjects.
    #[schemars(with = "Option<shape::SubjectIds>")]
    pub subjects: Option<Strings>,
    /// This part is said only about this variant of the subject, such as `rain` for the weather.
    pub variant: Option<Strings>,
    /// This part is said only about these variants of the subject.
    pub variants: Option<Strings>,
    /// The tones of talk that this part fits, such as `humor`. Put `!` before one to forbid it, as in `!grief`.
    pub registers: Option<Strings>,
    /// This part is said only if the subject is good (`positive`), bad (`negative`) or neither (`neutral`).
    pub valence: Option<Strings>,
    /// How the teller must have learned the news: `witnessed`, `heard` or `shared`.
    pub provenance: Option<Strings>,
    /// Only villagers of these ages say it, such as `child`, `adult` or `senior`.
    pub stages: Option<Strings>,
    /// Only villagers with one of these personalities say it, such as `grumpy`.
    pub personalities: Option<Strings>,
    /// Write `true` if the part has words that are typical of its culture. The voice's `flavor` sets how often it is said.
    pub marked: Option<Flag>,
    /// Write `true` to let children say this part even though it is `marked`.
    pub simple: Option<Flag>,
    /// This part is said only after the conversation has had this many lines.
    #[schemars(with = "Option<shape::Count>")]
    pub min_lines: Option<Whole>,
    /// What must be true of the place and the time, such as `time:night` or `venue.amenity:seating`.
    pub requires: Option<Strings>,
    /// The game allows this field, but does not use it.
    pub content_tags: Option<Strings>,
    #[serde(flatten)]
    pub gate: GateFields,
}
