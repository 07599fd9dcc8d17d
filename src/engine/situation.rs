//! Everything that a check can read about one slot of one line.

use super::state::SpeakerState;
use super::{Check, Profile, SlotPosition, State, Viewpoint};
use crate::catalog::{Gate, WrittenTest};
use crate::world::{Scene, Side, WorldModel};

/// One slot, as it is about to be filled.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub world: &'a WorldModel,
    pub scene: &'a Scene<'a>,
    pub side: Side,
    pub speaker: &'a Profile,
    pub view: Viewpoint,
    pub state: &'a State,
    pub at: SlotPosition,
}

impl Situation<'_> {
    /// The innermost Pheno test that, alone, keeps a gate shut.
    pub fn failed_test<'g>(&self, gate: &'g Gate) -> Option<&'g WrittenTest> {
        self.scene.failed_test(self.side, gate, self.state.line_count())
    }

    /// Whether a part with this condition is still in the running.
    #[inline(always)]
    pub fn passes(&self, check: &Check) -> bool {
        match check {
            Check::Line(check) => check.holds(&SpeakerState(self.state, self.side), &self.at),
            Check::Scene(check) => check.holds(&self.world.catalog, self.scene, self.side, self.state.line_count()),
            Check::Speaker(check) => check.holds(&self.world.catalog, self.speaker),
            Check::Subject(check) => check.holds(self.world, &self.view),
        }
    }
}
