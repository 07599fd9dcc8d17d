//! One line of a set piece: the turns that list it, its verdict, how often it is said and what is said around it.

use serde::Serialize;

use super::neighbours::{CountedPart, counted};
use super::verdict::Verdict;
use crate::cancel::Cancelled;
use crate::catalog::{Sayable, SetPieceId};
use crate::engine::{Line, Observer};
use crate::project::{Analysis, Project};
use crate::reach::Reached;
use crate::run::{Collector, Counts, Run, Spot, add, ranked};

/// All that is known of a line of a set piece.
#[derive(Debug, Serialize)]
pub struct SetPieceReport {
    /// Its key, under the same name as a part's.
    pub part: String,
    pub text: String,
    pub place: String,
    pub turns: Vec<ListedIn>,
    #[serde(flatten)]
    pub verdict: Verdict,
    pub frequency: Frequency,
    /// What was heard in the line before it, the most frequent first.
    pub before: Vec<CountedPart>,
    /// The same for the line after it.
    pub after: Vec<CountedPart>,
}

/// A turn that lists the line.
#[derive(Debug, Serialize)]
pub struct ListedIn {
    pub topic: String,
    pub turn: String,
    /// How many lines the turn has to choose from.
    pub lines: usize,
    pub place: String,
    /// The talk never gets to this turn.
    pub dead: bool,
}

#[derive(Debug, Serialize)]
pub struct Frequency {
    pub conversations: u64,
    pub said: u64,
}

/// What a run showed of one line.
pub(super) struct LineObserver {
    target: Sayable,
    spot: Spot,
    last_line: Vec<Sayable>,
    pub said: u64,
    first_said: Option<Spot>,
    pub before: Counts<Sayable>,
    after: Counts<Sayable>,
}

impl SetPieceReport {
    pub fn new(analysis: &Analysis, run: &Run, id: SetPieceId) -> Result<Self, Cancelled> {
        let Analysis { proof, project: Project { catalog, sources, .. }, .. } = analysis;
        let target = Sayable::SetPiece(id);
        let seen = run.collect(|| LineObserver::new(target), |_| ())?;
        let turns = catalog.set_pieces[id].listings.iter().map(|&listing| {
            let topic = &catalog.topics[listing.topic];
            let turn = &topic.turns[listing.turn];
            ListedIn {
                topic: catalog.name(topic.id).to_owned(),
                turn: turn.name.clone(),
                lines: turn.lines.len(),
                place: sources.locate(&sources.place(&catalog.listing_origin(listing))),
                dead: proof.turn(listing.topic, listing.turn) != Reached::Spoken,
            }
        });
        let list = |counts| ranked(counts).into_iter().map(|it| counted(proof, it)).collect();
        Ok(Self {
            part: catalog.key(target).to_owned(),
            text: catalog.english(target).to_owned(),
            place: sources.locate(&sources.key_place(&catalog.entry_origin(target))),
            turns: turns.collect(),
            verdict: Verdict::new(analysis, run, target, seen.first_said)?,
            frequency: Frequency { conversations: run.conversations, said: seen.said },
            before: list(seen.before),
            after: list(seen.after),
        })
    }
}

impl LineObserver {
    pub fn new(target: Sayable) -> Self {
        let (spot, last_line, said, first_said, before, after) = Default::default();
        Self { target, spot, last_line, said, first_said, before, after }
    }
}

impl Observer for LineObserver {
    fn line(&mut self, line: &Line) {
        if self.last_line == [self.target] {
            add(&mut self.after, line.said().map(|it| (it, 1)));
        }
        if line.said().eq([self.target]) {
            self.said += 1;
            self.first_said.get_or_insert(self.spot);
            add(&mut self.before, self.last_line.iter().map(|&it| (it, 1)));
        }
        self.last_line.clear();
        self.last_line.extend(line.said());
    }
}

impl Collector for LineObserver {
    fn arrive(&mut self, spot: Spot) {
        self.spot = spot;
        self.last_line.clear();
    }

    fn merge(&mut self, other: Self) {
        self.said += other.said;
        self.first_said = self.first_said.into_iter().chain(other.first_said).min();
        add(&mut self.before, other.before);
        add(&mut self.after, other.after);
    }
}
