//! The one definition of what makes a part eligible. The simulator, the prover and `explain` all use it.

use std::ops::RangeInclusive;

use super::{LineSoFar, Profile};
use crate::catalog::{
    Act, Catalog, Children, GateId, Part, Relation, Requirement, Slot, SlotName, StanceRule, StateTest, SubjectFilter,
    Sym, VoiceId, word,
};
use crate::format::family::PartFields;
use crate::world::{Scene, Side, SubjectShape, WorldModel};

/// Why a part is left out, in the order in which the game asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Voice,
    Speaker,
    Children,
    Subject,
    Register,
    Length,
    FinalLine,
    State,
    Stance,
    Question,
    HeldStance,
    Requirements,
    Perspective,
    Placeholders,
    Gate,
    Position,
    Greeting,
}

/// One condition of a part, sorted by what it reads.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Check {
    Speaker(SpeakerCheck),
    Subject(SubjectCheck),
    Scene(SceneCheck),
    Line(LineCheck),
}

/// A condition on who is speaking.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SpeakerCheck {
    Voice(VoiceId),
    Stages(Vec<Sym>),
    Personalities(Vec<Sym>),
    /// On a marked part.
    FitForChildren {
        simple: bool,
    },
}

/// A condition on the subject and the register.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SubjectCheck {
    Subjects(SubjectFilter),
    Variants(Vec<Sym>),
    Valence(Vec<Sym>),
    Provenance(Vec<Sym>),
    Registers {
        among: Vec<Sym>,
        except: Vec<Sym>,
    },
    /// The subject has the slot that the question is about.
    About(Sym),
    Perspective(Sym, Relation),
    /// The text names this slot; without `persp` it must not be one of the two speakers.
    Placeholder {
        slot: Sym,
        has_persp: bool,
    },
}

/// A condition on the place, the time and the two people.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum SceneCheck {
    Requires(Requirement),
    Gate(GateId),
    Demonym(Sym),
}

/// A condition on what has been said so far.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum LineCheck {
    MinLines(u32),
    NotFinal,
    State(StateTest),
    /// A `state` condition on `lines`.
    LineCount {
        among: Vec<u32>,
        negated: bool,
    },
    /// The part's own stance, or none, against the slot's rule.
    Stance(Sym),
    AboutUnsaid(SlotName),
    /// A `persp` slot has been said, or for a question has not.
    Introduced {
        slot: SlotName,
        said: bool,
    },
    /// The speaker has not taken the other side on this thread.
    Consistent {
        thread: Sym,
        stance: Sym,
    },
    LastSlot,
    /// An empty part does not end a line that has no text.
    NotSilent,
    FirstGreeting,
}

/// The subject as one speaker sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Viewpoint {
    pub shape: Option<SubjectShape>,
    pub by_initiator: bool,
    pub register: Sym,
}

/// Where in a line a slot stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SlotPosition {
    pub rule: StanceRule,
    pub is_last: bool,
    pub is_final_line: bool,
    pub has_text: bool,
    pub has_greeting: bool,
}

/// A conversation's state, or a set of states that it could be in.
pub trait StateView {
    /// Whether the key has, or could have, a value that passes.
    fn may_be(&self, key: Sym, passes: impl Fn(Sym) -> bool) -> bool;
    /// The number of composed lines so far.
    fn lines(&self) -> RangeInclusive<u32>;
    /// Whether the speaker is sure to have taken this stance on this thread.
    fn has_taken(&self, thread: Sym, stance: Sym) -> bool;
}

/// Every condition that a part must pass.
pub fn checks_of(catalog: &Catalog, part: &Part) -> Vec<Check> {
    let mut checks: Vec<_> = speaker_checks(part).into_iter().map(Check::Speaker).collect();
    subject_checks(part, &mut |check| checks.push(Check::Subject(check)));
    let traits = &part.traits;
    let gate = traits.gate.filter(|&gate| catalog.gates[gate].can_close()).map(SceneCheck::Gate);
    let demonyms = part.slots.iter().filter(|slot| slot.name.is_demonym()).map(|slot| SceneCheck::Demonym(slot.name));
    checks.extend(
        traits.requires.iter().copied().map(SceneCheck::Requires).chain(gate).chain(demonyms).map(Check::Scene),
    );
    line_checks(catalog, part, &mut |check| checks.push(Check::Line(check)));
    checks
}

