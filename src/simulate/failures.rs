//! Lines that could not be composed, and questions and pairs that got no reply.

use serde::Serialize;

use super::{Counts, Observed, Occurrences, Seen, Spot, Totals, add};
use crate::catalog::{PartId, Sym};
use crate::engine::{Failure, Line, Pick, SlotFailure, StateWriter, Tables};
use crate::project::Project;
use crate::world::Side;

#[derive(Default)]
pub struct FailureCounts {
    pub failed: Counts<Failure, Occurrences>,
    /// By the part that asked, or that opened the pair.
    pub ignored: Counts<PartId, Occurrences>,
    waiting: Option<(PartId, Side)>,
}

impl FailureCounts {
    #[inline(always)]
    pub fn expect_reply(&mut self, tables: &Tables, line: &Line, picks: &[Pick]) {
        if line.state.is_due() {
            let mut parts = picks.iter().rev().map(|pick| pick.part);
            let asker = parts.clone().next().filter(|&part| tables.effect(part).asks.is_some());
            let opener = parts.find(|&part| tables.effect(part).opens.is_some());
            let is_required = |pair| tables.catalog.pairs[pair].is_declared_required();
            let opener = opener.filter(|&part| tables.effect(part).opens.is_some_and(is_required));
            self.waiting = asker.or(opener).map(|part| (part, line.side));
        }
    }

    /// `next` is the line after the one that may be waiting; there is none at the end of the conversation.
    #[inline(always)]
    pub fn check_reply(&mut self, tables: &Tables, spot: &Spot, next: Option<(Side, &[Pick])>, totals: &mut Totals) {
        let Some((part, side)) = self.waiting.take() else { return };
        let effect = tables.effect(part);
        let replies = |pick: &Pick| {
            let traits = &tables.catalog.parts[pick.part].traits;
            effect.opens.map_or(traits.answers == effect.asks, |pair| traits.responds.contains(&pair))
        };
        if !next.is_some_and(|(speaker, picks)| speaker != side && (picks.is_empty() || picks.iter().any(replies))) {
            *if effect.asks.is_some() { &mut totals.unanswered_questions } else { &mut totals.unreplied_pairs } += 1;
            add(&mut self.ignored, [(part, Occurrences::at(*spot))]);
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Failures {
    pub failed_steps: Vec<Seen<FailedStep>>,
    pub unanswered: Vec<Seen<Ignored>>,
    pub unreplied: Vec<Seen<Ignored>>,
}

#[derive(Debug, Serialize)]
pub struct FailedStep {
    #[serde(rename = "move")]
    pub makes: String,
    pub subject: Option<String>,
    /// Where the frame is written.
    pub frame: Option<String>,
    /// The frame's slots.
    pub slots: Vec<String>,
    /// The one that found nothing.
    pub slot: Option<String>,
    pub reason: SlotFailure,
}

/// A question or a required pair that the next line did not reply to.
#[derive(Debug, Serialize)]
pub struct Ignored {
    pub part: String,
    pub text: String,
    /// The kind of question, or the pair.
    pub waits_for: String,
    #[serde(skip)]
    pub is_question: bool,
}

impl FailedStep {
    pub fn new(Project { catalog, sources, .. }: &Project, failure: &Failure) -> Self {
        let frame = failure.frame.map(|frame| &catalog.frames[frame]);
        Self {
            makes: catalog.moves[failure.makes].id.clone(),
            subject: failure.subject.map(|subject| catalog.name(catalog.subjects[subject].id).to_owned()),
            frame: frame.map(|frame| sources.locate(&sources.place(&frame.origin))),
            slots: frame.iter().flat_map(|frame| &frame.slots).map(|slot| slot.spelling(catalog)).collect(),
            slot: failure.slot_source.map(|source| source.name(catalog)),
            reason: failure.obstacle,
        }
    }
}

impl Failures {
    pub(super) fn new(observed: &Observed) -> Self {
        let Observed { catalog, ownership, tally, .. } = observed;
        let failed_steps = observed.list(&tally.failures.failed, |failure| {
            (FailedStep::new(&observed.analysis.project, failure), ownership.has_failure(failure))
        });
        let ignored = observed.list(&tally.failures.ignored, |&id| {
            let (part, effect) = (&catalog.parts[id], observed.run.tables.effect(id));
            let pair = part.traits.opens.map(|pair| catalog.pairs[pair].id);
            let waits_for = observed.name(part.traits.asks.or(pair).unwrap_or(Sym::NONE));
            let (part, text) = (part.key.clone(), part.source().to_owned());
            (Ignored { part, text, waits_for, is_question: effect.asks.is_some() }, ownership.parts[id])
        });
        let (unanswered, unreplied) = ignored.into_iter().partition(|it| it.what.is_question);
        Self { failed_steps, unanswered, unreplied }
    }
}
