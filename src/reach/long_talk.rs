//! Finding a conversation that is too long to come about by chance.
//!
//! Some parts are said only when the line cap falls on one particular line. The search keeps the start of each
//! conversation that has gone furthest on the fewest topics, and rolls the dice again from there.

use super::witness::PartFinder;
use crate::catalog::{MoveId, Sym, TopicId, word};
use crate::engine::{Engine, Line, Observer, Stage};
use crate::world::{Dice, Rerolls, Scene};

const TRIES: u32 = 40_000;

/// The first lines of a conversation, described by the last of them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Start {
    lines: u32,
    /// How many topics it took; 0 once the cap has fallen on the wanted one.
    topics: u32,
    topic: Option<TopicId>,
    makes: Option<MoveId>,
    waiting: [Sym; 2],
}

/// Notes the starts of one conversation that can still lead to the cap falling on the wanted topic.
struct Follower<'f> {
    rerolls: &'f Rerolls,
    wanted: Option<TopicId>,
    line_cap: u32,
    last: Start,
    has_raised_it: bool,
    starts: Vec<Start>,
}

impl Observer for Follower<'_> {
    fn line(&mut self, line: &Line) {
        let (lines, is_wanted) = (self.last.lines + 1, line.topic == self.wanted);
        let topics = self.last.topics + u32::from(line.stage == Stage::FirstTurn);
        let waiting = [word::PENDING, word::EXPECTS].map(|key| line.state.get(key));
        self.last = Start { lines, topics, topic: line.topic, makes: Some(line.makes), waiting };
        self.has_raised_it |= is_wanted;
        if is_wanted && lines >= self.line_cap {
            self.starts.push(Start { topics: 0, ..self.last });
        } else if !self.has_raised_it && lines < self.line_cap && line.stage != Stage::Closing {
            self.starts.push(self.last);
        }
    }

    fn reroll(&mut self, lines: u32) -> Option<u64> {
        self.rerolls.after(lines)
    }
}

/// The rerolls with which a village's first conversation says the finder's part, if some are found. `wanted` is the
/// topic on which the cap should fall.
pub(super) fn search(
    engine: &mut Engine,
    scene: &Scene,
    (wanted, line_cap): (Option<TopicId>, u32),
    finder: &mut PartFinder,
    dice: &mut Dice,
) -> Option<Rerolls> {
    // Each start with the latest way to it, and how often it has been tried.
    let mut known = vec![(Start::default(), Rerolls::default(), 0_u32)];
    for _ in 0..TRIES {
        let drawn = dice.draw(&known, |it| 1.0 / (it.2 + 20) as f32);
        known[drawn].2 += 1;
        let from = known[drawn].0.lines;
        let rerolls = known[drawn].1.clone().and(from, dice.seed() as u16);
        let (last, starts) = (Start::default(), Vec::new());
        let mut follower = Follower { rerolls: &rerolls, wanted, line_cap, last, has_raised_it: false, starts };
        engine.forget();
        engine.converse(scene, true, &mut (&mut follower, &mut *finder));
        if finder.found {
            return Some(rerolls);
        }
        for start in follower.starts.into_iter().filter(|start| start.lines > from) {
            let is_better = |one: &Start, other: &Start| one.lines == other.lines && one.topics < other.topics;
            if let Some(same) = known.iter_mut().find(|it| it.0 == start) {
                same.1.clone_from(&rerolls);
            } else if !known.iter().any(|it| is_better(&it.0, &start)) {
                known.retain(|it| !is_better(&start, &it.0));
                known.push((start, rerolls.clone(), 0));
            }
        }
    }
    None
}
