//! Finding conversations to read.

use super::{Run, SceneChoice};
use crate::cancel::Cancelled;
use crate::catalog::{BySayable, Sayable, Sym, TopicId};
use crate::engine::{Engine, Line, Observer, Stage};
use crate::project::Project;
use crate::world::{DialogueSeed, Dice, Side, village_seed};

/// How many conversations may go by before the one that is taken from a village, so that news has had time to spread.
const WARM_UP: u32 = 60;

/// How many conversations are searched for the dialogues asked for.
pub const SEARCHED: u64 = 100_000;

/// How many conversations are searched for one line, before a village is set up for it.
pub const SEARCHED_FOR_A_LINE: u64 = 20_000;

/// What a conversation must hold.
#[derive(Debug, Clone, Copy, Default)]
pub struct Filter<'f> {
    pub topic: Option<TopicId>,
    /// A speaker has this culture, or one of its branches.
    pub culture: Option<Sym>,
    pub part: Option<Sayable>,
    /// One of these is said.
    pub any_of: Option<&'f BySayable<bool>>,
    /// The one who starts has the first line. They do not if they find no words for it.
    pub starter_speaks_first: bool,
}

struct FilterMatcher<'s> {
    filter: &'s Filter<'s>,
    /// Whether the first line was spoken as asked, then one for each of the filter's other fields.
    met: [bool; 5],
    has_begun: bool,
}

impl Observer for FilterMatcher<'_> {
    fn line(&mut self, line: &Line) {
        let (filter, cultures_by_id) = (self.filter, &line.scene.village.setup.cultures_by_id);
        let mut cultures =
            line.scene.villager(line.side).cultures.iter().filter_map(|share| cultures_by_id.get_index(share.0));
        let met = [
            !filter.starter_speaks_first || !self.has_begun && line.side == Side::A,
            filter.topic.is_none_or(|topic| line.topic == Some(topic) && line.stage == Stage::FirstTurn),
            filter.culture.is_none_or(|id| cultures.any(|(&own, people)| own == id || people.top == id)),
            filter.part.is_none_or(|part| line.said().any(|said| said == part)),
            filter.any_of.is_none_or(|wanted| line.said().any(|said| wanted[said])),
        ];
        self.has_begun = true;
        self.met = std::array::from_fn(|index| self.met[index] || met[index]);
    }
}

/// Up to `count` conversations that pass the filter, one a village, from within the run's length.
pub fn find_dialogues(run: &Run, filter: &Filter, count: usize) -> Result<Vec<DialogueSeed>, Cancelled> {
    let mut engine = Engine::new(run.tables);
    let found = (0..run.villages().max(count as u64)).map(|index| {
        let seed = village_seed(run.seed, index);
        let first = Dice::new(!seed).below(WARM_UP.min(run.setup.conversations_per_village) as usize);
        engine.run_until(run.setup, seed, |engine, village, conversation| {
            let mut matcher = FilterMatcher { filter, met: [false; 5], has_begun: false };
            engine.advance(village, &mut matcher);
            conversation as usize >= first && matcher.met == [true; 5]
        })
    });
    found.filter_map(Result::transpose).take(count).collect()
}

/// The same, preferring those with the writer's own lines, and those that the chosen speaker begins.
pub fn find_to_read(
    project: &Project,
    run: &Run,
    filter: Filter,
    scene: &SceneChoice,
    count: usize,
) -> Result<Vec<DialogueSeed>, Cancelled> {
    let own = project.own_sayables();
    let has_own = filter.part.is_none() && project.sources.base().is_some() && own.iter().any(|&own| own);
    let has_speakers = scene.speaker.is_some() || scene.listener.is_some();
    let mut preferences = vec![(has_own, has_speakers), (false, has_speakers), (false, false)];
    preferences.dedup();
    let mut seeds = Vec::new();
    for (has_own, starter_speaks_first) in preferences {
        let filter = Filter { any_of: has_own.then_some(&own), starter_speaks_first, ..filter };
        seeds = find_dialogues(run, &filter, count)?;
        if seeds.len() == count {
            break;
        }
    }
    Ok(seeds)
}
