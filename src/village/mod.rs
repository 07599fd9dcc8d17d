//! One village followed day by day, and what one player hears of it. Knows nothing of output formats.

mod history;
mod history_gated;
mod map;
mod player_log;
mod repetition;
mod report;
mod save;

use std::ops::RangeInclusive;

use serde::Serialize;

pub use history::{Event, EventKind, FOLLOWED, Reason};
pub use history_gated::FirstHeard;
pub use player_log::REPEATED_AT;
pub use repetition::{REPETITIVE_SHARE, Repetition};
pub use report::{Report, StandingRow};
pub use save::{Save, SaveError};

use crate::cancel::Cancelled;
use crate::engine::{Engine, Observer, Tables};
use crate::fellowship::{LogEntry, LogEvent, MINUTES_PER_DAY};
use crate::simulate::{Dialogue, Recorder};
use crate::text::ENGLISH;
use crate::world::{Founding, Scene, Village, VillageSetup, village_seed};
use history::History;
use map::{Map, Range};
use player_log::PlayerLog;

/// One village, with a player in it.
pub struct VillageRun<'s> {
    tables: &'s Tables,
    /// The run's, from which the village's follows.
    seed: u64,
    village: Village<'s>,
    engine: Engine<'s>,
    history: History,
    player_log: PlayerLog,
    details: Details,
    /// Of a village that was resumed.
    founding: Option<Founding>,
    locale: &'s str,
}

/// The days of which more than the totals is wanted.
#[derive(Debug, Clone, Default)]
pub struct DetailDays {
    pub transcript: Option<RangeInclusive<i32>>,
    pub log: Option<RangeInclusive<i32>>,
}

/// What was written down on those days.
#[derive(Debug, Default, Serialize)]
pub struct Details {
    pub transcript: Vec<Overheard>,
    pub log: Vec<LogLine>,
}

/// A conversation that the player could read.
#[derive(Debug, Serialize)]
pub struct Overheard {
    pub day: i32,
    /// In blocks.
    pub distance: u32,
    #[serde(flatten)]
    pub dialogue: Dialogue,
}

/// One entry of the relationship log.
#[derive(Debug, Serialize)]
pub struct LogLine {
    pub day: i32,
    /// Since the day began.
    pub minute: u64,
    pub from: String,
    pub to: String,
    #[serde(flatten)]
    pub event: LogEvent,
}

impl<'s> VillageRun<'s> {
    /// The first morning in a new village. The setup must not be frozen.
    pub fn new(tables: &'s Tables, setup: &'s VillageSetup, seed: u64) -> Self {
        let village = Village::followed(setup, village_seed(seed, 0));
        let (history, engine) = (History::new(&village), Engine::new(tables));
        let (player_log, details, founding) = Default::default();
        Self { tables, seed, village, engine, history, player_log, details, founding, locale: ENGLISH }
    }

    /// Gives the transcript and the repeated lines in this language. What happens stays the same.
    pub fn in_locale(self, locale: &'s str) -> Self {
        Self { locale, ..self }
    }

    /// How many days are over.
    pub fn days(&self) -> i32 {
        self.player_log.days.len() as i32
    }

    pub fn village(&self) -> &Village<'s> {
        &self.village
    }

    pub fn run_day(&mut self, detail_days: &DetailDays) -> Result<(), Cancelled> {
        self.tables.cancel.check()?;
        if self.village.is_day_over() {
            self.village.start_next_day();
        }
        let day = self.village.day;
        let [writes, logs] =
            [&detail_days.transcript, &detail_days.log].map(|it| it.as_ref().is_some_and(|it| it.contains(&day)));
        let mut map = Map::for_today(&self.village);
        self.player_log.days.push(Default::default());
        while !self.village.is_day_over() {
            self.hold_a_conversation(&mut map, writes);
        }
        let (happenings, log) = self.village.take_journal();
        self.history.close_day(&self.village, &happenings, &log);
        let fellowship = self.village.fellowship();
        self.details.log.extend(log.into_iter().filter(|_| logs).map(|LogEntry { minute, person, target, event }| {
            let [from, to] = [person, target].map(|who| fellowship.name(who).to_owned());
            LogLine { day, minute: minute % MINUTES_PER_DAY, from, to, event }
        }));
        Ok(())
    }

    fn hold_a_conversation(&mut self, map: &mut Map, writes: bool) {
        let meeting = self.village.next_meeting();
        let distance = map.distance_to(&meeting, self.village.fellowship().now() % MINUTES_PER_DAY);
        let (scene, range) = (Scene::new(&self.village, &meeting), Range::at(distance));
        self.player_log.count(range);
        let mut recorder = Recorder::new(self.tables.catalog.translations.language(self.locale));
        let observer: &mut dyn Observer = match range {
            Range::Heard if writes => &mut (&mut self.player_log, &mut recorder),
            Range::Heard => &mut self.player_log,
            _ => &mut (),
        };
        let aftermath = self.engine.converse(scene, range != Range::Unheard, observer);
        let day = self.village.day;
        self.details.transcript.extend(recorder.dialogues.pop().map(|dialogue| Overheard { day, distance, dialogue }));
        self.village.conclude(&meeting, &aftermath);
    }
}
