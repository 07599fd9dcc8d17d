//! Talk that the game allows but that reads awkwardly. Each kind is a fact about the conversation, not a guess at its sense.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Counts, Observed, Occurrences, Seen, Spot, add};
use crate::catalog::{Catalog, PartId, Role, Sym, TopicId, word};
use crate::engine::{Content, Failure, Line, Stage};
use crate::world::Side;

/// People do say "Yes." or "I know." twice.
const NOTICEABLE_WORDS: usize = 4;
const CAUSES_LISTED: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AwkwardMoment {
    AnswerAfterSetPiece,
    OwnQuestionAnswered,
    OnlyHelloAndGoodbye,
    NothingSaid,
    GreetingNotReturned,
    TopicIgnored,
    SaidTwice,
    NamedTwice,
}

/// What to look at in order to fix it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Cause {
    Nothing,
    Part(PartId),
    Topic(TopicId),
    Step(Failure),
}

pub(super) struct AwkwardObserver<'t> {
    pub found: Counts<(AwkwardMoment, Cause), Occurrences>,
    catalog: &'t Catalog,
    talk: Talk,
}

/// The conversation so far.
#[derive(Default)]
struct Talk {
    last_stage: Option<Stage>,
    had_topic: bool,
    question: Option<Question>,
    /// The topic that the last line raised, if its first turn has replies.
    raised: Option<TopicId>,
    /// The first failed step since the last line.
    failure: Option<Failure>,
}

#[derive(Clone, Copy)]
struct Question {
    part: PartId,
    by: Side,
    /// The topic whose set piece was spoken while it waited.
    talked_over: Option<TopicId>,
}

impl<'t> AwkwardObserver<'t> {
    pub fn new(catalog: &'t Catalog) -> Self {
        Self { found: Counts::default(), catalog, talk: Talk::default() }
    }

    fn note(&mut self, spot: Spot, kind: AwkwardMoment, cause: Cause) {
        add(&mut self.found, [((kind, cause), Occurrences::at(spot))]);
    }

    pub fn line(&mut self, spot: Spot, line: &Line, intervals: &[Option<u32>]) {
        self.judge_silence(spot, Some(line.stage));
        self.follow_question(spot, line);
        let (parts, mut names_listener) = (&line.catalog.parts, false);
        for (pick, interval) in line.picks().iter().zip(intervals) {
            let part = &parts[pick.part];
            if *interval == Some(0) && part.source().split_whitespace().count() >= NOTICEABLE_WORDS {
                self.note(spot, AwkwardMoment::SaidTwice, Cause::Part(pick.part));
            }
            if part.slots.iter().any(|slot| slot.name == word::OTHER) && std::mem::replace(&mut names_listener, true) {
                self.note(spot, AwkwardMoment::NamedTwice, Cause::Part(pick.part));
            }
        }
        let raised = line.topic.filter(|_| line.stage == Stage::FirstTurn);
        let has_replies =
            |&id: &TopicId| !line.catalog.topics[id].turns[line.catalog.topics[id].start].replies.is_empty();
        self.talk.raised = raised.filter(has_replies);
        self.talk.had_topic |= raised.is_some();
        self.talk.last_stage = Some(line.stage);
    }

    /// Judges a step that failed after the last line, now that we know what came next.
    fn judge_silence(&mut self, spot: Spot, next: Option<Stage>) {
        let Some(failure) = self.talk.failure.take() else { return };
        let is_greeting = self.catalog.moves[failure.makes].role == Role::Opening;
        if is_greeting && self.talk.last_stage == Some(Stage::Opening) && next != Some(Stage::Opening) {
            self.note(spot, AwkwardMoment::GreetingNotReturned, Cause::Step(failure));
        }
        if let Some(topic) = self.talk.raised.filter(|_| !matches!(next, Some(Stage::Turn | Stage::DueReply))) {
            self.note(spot, AwkwardMoment::TopicIgnored, Cause::Topic(topic));
        }
    }

    fn follow_question(&mut self, spot: Spot, line: &Line) {
        if let Content::SetPiece(_) = line.content {
            self.talk.question.iter_mut().for_each(|question| question.talked_over = line.topic);
            return;
        }
        if let Some(question) = self.talk.question.filter(|_| line.state.get(word::ANSWERED) != Sym::NONE) {
            if let Some(topic) = question.talked_over {
                self.note(spot, AwkwardMoment::AnswerAfterSetPiece, Cause::Topic(topic));
            }
            if question.by == line.side {
                self.note(spot, AwkwardMoment::OwnQuestionAnswered, Cause::Part(question.part));
            }
        }
        let asker = line.picks().last().filter(|pick| line.catalog.parts[pick.part].traits.asks.is_some());
        self.talk.question = asker.map(|pick| Question { part: pick.part, by: line.side, talked_over: None });
    }

    pub fn failed(&mut self, failure: &Failure) {
        self.talk.failure.get_or_insert(*failure);
    }

    pub fn end(&mut self, spot: Spot) {
        self.judge_silence(spot, None);
        let talk = std::mem::take(&mut self.talk);
        if !talk.had_topic {
            let kind =
                if talk.last_stage.is_some() { AwkwardMoment::OnlyHelloAndGoodbye } else { AwkwardMoment::NothingSaid };
            self.note(spot, kind, Cause::Nothing);
        }
    }
}

/// All the moments of one kind. Their seed is that of the first cause.
#[derive(Debug, Serialize)]
pub struct AwkwardMoments {
    pub kind: AwkwardMoment,
    pub causes: Vec<Seen<NamedCause>>,
}

#[derive(Debug, Serialize)]
pub struct NamedCause {
    #[serde(skip)]
    kind: AwkwardMoment,
    /// A part's key, a topic's id or a move's id; none if no one thing is to blame.
    pub name: Option<String>,
}

pub(super) fn list(observed @ Observed { catalog, ownership, .. }: &Observed) -> Vec<Seen<AwkwardMoments>> {
    let mut kinds = std::collections::BTreeMap::<_, Vec<_>>::new();
    let sources = &observed.analysis.project.sources;
    let is_own = |topic| sources.is_own(catalog.topics[topic].origin.file);
    let causes = observed.list(&observed.detailed.awkward.found, |&(kind, cause)| {
        let (name, own) = match cause {
            Cause::Nothing => (None, sources.base().is_none()),
            Cause::Part(part) => (Some(catalog.parts[part].key.clone()), ownership.parts[part]),
            Cause::Topic(topic) => (Some(observed.name(catalog.topics[topic].id)), is_own(topic)),
            Cause::Step(step) => (Some(catalog.moves[step.makes].id.clone()), ownership.has_failure(&step)),
        };
        (NamedCause { kind, name }, own)
    });
    causes.into_iter().for_each(|cause| kinds.entry(cause.what.kind).or_default().push(cause));
    let mut kinds = Vec::from_iter(kinds.into_iter().map(|(kind, mut causes)| {
        let count = causes.iter().map(|cause| cause.count).sum();
        causes.truncate(CAUSES_LISTED);
        Seen { count, seed: causes[0].seed.clone(), own: causes[0].own, what: AwkwardMoments { kind, causes } }
    }));
    kinds.sort_by_key(|it| (!it.own, Reverse(it.count)));
    kinds
}
