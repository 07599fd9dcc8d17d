//! One village followed day by day, and what one player hears of it. Knows nothing of output formats.

mod bound;
mod chronicle;
mod fatigue;
mod hearing;
mod map;
mod save;
mod summary;

use std::ops::RangeInclusive;

use serde::Serialize;

pub use bound::FirstHeard;
pub use chronicle::{Entry, EntryKind, FOLLOWED, Reason};
pub use fatigue::{Fatigue, STALE_SHARE};
pub use hearing::WORN_AT;
pub use save::{Save, SaveError};
pub use summary::{StandingRow, Summary};

use crate::cancel::Cancelled;
use crate::engine::{Engine, Tables};
use crate::fellowship::{LogEntry, LogEvent, MINUTES_PER_DAY};
use crate::simulate::{Dialogue, Recorder};
use crate::text::ENGLISH;
use crate::world::{Founding, Scene, Village, VillageSetup, village_seed};
use chronicle::Chronicle;
use hearing::{Ear, Hearing};
use map::{Map, Range};

/// A player's stay in one village.
pub struct Stay<'s> {
    tables: &'s Tables,
    /// The run's, from which the village's follows.
    seed: u64,
    village: Village<'s>,
    engine: Engine<'s>,
    chronicle: Chronicle,
    hearing: Hearing,
    details: Details,
    /// Of a village that was resumed.
    generate: Option<Founding>,
}

/// The days of which more than the totals is wanted.
#[derive(Debug, Clone, Default)]
pub struct CloseUp {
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

impl<'s> Stay<'s> {
    /// The first morning in a new village. The setup must not be frozen.
    pub fn new(tables: &'s Tables, setup: &'s VillageSetup, seed: u64) -> Self {
        let village = Village::followed(setup, village_seed(seed, 0));
        let (chronicle, engine) = (Chronicle::new(&village), Engine::new(tables));
        Self {
            tables,
            seed,
            village,
            engine,
            chronicle,
            hearing: Hearing::default(),
            details: Details::default(),
            generate: None,
        }
    }

    /// How many days are over.
    pub fn days(&self) -> i32 {
        self.hearing.days.len() as i32
    }

    /// The village as it stands.
    pub fn village(&self) -> &Village<'s> {
        &self.village
    }

    /// Lives through one more day.
    pub fn live_a_day(&mut self, close_up: &CloseUp) -> Result<(), Cancelled> {
        self.tables.cancel.check()?;
        if self.village.is_day_over() {
            self.village.start_next_day();
        }
        let day = self.village.day;
        let [writes, logs] =
            [&close_up.transcript, &close_up.log].map(|it| it.as_ref().is_some_and(|it| it.contains(&day)));
        let mut map = Map::for_today(&self.village);
        self.hearing.days.push(Default::default());
        while !self.village.is_day_over() {
            self.hold_a_conversation(&mut map, writes);
        }
        let (happenings, log) = self.village.take_journal();
        self.chronicle.close_day(&self.village, &happenings, &log);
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
        self.hearing.count(range);
        let aftermath = if range == Range::Heard {
            let recorder = writes.then(|| Recorder::new(self.tables.catalog.translations.language(ENGLISH)));
            let mut ear = Ear { hearing: &mut self.hearing, recorder };
            let aftermath = self.engine.converse(&scene, true, &mut ear);
            let (day, dialogues) = (self.village.day, ear.recorder.into_iter().flat_map(|it| it.dialogues));
            self.details.transcript.extend(dialogues.map(|dialogue| Overheard { day, distance, dialogue }));
            aftermath
        } else {
            self.engine.converse(&scene, range == Range::Watched, &mut ())
        };
        self.village.conclude(&meeting, &aftermath);
    }
}