fn listed(list: &[Sym]) -> Option<Vec<Sym>> {
    (!list.is_empty()).then(|| list.to_vec())
}

/// A part's conditions on who is speaking.
pub fn speaker_checks(part: &Part) -> Vec<SpeakerCheck> {
    let traits = &part.traits;
    let checks = [
        (part.voice != VoiceId::COMMON).then_some(SpeakerCheck::Voice(part.voice)),
        listed(&traits.stages).map(SpeakerCheck::Stages),
        listed(&traits.personalities).map(SpeakerCheck::Personalities),
        traits.marked.then_some(SpeakerCheck::FitForChildren { simple: traits.simple || !traits.stages.is_empty() }),
    ];
    checks.into_iter().flatten().collect()
}

fn subject_checks(part: &Part, add: &mut impl FnMut(SubjectCheck)) {
    let traits = &part.traits;
    let (among, except) = (&traits.registers, &traits.not_registers);
    let checks = [
        traits.subjects.0.is_some().then(|| SubjectCheck::Subjects(traits.subjects.clone())),
        listed(&traits.variants).map(SubjectCheck::Variants),
        listed(&traits.valence).map(SubjectCheck::Valence),
        listed(&traits.provenance).map(SubjectCheck::Provenance),
        (among.len() + except.len() > 0)
            .then(|| SubjectCheck::Registers { among: among.clone(), except: except.clone() }),
        traits.about.map(|slot| SubjectCheck::About(slot.name)),
    ];
    checks.into_iter().flatten().for_each(&mut *add);
    traits.persp.iter().for_each(|&(slot, relation)| add(SubjectCheck::Perspective(slot.name, relation)));
    for slot in part.slots.iter().filter(|slot| !slot.name.is_ambient_slot()) {
        add(SubjectCheck::Placeholder { slot: slot.name, has_persp: traits.persp.iter().any(|(it, _)| it == slot) });
    }
}

fn line_checks(catalog: &Catalog, part: &Part, add: &mut impl FnMut(LineCheck)) {
    let (traits, speaks) = (&part.traits, !part.is_empty());
    let asks = traits.asks.is_some();
    let demands_reply = traits.opens.is_some_and(|pair| catalog.pairs[pair].is_declared_required());
    let taken = traits.thread.zip(traits.stance.filter(|&stance| opposite(stance).is_some()));
    let checks = [
        (traits.min_lines > 0).then_some(LineCheck::MinLines(traits.min_lines)),
        (asks || demands_reply).then_some(LineCheck::NotFinal),
        speaks.then(|| LineCheck::Stance(traits.stance.unwrap_or(Sym::NONE))),
        traits.about.map(LineCheck::AboutUnsaid),
        taken.map(|(thread, stance)| LineCheck::Consistent { thread, stance }),
        asks.then_some(LineCheck::LastSlot),
        (!speaks).then_some(LineCheck::NotSilent),
        (speaks && traits.act == Act::Greet).then_some(LineCheck::FirstGreeting),
    ];
    checks.into_iter().flatten().for_each(&mut *add);
    for test in &traits.state {
        add(if test.key == word::LINES {
            let among = test.values.iter().filter_map(|&value| catalog.name(value).parse().ok()).collect();
            LineCheck::LineCount { among, negated: test.negated }
        } else {
            LineCheck::State(test.clone())
        });
    }
    for &(slot, _) in traits.persp.iter().filter(|_| !traits.introduces) {
        add(LineCheck::Introduced { slot, said: !asks });
    }
}

/// The other side of `+` or `-`.
#[inline]
pub(super) fn opposite(stance: Sym) -> Option<Sym> {
    match stance {
        word::FOR => Some(word::AGAINST),
        word::AGAINST => Some(word::FOR),
        _ => None,
    }
}

