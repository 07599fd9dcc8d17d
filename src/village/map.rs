//! Where the player and the talkers stand. The two ranges are the game's; the layout is our model.

use super::FOLLOWED;
use crate::fellowship::MINUTES_PER_DAY;
use crate::world::{Dice, Meeting, VENUES, Village, mix};

const READING_BLOCKS: u32 = 20;
const WATCHING_BLOCKS: u32 = 48;
/// The side of each villager's square plot.
const PLOT_BLOCKS: i32 = 24;
const VENUE_BLOCKS: i32 = 12;
const STOPS_A_DAY: usize = 4;
/// The share of the player's stops that are at a venue; the others are at someone's home.
const VENUE_SHARE: f32 = 0.5;

type Spot = [i32; 2];

/// What a player gets of a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Range {
    Heard,
    /// Its lines are built, and so used up, but are too far away to read.
    Watched,
    Unheard,
}

impl Range {
    pub fn at(blocks: u32) -> Self {
        match blocks {
            ..=READING_BLOCKS => Self::Heard,
            _ if blocks <= WATCHING_BLOCKS => Self::Watched,
            _ => Self::Unheard,
        }
    }
}

/// The village's layout, with one day of the player's walk.
pub(super) struct Map {
    plots_a_row: usize,
    venues: [Spot; VENUES],
    stops: [Spot; STOPS_A_DAY],
    dice: Dice,
}

impl Map {
    pub fn for_today(village: &Village) -> Self {
        let count = village.people.len();
        // The village's own dice are left alone, and day 0 gives the layout that every day shares.
        let [mut layout, dice] = [0, village.day].map(|day| Dice::new(mix(!village.seed, day as u64)));
        let plots_a_row = (count - 1).isqrt() + 1;
        let mut map = Self { plots_a_row, venues: Default::default(), stops: Default::default(), dice };
        map.venues = map.venues.map(|_| map.home(layout.below(count)).map(|along| along + PLOT_BLOCKS / 2));
        map.stops = map.stops.map(|_| {
            let venue = map.dice.chance(VENUE_SHARE).then(|| map.dice.below(VENUES));
            let host = map.dice.below(count.min(FOLLOWED));
            map.somewhere(venue, host)
        });
        map
    }

    /// The blocks between the player and a meeting, at this minute of the day.
    pub fn distance_to(&mut self, meeting: &Meeting, minute: u64) -> u32 {
        let player = self.stops[(minute * STOPS_A_DAY as u64 / MINUTES_PER_DAY) as usize];
        let talkers = self.somewhere(meeting.moment.venue, meeting.villagers[0]);
        let squared: i32 = player.iter().zip(talkers).map(|(one, other)| (one - other).pow(2)).sum();
        f64::from(squared).sqrt().ceil() as u32
    }

    /// Rows run back and forth, so that neighbours in the list are neighbours on the ground.
    fn home(&self, villager: usize) -> Spot {
        let (row, along) = (villager / self.plots_a_row, villager % self.plots_a_row);
        let column = if row % 2 == 0 { along } else { self.plots_a_row - 1 - along };
        [row, column].map(|plots| plots as i32 * PLOT_BLOCKS)
    }

    /// A spot at the venue or, without one, on the villager's plot.
    fn somewhere(&mut self, venue: Option<usize>, villager: usize) -> Spot {
        let (middle, side) =
            venue.map_or((self.home(villager), PLOT_BLOCKS), |venue| (self.venues[venue], VENUE_BLOCKS));
        middle.map(|along| along - side / 2 + self.dice.below(side as usize) as i32)
    }
}
