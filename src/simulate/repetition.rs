//! How often players hear a part or a line of a set piece again, and how soon. `village` gives its figures in the same types.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Counts, Observed, Spot, add, share};
use crate::catalog::{Part, PartId, PoolId, Sayable, VoiceId};
use crate::engine::Line;

/// A part or a line of a set piece is a repeat if its village heard it in this conversation or in this many before.
pub const REPEAT_WINDOW: u32 = 20;
/// Longer intervals count as this long, which bounds their histogram.
const LONGEST_INTERVAL: u32 = 500;
/// In place of an interval, for a part that its village had not heard.
const FIRST_TIME: u32 = u32::MAX;
const PARTS_LISTED: usize = 100;

/// The times that one part or set piece line was said in a whole run.
#[derive(Debug, Clone, Copy, Default)]
pub struct SaidCounts {
    pub said: u64,
    pub repeats: u64,
    pub(super) last_said: u64,
    pub(super) is_own: bool,
}

impl SaidCounts {
    #[inline(always)]
    pub(super) fn count(&mut self, clock: u64) {
        self.said += 1;
        self.repeats += u64::from(clock - self.last_said <= u64::from(REPEAT_WINDOW));
        self.last_said = clock;
    }
}

/// The marked, or the plain, parts of one pool and voice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LineSet {
    pub pool: PoolId,
    pub voice: VoiceId,
    pub marked: bool,
}

impl LineSet {
    pub fn of(part: &Part) -> Self {
        Self { pool: part.pool, voice: part.voice, marked: part.traits.marked }
    }
}

/// After how many conversations parts came back, in the detailed sample.
#[derive(Default)]
pub(super) struct Intervals {
    pub by_set: Counts<(LineSet, u32)>,
    last_said: Counts<PartId, Spot>,
    of_line: Vec<Option<u32>>,
}

impl Intervals {
    /// For each part of the line, the conversations since its village last heard it.
    pub fn line(&mut self, spot: Spot, line: &Line) -> &[Option<u32>] {
        self.of_line.clear();
        for pick in line.picks() {
            let before = self.last_said.insert(pick.part, spot).filter(|before| before.village == spot.village);
            let interval = before.map(|before| spot.conversation - before.conversation);
            let set = LineSet::of(&line.catalog.parts[pick.part]);
            add(&mut self.by_set, [((set, interval.map_or(FIRST_TIME, |it| it.min(LONGEST_INTERVAL))), 1)]);
            self.of_line.push(interval);
        }
        &self.of_line
    }
}

/// Each list has the most repeats first.
#[derive(Debug, Serialize)]
pub struct Repetition {
    /// The first hundred.
    pub parts: Vec<RepeatedPart>,
    pub pools: Vec<RepeatedSet>,
    pub voices: Vec<RepeatedGroup>,
    /// The first hundred lines of set pieces.
    pub set_pieces: Vec<RepeatedPart>,
    pub topics: Vec<RepeatedTopic>,
    /// These two make up the run's repeat rate.
    pub of_parts: Repeats,
    pub of_set_pieces: Repeats,
}

/// The set piece lines of one topic. A line that several topics list counts in full for each.
#[derive(Debug, Serialize)]
pub struct RepeatedTopic {
    pub topic: String,
    /// How many of them were said.
    pub lines: u64,
    #[serde(flatten)]
    pub figures: Repeats,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Repeats {
    pub said: u64,
    pub repeats: u64,
    /// The times said in a hundred conversations.
    pub per_100: f64,
    pub repeat_rate: f64,
    /// Some of the parts are the writer's.
    pub own: bool,
}

#[derive(Debug, Serialize)]
pub struct RepeatedPart {
    pub part: String,
    pub text: String,
    #[serde(flatten)]
    pub figures: Repeats,
}

/// Some parts of one voice.
#[derive(Debug, Clone, Serialize)]
pub struct RepeatedGroup {
    pub voice: String,
    /// How many of them were said.
    pub parts: u64,
    /// The median number of conversations until a village hears the same one again; none if most are not heard again.
    pub usual_gap: Option<u32>,
    #[serde(flatten)]
    pub figures: Repeats,
}

#[derive(Debug, Clone, Serialize)]
pub struct RepeatedSet {
    #[serde(skip)]
    pub(super) set: LineSet,
    pub pool: String,
    pub marked: bool,
    /// Their share of all that was said from the pool.
    pub share_of_pool: f64,
    #[serde(flatten)]
    pub group: RepeatedGroup,
}

impl Repeats {
    pub fn new(said: u64, repeats: u64, conversations: u64, own: bool) -> Self {
        Self { said, repeats, per_100: share(said * 100, conversations), repeat_rate: share(repeats, said), own }
    }

