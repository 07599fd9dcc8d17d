//! Finding a conversation that is too long to come about by chance.
//!
//! Some parts are said only when the line cap falls on one particular line. The search keeps the start of each
//! conversation that has gone furthest on the fewest topics, and rolls the dice again from there.

use super::witness::PartFinder;
use crate::catalog::{Sym, Table, TopicId};
use crate::engine::{Engine, Line, Observer, Rules, Stage, StateWriter};
use crate::world::{Dice, Rerolls, Scene};

/// The search gives up when this many tries in a row get no further.
const PATIENCE: u32 = 25_000;
/// The first tries start afresh, to find the two at their keenest.
const FRESH_TRIES: u32 = 1_000;

/// The first lines of a conversation, described by the last of them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Start {
    lines: u32,
    /// A bit for each topic that it took, which several may share; none once the cap has fallen on the wanted one.
    topics: u64,
    topic: Option<TopicId>,
    is_due: bool,
    /// The pending question, once the cap has fallen.
    pending: Sym,
}

/// The best way found to a start.
struct Known {
    start: Start,
    rerolls: Rerolls,
    /// Higher with more expansions, interest and time left.
    worth: f32,
    tries: u32,
}

/// Notes the starts of one conversation that can still lead to the cap falling on the wanted topic.
struct Follower<'f> {
    rerolls: &'f Rerolls,
    wanted: Option<TopicId>,
    rules: &'f Rules<'f>,
    last: Start,
    characters: usize,
    /// The lines of the latest topic, and those of them that are expansions.
    on_topic: (u32, u32),
    has_raised_it: bool,
    starts: Vec<(Start, f32)>,
    longest: &'f mut Table<TopicId, u32>,
}

impl Observer for Follower<'_> {
    fn line(&mut self, line: &Line) {
        let (lines, is_wanted) = (self.last.lines + 1, line.topic == self.wanted);
        let topics = self.last.topics | line.topic.map_or(0, |topic| 1 << (topic.0 % u64::BITS));
        let (run, expansions) = if line.topic == self.last.topic { self.on_topic } else { (0, 0) };
        self.on_topic = (run + 1, expansions + u32::from(line.stage == Stage::Expansion));
        line.topic.into_iter().for_each(|topic| self.longest[topic] = self.longest[topic].max(run + 1));
        self.last = Start { lines, topics, topic: line.topic, is_due: line.state.is_due(), pending: Sym::NONE };
        self.characters += line.picks().iter().map(|pick| line.catalog.parts[pick.part].source().len()).sum::<usize>();
        self.has_raised_it |= is_wanted;
        let has_room = !self.has_raised_it && topics.count_ones() < self.rules.max_topics();
        let worth = line.interest - self.characters as f32 / 1000.0 - self.on_topic.1 as f32;
        if is_wanted && lines >= self.rules.line_cap {
            self.starts.push((Start { topics: 0, pending: line.state.pending(), ..self.last }, worth));
        } else if has_room && lines < self.rules.line_cap && line.stage != Stage::Closing {
            self.starts.push((self.last, worth));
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
    (wanted, rules): (Option<TopicId>, &Rules),
    finder: &mut PartFinder,
    dice: &mut Dice,
) -> Option<Rerolls> {
    let mut known = vec![Known { start: Start::default(), rerolls: Rerolls::default(), worth: 0.0, tries: 0 }];
    // For each number of topics, the most lines that they have come to.
    let mut furthest = [0; u64::BITS as usize + 1];
    // Until a topic is seen to run longer, each of its expansions is good for three lines.
    let mut longest = scene.village.setup.world.catalog.topics.map(|topic| 2 + 3 * topic.max_expansions);
    let (mut tried, mut last_gain) = (0, 0);
    while tried < last_gain + PATIENCE {
        tried += 1;
        let most = longest.iter().copied().max().unwrap_or(1) as f32;
        let promise = |topic: TopicId| {
            let share = if Some(topic) == wanted { 1.0 } else { longest[topic] as f32 / most };
            let square = share * share;
            square * (square * square)
        };
        let weight =
            |it: &Known| it.start.topic.map_or(1.0, promise) * (it.start.lines + 4) as f32 / (it.tries + 20) as f32;
        let drawn = if tried < FRESH_TRIES { 0 } else { dice.draw(&known, weight) };
        known[drawn].tries += 1;
        let from = known[drawn].start.lines;
        let rerolls = known[drawn].rerolls.clone().and(from, dice.seed() as u16);
        let mut follower = Follower {
            rerolls: &rerolls,
            wanted,
            rules,
            last: Start::default(),
            characters: 0,
            on_topic: (0, 0),
            has_raised_it: false,
            starts: Vec::new(),
            longest: &mut longest,
        };
        engine.forget();
        engine.converse(scene.clone(), true, &mut (&mut follower, &mut *finder));
        if finder.found {
            return Some(rerolls);
        }
        for (start, worth) in follower.starts.into_iter().filter(|(start, _)| start.lines > from) {
            match known.iter_mut().find(|it| it.start == start) {
                Some(same) if worth > same.worth => (same.rerolls, same.worth) = (rerolls.clone(), worth),
                Some(_) => {}
                None => known.push(Known { start, rerolls: rerolls.clone(), worth, tries: 0 }),
            }
            let most = &mut furthest[start.topics.count_ones() as usize];
            if start.topics != 0 && start.lines > *most {
                (*most, last_gain) = (start.lines, tried);
            }
        }
        let topics_before = |start: &Start| (start.topics.count_ones() as usize).saturating_sub(1);
        known.retain(|it| it.start.topics == 0 || it.start.lines >= furthest[topics_before(&it.start)]);
    }
    None
}
