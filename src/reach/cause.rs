//! Why a part is dead.

use super::Impossibility;
use crate::catalog::{PairId, PartId, PoolId, SubjectId, Sym};
use crate::engine::{Check, Reason, SlotSource};

/// A dead part's own cause, and the cause at the start of the chain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    pub cause: Cause,
    /// The dead part whose cause this one only follows from, as an answer does from its questions.
    pub follows: Option<PartId>,
}

/// One reason for parts to be dead. Parts with equal causes are fixed together.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Cause {
    /// It is only for a subject that never comes up.
    Subject(SubjectId, WhySubjectUnused),
    /// No subject that it can meet has, or even declares, a slot that it needs.
    UnknownSlot { slot: Sym, usage: SlotUse, pool: PoolId },
    /// A slot that it needs is declared, but the source never fills it.
    UnfilledSlot(Sym),
    /// Its `persp` names a slot that holds no person.
    NotAPerson { slot: Sym, pool: PoolId },
    /// No source at all gives any of its variants; this is the first.
    UnknownVariant(Sym),
    /// Its own conditions can hold for nobody.
    Impossible(Impossibility),
    /// No frame draws from its pool, and it is no answer or reply.
    UnusedPool(PoolId),
    /// The frames that draw from its pool are never used, or never get that far.
    UnreachedPool(PoolId),
    /// It answers a question that is never asked.
    NeverAsked(Sym),
    /// It replies to a pair that is never left open.
    NeverOpened(PairId),
    /// A condition fails wherever the part is looked at; with `unless`, only where that other one passes.
    Blocked { check: Check, unless: Option<Check>, pool: Option<PoolId> },
    /// It is eligible, but then this later slot has nothing, so the line is never spoken.
    Unfinishable { pool: PoolId, later: SlotSource },
    /// It is looked at only where the slot is kept for replies to a pair that it does not reply to.
    NotAReply(PoolId),
}

/// Why a subject never comes up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum WhySubjectUnused {
    /// Its source gives nothing.
    NoInstances,
    NoTopic,
    /// It has topics, but their conditions or its own can never hold.
    NeverPicked,
}

/// What a part needs a slot for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SlotUse {
    Placeholder,
    Persp,
    About,
}

impl Cause {
    /// Its short name in reports: the eligibility check, where it is one.
    pub fn word(&self) -> &'static str {
        match self {
            Self::UnknownSlot { usage: SlotUse::Placeholder, .. } | Self::UnfilledSlot(_) => {
                Reason::Placeholders.word()
            }
            Self::UnknownSlot { usage: SlotUse::About, .. } => Reason::Question.word(),
            Self::UnknownSlot { .. } | Self::NotAPerson { .. } => Reason::Perspective.word(),
            Self::Subject(..) | Self::UnknownVariant(_) => Reason::Subject.word(),
            Self::Impossible(Impossibility::Speaker(check)) => Check::Speaker(check.clone()).reason().word(),
            Self::Impossible(Impossibility::Requirement(_) | Impossibility::Requirements(..)) => {
                Reason::Requirements.word()
            }
            Self::Impossible(_) => Reason::Gate.word(),
            Self::Blocked { check, .. } => check.reason().word(),
            Self::UnusedPool(_) | Self::UnreachedPool(_) => "no-frame",
            Self::NeverAsked(_) => "never-asked",
            Self::NeverOpened(_) => "never-opened",
            Self::Unfinishable { .. } => "unfinished-line",
            Self::NotAReply(_) => "not-a-reply",
        }
    }
}