    fn of<'c>(counts: impl IntoIterator<Item = &'c SaidCounts>, conversations: u64) -> Self {
        let sum = |(said, repeats, own), it: &SaidCounts| (said + it.said, repeats + it.repeats, own || it.is_own);
        let (said, repeats, own) = counts.into_iter().fold((0, 0, false), sum);
        Self::new(said, repeats, conversations, own)
    }

    fn order(self) -> impl Ord {
        (!self.own, Reverse(self.repeats))
    }
}

#[derive(Default)]
struct Sum {
    parts: Vec<SaidCounts>,
    intervals: BTreeMap<u32, u64>,
}

impl Sum {
    fn group(&self, observed: &Observed, voice: VoiceId) -> RepeatedGroup {
        let figures = Repeats::of(&self.parts, observed.run.conversations);
        let (all, mut so_far) = (self.intervals.values().sum::<u64>(), 0);
        let usual_gap = self.intervals.iter().find_map(|(&interval, times)| {
            so_far += times;
            (so_far * 2 >= all).then_some(interval)
        });
        // A village hears each part once for the first time and once for the last, so those two counts are the same.
        let usual_gap = usual_gap.filter(|&gap| gap != FIRST_TIME);
        let voice = observed.catalog.voices[voice].id.clone();
        RepeatedGroup { voice, parts: self.parts.len() as u64, usual_gap, figures }
    }
}

impl Repetition {
    pub(super) fn new(observed @ Observed { catalog, run, tally, .. }: &Observed) -> Self {
        let (mut sets, mut voices) = (BTreeMap::<_, Sum>::new(), BTreeMap::<_, Sum>::new());
        let mut by_pool = Counts::default();
        for (id, &counts) in tally.said.parts.entries().filter(|(_, counts)| counts.said > 0) {
            let part = &catalog.parts[id];
            add(&mut by_pool, [(part.pool, counts.said)]);
            sets.entry(LineSet::of(part)).or_default().parts.push(counts);
            voices.entry(part.voice).or_default().parts.push(counts);
        }
        for (&(set, interval), times) in &observed.detailed.intervals.by_set {
            for sum in [sets.entry(set).or_default(), voices.entry(set.voice).or_default()] {
                *sum.intervals.entry(interval).or_default() += times;
            }
        }
        let mut pools = Vec::from_iter(sets.into_iter().map(|(set, sum)| {
            let (pool, group) = (catalog.pools[set.pool].id.clone(), sum.group(observed, set.voice));
            let share_of_pool = share(group.figures.said, by_pool[&set.pool]);
            RepeatedSet { set, pool, marked: set.marked, share_of_pool, group }
        }));
        let mut voices = Vec::from_iter(voices.into_iter().map(|(voice, sum)| sum.group(observed, voice)));
        pools.sort_by_key(|it| it.group.figures.order());
        voices.sort_by_key(|it| it.figures.order());
        Self {
            parts: most_repeated(observed, catalog.parts.ids()),
            pools,
            voices,
            set_pieces: most_repeated(observed, catalog.set_pieces.ids()),
            topics: by_topic(observed),
            of_parts: Repeats::of(tally.said.parts.iter(), run.conversations),
            of_set_pieces: Repeats::of(tally.said.set_pieces.iter(), run.conversations),
        }
    }
}

fn most_repeated(observed: &Observed, all: impl Iterator<Item: Into<Sayable>>) -> Vec<RepeatedPart> {
    let Observed { catalog, run, tally, .. } = observed;
    let repeated = all.map(Into::into).filter(|&it| tally.said[it].repeats > 0);
    let mut repeated = Vec::from_iter(repeated.map(|it| (it, Repeats::of([&tally.said[it]], run.conversations))));
    repeated.sort_by_key(|(_, figures)| figures.order());
    let rows = repeated.into_iter().take(PARTS_LISTED);
    rows.map(|(it, figures)| RepeatedPart { part: catalog.key(it).into(), text: catalog.english(it).into(), figures })
        .collect()
}

fn by_topic(observed @ Observed { catalog, run, tally, .. }: &Observed) -> Vec<RepeatedTopic> {
    let mut said = BTreeMap::<_, Vec<_>>::new();
    for (id, counts) in tally.said.set_pieces.entries().filter(|(_, counts)| counts.said > 0) {
        catalog.set_pieces[id].topics().for_each(|topic| said.entry(topic).or_default().push(counts));
    }
    let mut topics = Vec::from_iter(said.into_iter().map(|(id, lines)| {
        let topic = &catalog.topics[id];
        let own = observed.analysis.project.sources.is_own(topic.origin.file);
        let (lines, figures) = (lines.len() as u64, Repeats { own, ..Repeats::of(lines, run.conversations) });
        RepeatedTopic { topic: observed.name(topic.id), lines, figures }
    }));
    topics.sort_by_key(|it| it.figures.order());
    topics
}