impl Check {
    /// The name under which a failure is reported.
    pub fn reason(&self) -> Reason {
        match self {
            Self::Speaker(SpeakerCheck::Voice(_)) => Reason::Voice,
            Self::Speaker(SpeakerCheck::FitForChildren { .. }) => Reason::Children,
            Self::Speaker(_) => Reason::Speaker,
            Self::Subject(SubjectCheck::Registers { .. }) => Reason::Register,
            Self::Subject(SubjectCheck::About(_)) | Self::Line(LineCheck::AboutUnsaid(_)) => Reason::Question,
            Self::Subject(SubjectCheck::Perspective(..)) | Self::Line(LineCheck::Introduced { .. }) => {
                Reason::Perspective
            }
            Self::Subject(SubjectCheck::Placeholder { .. }) | Self::Scene(SceneCheck::Demonym(_)) => {
                Reason::Placeholders
            }
            Self::Subject(_) => Reason::Subject,
            Self::Scene(SceneCheck::Requires(_)) => Reason::Requirements,
            Self::Scene(SceneCheck::Gate(_)) => Reason::Gate,
            Self::Line(LineCheck::MinLines(_)) => Reason::Length,
            Self::Line(LineCheck::NotFinal) => Reason::FinalLine,
            Self::Line(LineCheck::State(_) | LineCheck::LineCount { .. }) => Reason::State,
            Self::Line(LineCheck::Stance(_)) => Reason::Stance,
            Self::Line(LineCheck::Consistent { .. }) => Reason::HeldStance,
            Self::Line(LineCheck::LastSlot | LineCheck::NotSilent) => Reason::Position,
            Self::Line(LineCheck::FirstGreeting) => Reason::Greeting,
        }
    }
}

impl Reason {
    /// Whether one of these fields makes a check of this kind.
    pub fn can_come_from(self, fields: &PartFields) -> bool {
        let PartFields { subjects, variant, variants, valence, provenance, gate, .. } = fields;
        match self {
            Self::Voice | Self::Stance | Self::HeldStance | Self::Placeholders => false,
            Self::Speaker => fields.stages.is_some() || fields.personalities.is_some(),
            Self::Children => fields.marked.is_some(),
            Self::Subject => [subjects, variant, variants, valence, provenance].iter().any(|list| list.is_some()),
            Self::Register => fields.registers.is_some(),
            Self::Length => fields.min_lines.is_some(),
            Self::FinalLine | Self::Position => fields.asks.is_some() || fields.opens.is_some(),
            Self::State => fields.state.is_some(),
            Self::Question => fields.about.is_some(),
            Self::Requirements => fields.requires.is_some(),
            Self::Perspective => fields.persp.is_some(),
            Self::Gate => gate.context.is_some() || gate.relationship.is_some() || gate.when.is_some(),
            Self::Greeting => fields.act.is_some(),
        }
    }

    /// As reports spell it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Voice => "voice",
            Self::Speaker => "speaker",
            Self::Children => "children",
            Self::Subject => "subject",
            Self::Register => "register",
            Self::Length => "length",
            Self::FinalLine => "final-line",
            Self::State => "state",
            Self::Stance => "stance",
            Self::Question => "question",
            Self::HeldStance => "held-stance",
            Self::Requirements => "requirements",
            Self::Perspective => "perspective",
            Self::Placeholders => "placeholders",
            Self::Gate => "gate",
            Self::Position => "position",
            Self::Greeting => "greeting",
        }
    }
}

impl SpeakerCheck {
    pub fn holds(&self, catalog: &Catalog, speaker: &Profile) -> bool {
        match self {
            Self::Voice(voice) => speaker.has_voice(catalog, *voice),
            Self::Stages(stages) => stages.contains(&speaker.stage) || stages.contains(&speaker.stage_id),
            Self::Personalities(personalities) => personalities.contains(&speaker.personality),
            Self::FitForChildren { simple } => match catalog.voices[speaker.voice].children {
                _ if speaker.stage != word::CHILD => true,
                Children::All => true,
                Children::Simple => *simple,
                Children::None => false,
            },
        }
    }
}

