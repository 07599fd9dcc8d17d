//! How a village's days go by. None of this is the game's: it is our model, and each file states its rates.

mod encounters;
mod happening;
mod history;
mod random_events;
mod relationship_events;
mod scripted_events;

pub use happening::Happening;

use super::generate::village::FIRST_DAY;
use super::{Dice, Village, mix};
use crate::fellowship::MINUTES_PER_DAY;

impl Village<'_> {
    /// How many conversations one day holds.
    fn meetings_a_day(&self) -> usize {
        ((self.people.len() as f64 * self.setup.society.talks_per_day).round() as usize).max(1)
    }

    /// Listed villagers start as written, so nothing happens to them on the first day.
    pub(super) fn start_first_day(&mut self) {
        let is_drawn = self.setup.cast.is_empty();
        if is_drawn {
            self.update_villagers();
        }
        if self.setup.frozen {
            return;
        }
        self.weather = self.draw_weather();
        if is_drawn {
            self.make_news(FIRST_DAY);
        }
        self.run_scripted_events();
    }

    /// Whether today has had all its conversations.
    pub fn is_day_over(&self) -> bool {
        self.meetings_today >= self.meetings_a_day()
    }

    /// Passes midnight. Each day has its own dice, so that a saved village needs none.
    pub fn start_next_day(&mut self) {
        self.day += 1;
        self.meetings_today = 0;
        self.dice = Dice::new(mix(self.seed, self.day as u64));
        self.set_clock(0.0);
        self.drop_stale_bonds();
        self.drop_stale_news();
        self.update_villagers();
        self.weather = self.draw_weather();
        self.make_news(self.day);
        self.run_scripted_events();
    }

    /// Moves the relationship model's clock on to this share of today.
    fn set_clock(&mut self, share: f32) {
        let today = ((share * MINUTES_PER_DAY as f32) as u64).min(MINUTES_PER_DAY - 1);
        let minute = (self.day - FIRST_DAY) as u64 * MINUTES_PER_DAY + today;
        self.fellowship.advance(minute.saturating_sub(self.fellowship.now()));
    }
}
