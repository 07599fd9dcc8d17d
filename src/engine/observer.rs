//! What the engine tells of a conversation. Counting, tracing and explaining are all observers of the one engine.

use super::situation::Situation;
use super::{Block, Mask, Profile, Reason, SlotSource, State, Tables};
use crate::catalog::{Catalog, FrameId, MoveId, PartId, Sayable, SetPieceId, SubjectId, Sym, TopicId};
use crate::text::{Language, Template};
use crate::world::{Instance, Rerolls, Scene, Side};

/// Hears what happens.
#[allow(unused_variables)]
pub trait Observer {
    /// A conversation starts.
    fn begin(&mut self, scene: &Scene) {}
    /// A slot's eligible parts are known, and one is about to be chosen. The line may yet fail.
    fn slot(&mut self, slot: &SlotView) {}
    /// A line was spoken.
    fn line(&mut self, line: &Line) {}
    /// A planned step could not be composed.
    fn failed(&mut self, failure: &Failure) {}
    /// The two fell silent for a while.
    fn pause(&mut self) {}
    /// The conversation is over.
    fn end(&mut self) {}
    /// A new seed for the dice after this many lines, if they are to start again there.
    fn reroll(&mut self, lines: u32) -> Option<u64> {
        None
    }
    /// A topic to pick in place of the dice's, if the speaker could pick it.
    fn favour_topic(&mut self) -> Option<TopicId> {
        None
    }
    /// May take some of a slot's candidates out of the draw, but not all. They are a mask for each block from `first` on.
    fn favour_parts(&mut self, first: usize, candidates: &mut [Mask]) {}
}

impl Observer for () {}

impl Observer for Rerolls {
    fn reroll(&mut self, lines: u32) -> Option<u64> {
        self.after(lines)
    }
}

macro_rules! pass_on {
    ($($event:ident($($argument:ident: $kind:ty),*);)*) => {
        impl Observer for &mut dyn Observer {
            $(fn $event(&mut self $(, $argument: $kind)*) {
                (**self).$event($($argument),*);
            })*
            fn reroll(&mut self, lines: u32) -> Option<u64> {
                (**self).reroll(lines)
            }
            fn favour_topic(&mut self) -> Option<TopicId> {
                (**self).favour_topic()
            }
        }

        impl<A: Observer, B: Observer> Observer for (&mut A, &mut B) {
            $(fn $event(&mut self $(, $argument: $kind)*) {
                self.0.$event($($argument),*);
                self.1.$event($($argument),*);
            })*
            fn reroll(&mut self, lines: u32) -> Option<u64> {
                self.0.reroll(lines)
            }
            fn favour_topic(&mut self) -> Option<TopicId> {
                self.0.favour_topic().or_else(|| self.1.favour_topic())
            }
        }
    };
}

pass_on! {
    begin(scene: &Scene);
    slot(slot: &SlotView);
    line(line: &Line);
    failed(failure: &Failure);
    pause();
    end();
    favour_parts(first: usize, candidates: &mut [Mask]);
}

/// Which part of a conversation a line belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Opening,
    FirstTurn,
    Turn,
    Expansion,
    /// An answer or a reply that could wait no longer.
    DueReply,
    Closing,
}

pub struct Line<'a> {
    pub catalog: &'a Catalog,
    pub scene: &'a Scene<'a>,
    pub side: Side,
    pub makes: MoveId,
    pub stage: Stage,
    pub topic: Option<TopicId>,
    pub instance: Option<&'a Instance>,
    pub register: Sym,
    pub content: Content<'a>,
    /// The state after it.
    pub state: &'a State,
    /// The lower of the two interests, after it.
    pub interest: f32,
}

/// What a line is made of.
#[derive(Debug, Clone, Copy)]
pub enum Content<'a> {
    Composed {
        frame: FrameId,
        /// The spoken parts; empty ones are not here.
        picks: &'a [Pick],
        speaker: &'a Profile,
        /// The share of marked lines that the speaker's voice asked for here.
        flavor: f32,
        marked: bool,
    },
    SetPiece(SetPieceId),
    /// No player was near, so no text was built.
    Unheard,
}

