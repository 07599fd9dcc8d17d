//! Eligibility, scoring, composing and the encounter. Knows nothing of files, threads or printing.
//!
//! [`Tables`] holds the parts as bit sets and is shared. An [`Engine`] runs conversations on it, one village at a time,
//! and tells an [`Observer`] what happened.

mod bags;
mod block;
mod candidates;
mod check;
mod choices;
mod composer;
mod conversation;
mod draw;
mod effect;
mod encounter;
mod favourites;
mod interest;
mod layout;
mod menu;
mod observer;
mod resident;
mod rules;
mod runner;
mod saved;
mod situation;
mod slot;
mod speaker;
mod state;
mod tables;
mod topic_index;
mod topics;
mod transition;

pub use block::{Block, Mask};
pub use check::{
    Check, LineCheck, Reason, SceneCheck, SlotPosition, SpeakerCheck, StateView, SubjectCheck, Viewpoint, checks_of,
    speaker_checks,
};
pub use effect::Effect;
pub use encounter::run_encounter;
pub use favourites::{Favourites, keep_only};
pub use layout::{Layout, Uptake, suits};
pub use observer::{Content, Failure, Line, Observer, Pick, SlotFailure, SlotView, Stage, StepKind, ThreadStep};
pub use rules::Rules;
pub use runner::{Decision, Expansion, Request, Runner, States, Stop, TurnAt, Worklist};
pub use saved::Bag;
pub use situation::Situation;
pub use speaker::Profile;
pub use state::State;
pub use tables::{SlotSource, Tables};
pub use transition::{LineSoFar, OpenPair, Progress, StateWriter, TurnState, survives_new_topic};

use crate::cancel::Cancelled;
use crate::catalog::{FrameId, MoveId};
use crate::world::{Aftermath, DialogueSeed, Scene, Village, VillageSetup};

/// Runs conversations. It remembers what one village has said lately, and keeps its buffers from one village to the
/// next, so each thread wants one.
#[derive(Debug)]
pub struct Engine<'t> {
    tables: &'t Tables,
    rules: [Rules<'t>; 2],
    /// The village's recently used parts, a mask for each block.
    recent: Vec<Mask>,
    bags: bags::Bags,
    residents: Vec<resident::Resident>,
    eligibility: candidates::EligibilityCache,
    candidates: Vec<Mask>,
    /// Those that a line draws from, with their weights.
    frames: Vec<(FrameId, f32)>,
    picks: Vec<Pick>,
    /// Places with their weights, to draw from: a turn's untried replies, or the closings that fit.
    options: Vec<(usize, f32)>,
    /// The expansion moves that the topic under way has used up.
    ticked_off: Vec<MoveId>,
    /// For each gate and side, its value as this conversation stands.
    gate_values: Vec<[f32; 2]>,
    menus: menu::Menus,
    state: State,
}

impl<'t> Engine<'t> {
    /// An engine that has heard nothing yet.
    pub fn new(tables: &'t Tables) -> Self {
        Self {
            tables,
            rules: Rules::simulated(&tables.catalog),
            recent: vec![0; tables.blocks.len()],
            bags: bags::Bags::new(&tables.catalog),
            residents: Vec::new(),
            eligibility: candidates::EligibilityCache::new(),
            candidates: Vec::new(),
            frames: Vec::new(),
            options: Vec::new(),
            ticked_off: Vec::new(),
            gate_values: vec![[0.0; 2]; tables.catalog.gates.len()],
            picks: Vec::new(),
            menus: Default::default(),
            state: State::default(),
        }
    }

    /// Forgets what was said lately, as for a new village.
    pub fn forget(&mut self) {
        self.recent.fill(0);
        self.bags.fill();
        self.residents.iter_mut().for_each(|resident| resident.voices.clear());
        self.eligibility.start_village();
        self.menus.start_village();
    }

    /// Runs one conversation. One that no player is near enough to `hear` has its effects but no text.
    pub fn converse(&mut self, scene: Scene, heard: bool, mut observer: &mut dyn Observer) -> Aftermath {
        self.converse_inlined(scene, heard, &mut observer)
    }

    #[inline]
    fn converse_inlined(&mut self, scene: Scene, heard: bool, observer: &mut impl Observer) -> Aftermath {
        let mut conversation = conversation::Conversation::new(self, scene, heard, observer);
        conversation.observer.begin(&conversation.scene);
        run_encounter(&mut conversation, true);
        conversation.observer.end();
        conversation.scene.aftermath
    }

    /// Runs the village's next conversation, within earshot, and lets it take effect.
    pub fn advance(&mut self, village: &mut Village, mut observer: &mut dyn Observer) {
        self.advance_inlined(village, &mut observer);
    }

    /// The same without virtual calls. Each type of observer compiles the whole engine again, so only a hot one may.
    pub fn advance_inlined(&mut self, village: &mut Village, observer: &mut impl Observer) {
        let meeting = village.next_meeting();
        let aftermath = self.converse_inlined(Scene::new(village, &meeting), true, observer);
        village.conclude(&meeting, &aftermath);
    }

    /// Runs a new village until `step`, which [advances](Self::advance) it by the conversation of that number, says
    /// that this is the one to stop at.
    pub fn run_until(
        &mut self,
        setup: &VillageSetup,
        seed: u64,
        mut step: impl FnMut(&mut Self, &mut Village, u32) -> bool,
    ) -> Result<Option<DialogueSeed>, Cancelled> {
        let mut village = Village::new(setup, seed);
        self.forget();
        for conversation in 0..setup.conversations_per_village {
            self.tables.cancel.check()?;
            if step(self, &mut village, conversation) {
                return Ok(Some(DialogueSeed { village: seed, conversation }));
            }
        }
        Ok(None)
    }
}
