//! The engine's checks, made on a set of states: which parts may be eligible, and which must be.

use std::ops::RangeInclusive;

use super::Scope;
use super::bits::Bits;
use super::input::ProverInput;
use super::intrinsic::fits;
use super::line::LineRequest;
use super::record::FailedChecks;
use super::state::AbstractState;
use crate::catalog::{PairId, SubjectId, Sym, VoiceId, word};
use crate::engine::{
    Block, Check, LineCheck, Mask, SlotPosition, SlotSource, SpeakerCheck, StateView, SubjectCheck, Viewpoint,
};
use crate::world::Side;

/// One slot of one line.
#[derive(Clone, Copy)]
pub(super) struct AbstractEligibility<'s> {
    pub input: &'s ProverInput<'s>,
    pub line: &'s LineRequest<'s>,
    pub slot_source: SlotSource,
    /// Without this, the subject is taken for one that no part names.
    pub named: Option<SubjectId>,
    /// That of the frame.
    pub voice: VoiceId,
    pub state: &'s AbstractState,
    pub at: SlotPosition,
    /// Only the replies to this pair are looked at.
    pub must_reply: Option<PairId>,
}

/// All of a slot that the checks of its slot source can see.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct SlotCase {
    slot_source: SlotSource,
    named: Option<SubjectId>,
    kind_of_scope: u32,
    register: Sym,
    side: Side,
    voice: VoiceId,
    state: Bits,
    lines: u32,
    at: SlotPosition,
    must_reply: Option<PairId>,
}

/// Passes a check if some state does or, when `EVERY`, only if all of them do.
struct SetView<'r, const EVERY: bool>(&'r AbstractEligibility<'r>);

impl<const EVERY: bool> StateView for SetView<'_, EVERY> {
    fn may_be(&self, key: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        self.0.input.domain.may_be(self.0.state, key, |value| passes(value) != EVERY) != EVERY
    }

    fn lines(&self) -> RangeInclusive<u32> {
        0..=if EVERY { 0 } else { self.0.state.most_lines() }
    }

    fn has_taken(&self, _: Sym, _: Sym) -> bool {
        EVERY
    }
}

impl AbstractEligibility<'_> {
    pub fn scope(&self) -> &Scope {
        &self.input.scopes[self.line.scope]
    }

    pub fn case(&self) -> SlotCase {
        let (Self { input, line, slot_source, named, voice, state, at, must_reply }, request) =
            (*self, self.line.request);
        let source = input.source(slot_source);
        SlotCase {
            slot_source,
            named,
            kind_of_scope: input.kinds_of_scope[line.scope],
            register: request.register.unwrap_or(self.scope().register),
            side: request.side,
            voice,
            state: state.seen_through(&source.reads),
            lines: state.most_lines().min(source.lines_told_apart),
            at,
            must_reply,
        }
    }

    /// The places of the block's checks that cannot pass here.
    pub fn failing(&self, block: &Block) -> FailedChecks {
        (0..).zip(&block.checks).filter(|(_, (check, _))| !self.may_pass(check)).map(|(index, _)| index).collect()
    }

    /// Those of these parts that any speaker can use here, whatever else is so.
    pub fn sure(&self, block: &Block, parts: Mask) -> Mask {
        let doubtful = block.checks.iter().filter(|(check, having)| parts & having != 0 && !self.must_pass(check));
        doubtful.fold(parts & !block.marked, |left, (_, having)| left & !having)
    }

    fn may_pass(&self, check: &Check) -> bool {
        let (input, scope) = (self.input, self.scope());
        let (catalog, request) = (&input.tables.catalog, self.line.request);
        match check {
            Check::Speaker(SpeakerCheck::Voice(voice)) => {
                self.voice == VoiceId::COMMON || input.possible_speakers.can_have(catalog, &[*voice, self.voice])
            }
            Check::Speaker(_) => true,
            Check::Subject(SubjectCheck::Subjects(filter)) => filter.admits(self.named),
            Check::Subject(check) => {
                let reads_instance = !matches!(check, SubjectCheck::Registers { .. });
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
            _ if self.scope().is_opaque => false,
            Check::Speaker(_)
            | Check::Scene(_)
            | Check::Subject(SubjectCheck::Provenance(_))
            | Check::Line(LineCheck::LineCount { .. }) => false,
            Check::Subject(_) => self.may_pass(check),
            Check::Line(check) => check.holds(&SetView::<true>(self), &self.at),
        }
    }
}