impl SubjectCheck {
    /// Whether the subject, seen this way, passes.
    pub fn holds(&self, world: &WorldModel, view: &Viewpoint) -> bool {
        if let Self::Registers { among, except } = self {
            return !except.contains(&view.register) && (among.is_empty() || among.contains(&view.register));
        }
        let Some(shape) = &view.shape else { return false };
        let case = world.case(shape);
        let person = |slot: usize| case.slots[slot].1.then(|| shape.cast.relation(slot, view.by_initiator));
        match self {
            Self::Subjects(filter) => filter.admits(Some(shape.subject)),
            Self::Variants(variants) => variants.contains(&case.variant),
            Self::Valence(valences) => valences.contains(&case.valence),
            Self::Provenance(listed) => shape.provenance.words().any(|each| listed.contains(&each)),
            Self::About(slot) => case.slot(*slot).is_some(),
            Self::Perspective(slot, relation) => case.slot(*slot).and_then(person) == Some(*relation),
            Self::Placeholder { slot, has_persp } => {
                case.slot(*slot).is_some_and(|slot| *has_persp || person(slot).is_none_or(|it| it == Relation::They))
            }
            Self::Registers { .. } => true,
        }
    }
}

impl SceneCheck {
    /// Whether it holds for the speaker on this side, after so many composed lines.
    #[inline]
    pub fn holds(&self, catalog: &Catalog, scene: &Scene, side: Side, line: u32) -> bool {
        match self {
            Self::Requires(requirement) => scene.meets(requirement),
            Self::Gate(gate) => scene.opens(side, &catalog.gates[*gate], line),
            Self::Demonym(slot) => scene.slot(side, None, *slot).is_some(),
        }
    }
}

/// A state in which every key has this value.
impl StateView for Sym {
    fn may_be(&self, _: Sym, passes: impl Fn(Sym) -> bool) -> bool {
        passes(*self)
    }

    fn lines(&self) -> RangeInclusive<u32> {
        0..=0
    }

    fn has_taken(&self, _: Sym, _: Sym) -> bool {
        false
    }
}

impl LineCheck {
    /// The state key, if that is all that it reads, with the values that it tells from the rest.
    pub(super) fn key_read(&self) -> Option<(Sym, &[Sym])> {
        match self {
            Self::State(test) => Some((test.key, &test.values)),
            Self::AboutUnsaid(slot) | Self::Introduced { slot, .. } => Some((slot.revealed, &[word::TRUE])),
            _ => None,
        }
    }

    /// Whether it holds when [its key](Self::key_read) has this value.
    pub(super) fn holds_for(&self, value: Sym) -> bool {
        self.holds(&value, &LineSoFar::default().position(Slot::Answer, false, false))
    }

    /// Whether it holds, or could hold, at this place in a line.
    #[inline(always)]
    pub fn holds(&self, state: &impl StateView, at: &SlotPosition) -> bool {
        let is_said = |slot: &SlotName, said: bool| state.may_be(slot.revealed, |value| (value == word::TRUE) == said);
        match self {
            Self::MinLines(least) => state.lines().end() >= least,
            Self::NotFinal => !at.is_final_line,
            Self::State(test) => state.may_be(test.key, |value| test.accepts(value)),
            Self::LineCount { among, negated: false } => among.iter().any(|lines| state.lines().contains(lines)),
            // This ends after one step more than the list is long, however wide the range is.
            Self::LineCount { among, negated: true } => state.lines().any(|lines| !among.contains(&lines)),
            Self::Stance(own) => match at.rule {
                StanceRule::Free => true,
                StanceRule::Match => state.may_be(word::STANCE, |last| last == *own || last.min(*own) == Sym::NONE),
                StanceRule::Oppose => state.may_be(word::STANCE, |last| opposite(last) == Some(*own)),
            },
            Self::AboutUnsaid(slot) => is_said(slot, false),
            Self::Introduced { slot, said } => is_said(slot, *said),
            Self::Consistent { thread, stance } => {
                !opposite(*stance).is_some_and(|other| state.has_taken(*thread, other))
            }
            Self::LastSlot => at.is_last,
            Self::NotSilent => !at.is_last || at.has_text,
            Self::FirstGreeting => !at.has_greeting,
        }
    }
}
