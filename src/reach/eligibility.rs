//! The engine's checks, made on a set of states: which parts may be eligible, and which must be.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::intrinsic::fits;
use super::line::{LineRequest, ProverInput};
use super::state::AbstractState;
use crate::catalog::{FrameId, Sym, VoiceId, word};
use crate::engine::{Block, Check, LineCheck, Mask, SlotPosition, SpeakerCheck, StateView, SubjectCheck, Viewpoint};
use crate::world::Side;

/// One slot of one line.
pub(super) struct AbstractEligibility<'s> {
    pub input: &'s ProverInput<'s>,
    pub line: &'s LineRequest<'s>,
    pub frame: FrameId,
    pub state: &'s AbstractState,
    pub at: SlotPosition,
}

/// Passes a check if some state does or, when `EVERY`, only if all of them do.
struct SetView<'r, const EVERY: bool>(&'r AbstractEligibility<'r>);

impl<const EVERY: bool> StateView for SetView<'_, EVERY> {
    fn may_be(&self, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        self.0.input.domain.may_be(self.0.state, key, |value| passes(value) != EVERY) != EVERY
    }

    fn lines(&self) -> RangeInclusive<u32> {
        0..=if EVERY { 0 } else { self.0.state.lines_set_to.saturating_add(self.0.state.lines) }
    }

    fn has_taken(&self, _: Sym, _: Sym) -> bool {
        EVERY
    }
}

impl AbstractEligibility<'_> {
    /// The places of the block's checks that cannot pass here.
    pub fn failing(&self, block: &Block) -> SmallVec<[u32; 12]> {
        (0..).zip(&block.checks).filter(|(_, (check, _))| !self.may_pass(check)).map(|(index, _)| index).collect()
    }

    /// Those of these parts that any speaker can use here, whatever else is so.
    pub fn sure(&self, block: &Block, parts: Mask) -> Mask {
        let doubtful = block.checks.iter().filter(|(check, having)| parts & having != 0 && !self.must_pass(check));
        doubtful.fold(parts & !block.marked, |left, (_, having)| left & !having)
    }

    fn may_pass(&self, check: &Check) -> bool {
        let (input, scope) = (self.input, &self.input.scopes[self.line.scope]);
        let (catalog, request) = (&input.tables.catalog, self.line.request);
        match check {
            Check::Speaker(SpeakerCheck::Voice(voice)) => {
                let of_frame = catalog.frames[self.frame].voice;
                of_frame == VoiceId::COMMON || input.possible_speakers.can_have(catalog, &[*voice, of_frame])
            }
            Check::Speaker(_) => true,
            Check::Subject(check) => {
                let reads_instance = !matches!(check, SubjectCheck::Subjects(_) | SubjectCheck::Registers { .. });
                let (by_initiator, register) = (request.side == Side::A, request.register.unwrap_or(scope.register));
                let view = Viewpoint { shape: scope.shape, by_initiator, register };
                scope.is_opaque && reads_instance || check.holds(&input.tables.world, &view)
            }
            Check::Scene(check) => fits(catalog, check, scope.setting),
            Check::Line(LineCheck::State(test)) if scope.is_opaque && test.key == word::VARIANT => true,
            Check::Line(check) => check.holds(&SetView::<false>(self), &self.at),
        }
    }

    fn must_pass(&self, check: &Check) -> bool {
        match check {
            _ if self.input.scopes[self.line.scope].is_opaque => false,
            Check::Speaker(_)
            | Check::Scene(_)
            | Check::Subject(SubjectCheck::Provenance(_))
            | Check::Line(LineCheck::LineCount { .. }) => false,
            Check::Subject(_) => self.may_pass(check),
            Check::Line(check) => check.holds(&SetView::<true>(self), &self.at),
        }
    }
}