/// One spoken part of a line.
#[derive(Debug, Clone, Copy)]
pub struct Pick {
    pub part: PartId,
    pub slot_source: SlotSource,
    /// Present when both the part and the state had a thread.
    pub step: Option<ThreadStep>,
}

/// How a part followed the thread.
#[derive(Debug, Clone, Copy)]
pub struct ThreadStep {
    pub from: Sym,
    pub kind: StepKind,
    /// No eligible part had the thread.
    pub forced: bool,
    /// The stance that the slot called for, or [`Sym::NONE`].
    pub stance: Sym,
}

/// How far a part moved from the thread.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Same,
    Sibling,
    Jump,
}

/// A line that could not be composed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Failure {
    pub makes: MoveId,
    pub subject: Option<SubjectId>,
    pub frame: Option<FrameId>,
    /// The slot that found nothing.
    pub slot_source: Option<SlotSource>,
    pub obstacle: SlotFailure,
}

/// Why a line could not be composed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlotFailure {
    /// The move has no frame for this subject and speaker.
    NoFrame,
    /// No slot was left, or every pick was empty.
    NothingToSay,
    /// The slot has no parts at all.
    NoParts,
    /// The line had its marked part already, and only marked ones were left.
    OnlyMarked,
    /// This check ruled out the last of the slot's parts.
    #[serde(untagged)]
    Check(Reason),
}

/// One slot, with its eligible parts.
pub struct SlotView<'a> {
    pub tables: &'a Tables,
    pub frame: FrameId,
    pub slot_source: SlotSource,
    pub situation: &'a Situation<'a>,
    /// The parts that the line has so far.
    pub picks: &'a [Pick],
    /// A mask for each of the slot source's blocks.
    pub(super) eligible: &'a [Mask],
    /// The speaker's voice is due a marked part.
    pub wants_marked: bool,
}

impl SlotView<'_> {
    /// Each of the slot source's blocks with its eligible parts.
    pub fn blocks(&self) -> impl Iterator<Item = (&Block, Mask)> {
        self.tables.blocks_of(self.slot_source).iter().zip(self.eligible.iter().copied())
    }

    pub fn eligible(&self) -> impl Iterator<Item = PartId> {
        self.blocks().flat_map(|(block, parts)| block.members(parts))
    }
}

impl<'a> Line<'a> {
    /// The spoken parts; none for a set piece.
    #[inline]
    pub fn picks(&self) -> &'a [Pick] {
        if let Content::Composed { picks, .. } = self.content { picks } else { &[] }
    }

    pub fn set_piece(&self) -> Option<SetPieceId> {
        if let Content::SetPiece(line) = self.content { Some(line) } else { None }
    }

    /// Its parts in order, or its line of a set piece.
    pub fn said(&self) -> impl Iterator<Item = Sayable> + use<'a> {
        self.picks().iter().map(|pick| pick.part.into()).chain(self.set_piece().map(Sayable::from))
    }

    /// One part, filled in.
    pub fn sentence(&self, part: PartId, language: &Language) -> String {
        let (part, translated) = (&self.catalog.parts[part], language.part(&self.catalog.parts[part].key));
        translated.as_ref().or(part.text.as_ref()).map_or_else(String::new, |text| self.fill(text, language))
    }

    /// The whole line as a player reads it. A set piece whose key has no text shows the key.
    pub fn text(&self, language: &Language) -> String {
        match self.content {
            Content::Composed { frame, picks, .. } => {
                let sentences: Vec<_> = picks.iter().map(|pick| self.sentence(pick.part, language)).collect();
                language.join(self.catalog.frames[frame].key.as_deref(), &sentences)
            }
            Content::SetPiece(line) => {
                let key = &self.catalog.set_pieces[line].key;
                language.anywhere(key).unwrap_or(key).to_owned()
            }
            Content::Unheard => String::new(),
        }
    }

    fn fill(&self, text: &Template, language: &Language) -> String {
        let names = &self.scene.village.setup.world.names;
        text.fill(language, |slot| self.scene.slot(self.side, self.instance, names.find(slot)?))
    }
}
