//! Talk that the game allows but that reads oddly. Each kind is a fact about the conversation, not a guess at its sense.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::catalog::{Catalog, PartId, Sym, TopicId, word};
use crate::engine::{Content, Failure, Line, Stage};
use crate::simulate::{Occurrences, Spot};
use crate::world::Side;

/// People do say "Yes." or "I know." twice.
const NOTICEABLE_WORDS: usize = 4;

/// One way of reading oddly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Oddity {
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
pub(in crate::simulate) enum Culprit {
    Nothing,
    Part(PartId),
    Topic(TopicId),
    Step(Failure),
}

pub(in crate::simulate) struct Oddities<'t> {
    pub found: FxHashMap<(Oddity, Culprit), Occurrences>,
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

impl<'t> Oddities<'t> {
    pub(super) fn new(catalog: &'t Catalog) -> Self {
        Self { found: FxHashMap::default(), catalog, talk: Talk::default() }
    }

    fn note(&mut self, spot: Spot, oddity: Oddity, culprit: Culprit) {
        Occurrences::add(&mut self.found, (oddity, culprit), Occurrences::at(spot));
    }

    pub(super) fn line(&mut self, spot: Spot, line: &Line, intervals: &[Option<u32>]) {
        self.judge_silence(spot, Some(line.stage));
        self.follow_question(spot, line);
        let (parts, mut names_listener) = (&self.catalog.parts, false);
        for (pick, interval) in line.picks().iter().zip(intervals) {
            let part = &parts[pick.part];
            if *interval == Some(0) && part.source().split_whitespace().count() >= NOTICEABLE_WORDS {
                self.note(spot, Oddity::SaidTwice, Culprit::Part(pick.part));
            }
            if part.slots.iter().any(|slot| slot.name == word::OTHER) && std::mem::replace(&mut names_listener, true) {
                self.note(spot, Oddity::NamedTwice, Culprit::Part(pick.part));
            }
        }
        let raised = line.topic.filter(|_| line.stage == Stage::FirstTurn);
        let has_replies =
            |&id: &TopicId| !self.catalog.topics[id].turns[self.catalog.topics[id].start].replies.is_empty();
        self.talk.raised = raised.filter(has_replies);
        self.talk.had_topic |= raised.is_some();
        self.talk.last_stage = Some(line.stage);
    }

    /// Judges a step that failed after the last line, now that we know what came next.
    fn judge_silence(&mut self, spot: Spot, next: Option<Stage>) {
        let Some(failure) = self.talk.failure.take() else { return };
        let is_greeting = self.catalog.moves[failure.makes].role == crate::catalog::Role::Opening;
        if is_greeting && self.talk.last_stage == Some(Stage::Opening) && next != Some(Stage::Opening) {
            self.note(spot, Oddity::GreetingNotReturned, Culprit::Step(failure));
        }
        if let Some(topic) = self.talk.raised.filter(|_| !matches!(next, Some(Stage::Turn | Stage::DueReply))) {
            self.note(spot, Oddity::TopicIgnored, Culprit::Topic(topic));
        }
    }

    fn follow_question(&mut self, spot: Spot, line: &Line) {
        if let Content::SetPiece(_) = line.content {
            self.talk.question.iter_mut().for_each(|question| question.talked_over = line.topic);
            return;
        }
        if let Some(question) = self.talk.question.filter(|_| line.state.get(word::ANSWERED) != Sym::NONE) {
            if let Some(topic) = question.talked_over {
                self.note(spot, Oddity::AnswerAfterSetPiece, Culprit::Topic(topic));
            }
            if question.by == line.side {
                self.note(spot, Oddity::OwnQuestionAnswered, Culprit::Part(question.part));
            }
        }
        let asker = line.picks().last().filter(|pick| self.catalog.parts[pick.part].traits.asks.is_some());
        self.talk.question = asker.map(|pick| Question { part: pick.part, by: line.side, talked_over: None });
    }

    pub(super) fn failed(&mut self, failure: &Failure) {
        self.talk.failure.get_or_insert(*failure);
    }

    pub(super) fn end(&mut self, spot: Spot) {
        self.judge_silence(spot, None);
        let talk = std::mem::take(&mut self.talk);
        if !talk.had_topic {
            let oddity = if talk.last_stage.is_some() { Oddity::OnlyHelloAndGoodbye } else { Oddity::NothingSaid };
            self.note(spot, oddity, Culprit::Nothing);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        Occurrences::merge(&mut self.found, other.found);
    }
}
