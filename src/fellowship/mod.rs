//! A model of how villagers stand with each other, over days and seasons. It knows nothing about dialogue.
//!
//! A [`Fellowship`] holds people, what each feels toward those they know, their groups, and each group's view of
//! them. Meetings and [deeds](Deed) build feelings up; [time](Fellowship::advance) wears them down. The player is
//! added like anyone else. The same seed and calls give the same result on every platform, across a save and a load
//! too (through serde).
//!
//! Stored values are held to their range and kept to four decimals. Reading changes nothing, and nobody has feelings
//! toward themselves. A [`PersonId`] or [`GroupId`] belongs to the fellowship that gave it out: like a bad index, any
//! other may panic.
//!
//! ```
//! use townstead::fellowship::{Condition, Deed, Fellowship, Scope, Settings};
//!
//! let mut village = Fellowship::new(7, Settings::default());
//! let [ada, bo] = ["ada", "bo"].map(|name| village.add_person(name));
//! let rescue = Deed { id: "rescue".into(), regard: Some(0.6), ..Deed::default() };
//! village.do_deed(&rescue, bo, ada, &[]);
//!
//! let fond_of_bo: Condition = "friend:bo".parse()?;
//! assert!(village.holds(&fond_of_bo, Scope::of(ada)));
//! # Ok::<(), townstead::fellowship::LanguageError>(())
//! ```

mod compatibility;
mod deeds;
mod groups;
mod language;
mod log;
mod meetings;
mod number;
mod partners;
mod people;
mod records;
mod save;
mod sentiments;
mod settings;
mod standing;
mod time;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use deeds::Deed;
pub use groups::{Group, GroupId, GroupKind};
pub use language::{Condition, Effect, LanguageError, LanguageProblem, PLAYER, Scope};
pub use log::{LogEntry, LogEvent};
pub use meetings::{Activity, Presence};
pub use people::PersonId;
pub use records::{Record, Relation};
pub use sentiments::Sentiment;
pub use settings::{Knobs, Settings, SettingsError};
pub use standing::Standing;
pub use time::MINUTES_PER_DAY;

/// One village's relationships.
#[derive(Debug, Clone, PartialEq)]
pub struct Fellowship {
    seed: u64,
    now: u64,
    /// Numbers the random draws, so that there is no generator to save.
    arrivals: u64,
    settings: Settings,
    people: Vec<people::Person>,
    people_by_name: FxHashMap<String, PersonId>,
    groups: Vec<groups::GroupState>,
    value_names: IndexSet<String, FxBuildHasher>,
    log: Option<Vec<LogEntry>>,
}

impl Fellowship {
    /// An empty village at minute 0. Check settings that come from a user with [`Settings::validate`] first.
    pub fn new(seed: u64, settings: Settings) -> Self {
        Self {
            seed,
            now: 0,
            arrivals: 0,
            settings,
            people: Vec::new(),
            people_by_name: FxHashMap::default(),
            groups: Vec::new(),
            value_names: IndexSet::default(),
            log: None,
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Replaces the settings, unless the new ones are invalid. A lower sentiment limit applies at once.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), SettingsError> {
        settings.validate()?;
        self.settings = settings;
        for record in self.people.iter_mut().flat_map(|person| &mut person.records) {
            record.trim_sentiments(self.now, self.settings.sentiments);
        }
        Ok(())
    }

    /// Changes one numeric setting, or one of the world's knobs, unless that leaves the settings invalid.
    pub fn tune(&mut self, name: &str, value: f64) -> Result<(), SettingsError> {
        let mut settings = self.settings.clone();
        settings.set(name, value)?;
        self.set_settings(settings)
    }
}
