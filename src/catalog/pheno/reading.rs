//! The numbers that conditions test, and the values that each can have.

use crate::catalog::Sym;

const UNLIMITED: f64 = f64::INFINITY;

/// Something about a villager or the world, as a number. Yes is 1 and no is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reading {
    Hunger,
    Thirst,
    Energy,
    Mood,
    /// A place in [`Reading::GENDERS`].
    Gender,
    /// A place in [`Reading::STAGES`].
    Stage,
    Health,
    HealthShare,
    /// A place in [`Reading::SHIFTS`].
    Shift,
    Profession(Sym),
    Personality(Sym),
    State(Sym),
    /// Its voice's id, or [`Sym::NONE`] for any persona.
    Persona(Sym),
    HasChild {
        young: bool,
    },
    /// These two are the same number, except for a pair that the game has no record of.
    Sentiment,
    Affection,
    /// How many times the villager remembers this about the other.
    Remembered(Sym),
    Marriages {
        to_anyone: bool,
    },
    /// Of the day, from dawn.
    Tick,
    /// 0 for clear, 1 for rain, 2 for snow and 3 for thunder.
    Weather,
    MoonPhase,
    /// A place in [`Reading::SEASONS`].
    Season,
    IsWetSeason,
    Weekday,
    Biome(Sym),
    BiomeTag(Sym),
    /// By its whole type.
    Building(Sym),
    /// By the end of its type, with or without a level.
    BuildingCalled(Sym),
    Population,
    Mod(Sym),
    /// The roll of one `chance`, from 0 to just under 1.
    Roll(u64),
    Guessed(Guess),
}

/// Something that only the game knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guess {
    pub identity: u64,
    pub scale: Scale,
}

/// What kind of number a guess is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    YesOrNo,
    Count,
    /// From 0 to 1.
    Share,
    /// −1, 0 or 1.
    Trend,
    /// A whole number from 0 to 15.
    Light,
    /// A relationship's quality, which starts at 0.
    Quality,
    Any,
    AnyOrUnavailable,
}

/// A reading, and whose it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable {
    pub of_other: bool,
    pub reading: Reading,
}

impl Variable {
    pub fn new(of_other: bool, reading: Reading) -> Self {
        Self { of_other: of_other && !reading.is_of_the_world(), reading }
    }
}

impl Reading {
    pub const GENDERS: [&str; 3] = ["male", "female", "neutral"];
    pub const STAGES: [&str; 6] = ["baby", "toddler", "child", "teen", "adult", "senior"];
    pub const SHIFTS: [&str; 3] = ["on_shift", "off_shift", "day_off"];
    pub const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
    /// The first and last tick of the night.
    pub const NIGHT: [f64; 2] = [12_500.0, 23_499.0];
    /// Each need with the least of it at which a villager still talks, and the most at which its context fact holds.
    pub const NEEDS: [(Self, u8, u8); 3] = [(Self::Hunger, 26, 69), (Self::Thirst, 5, 11), (Self::Energy, 5, 12)];

    /// Whether both villagers read the same.
    fn is_of_the_world(self) -> bool {
        use Reading::*;
        matches!(self, Tick | Weather | MoonPhase | Season | IsWetSeason | Weekday | Mod(_))
    }

    /// The least and the greatest that it can be while villagers talk.
    pub fn limits(self) -> [f64; 2] {
        use Reading::*;
        let scale = if let Guessed(guess) = self { Some(guess.scale) } else { None };
        match (self, scale) {
            (Hunger, _) => [0.0, 100.0],
            (Thirst | Energy, _) => [0.0, 20.0],
            (Mood, _) => [-15.0, 15.0],
            (Gender | Shift, _) => [0.0, 2.0],
            // Babies do not talk.
            (Stage, _) => [1.0, 5.0],
            (Tick, _) => [0.0, 23_999.0],
            (Weather | Season, _) => [0.0, 3.0],
            (MoonPhase, _) => [0.0, 7.0],
            (Roll(_), _) => [0.0, 1f64.next_down()],
            (Health | Remembered(_) | Marriages { .. } | Weekday | Population, _) | (_, Some(Scale::Count)) => {
                [0.0, UNLIMITED]
            }
            (Sentiment | Affection, _) | (_, Some(Scale::Quality | Scale::Any | Scale::AnyOrUnavailable)) => {
                [-UNLIMITED, UNLIMITED]
            }
            (_, Some(Scale::Trend)) => [-1.0, 1.0],
            (_, Some(Scale::Light)) => [0.0, 15.0],
            _ => [0.0, 1.0],
        }
    }

    pub fn is_whole(self) -> bool {
        match self {
            Self::Guessed(guess) => matches!(guess.scale, Scale::YesOrNo | Scale::Count | Scale::Trend | Scale::Light),
            other => {
                !matches!(other, Self::Health | Self::HealthShare | Self::Sentiment | Self::Affection | Self::Roll(_))
            }
        }
    }

    /// Values that a villager might well have, the most ordinary first.
    pub fn usual_values(self) -> &'static [f64] {
        match self {
            Self::Hunger => &[90.0, 60.0, 40.0, 26.0],
            Self::Thirst | Self::Energy => &[20.0, 14.0, 10.0, 7.0, 5.0],
            Self::Mood => &[4.0, -7.0, 12.0],
            Self::Stage => &[4.0, 5.0, 3.0, 2.0],
            Self::Tick => &[6000.0, 18_000.0],
            Self::Roll(_) => &[0.0],
            Self::Sentiment | Self::Affection => &[9.0, 0.0, 30.0, -6.0, -30.0, 49.0],
            Self::Guessed(Guess { scale: Scale::Quality, .. }) => &[0.0, 5.0, 20.0],
            Self::Guessed(Guess { scale: Scale::Any | Scale::AnyOrUnavailable, .. }) => &[1.0],
            _ => &[0.0, 1.0],
        }
    }

    /// Values that it can have: the usual ones, then at least one from every stretch that these ranges mark off.
    pub fn samples(self, ranges: impl IntoIterator<Item = [f64; 2]>) -> Vec<f64> {
        let around = ranges.into_iter().flat_map(|[least, most]| match self.is_whole() {
            true => [least.ceil(), most.floor(), least.ceil() - 1.0, most.floor() + 1.0],
            false => [least, most, least.next_down(), most.next_up()],
        });
        let [least, most] = self.limits();
        let possible = |value: &f64| value.abs() < f64::MAX && (least..=most).contains(value);
        let mut edges: Vec<_> = around.chain([least, most]).filter(possible).collect();
        edges.sort_by(|one, other| other.total_cmp(one));
        edges.dedup();
        edges.retain(|value| !self.usual_values().contains(value));
        [self.usual_values(), &edges].concat()
    }

    /// Whether a range holds any value that it can have.
    pub fn can_be_within(self, least: f64, most: f64) -> bool {
        self.samples([[least, most]]).iter().any(|value| (least..=most).contains(value))
    }
}
