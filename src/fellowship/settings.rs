//! The numbers that shape the model, for the world and for one person.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::suggest::nearest_or_all;

const SIGNED: RangeInclusive<f64> = -1.0..=1.0;
const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const FACTOR: RangeInclusive<f64> = 0.0..=1000.0;
const SIGNED_FACTOR: RangeInclusive<f64> = -1000.0..=1000.0;
const DAYS: RangeInclusive<f64> = 0.0..=1_000_000.0;

const LABELS: [[&str; 4]; 4] = [
    ["unknown", "suspect", "trouble", "menace"],
    ["familiar", "mixed", "rough edges", "feared"],
    ["liked", "complicated", "loved and feared", "dangerous hero"],
    ["beloved", "tolerated", "wild card", "legend"],
];

/// Why a setting or a knob was refused.
#[derive(Debug, Clone, PartialEq, Error)]
pub enum SettingsError {
    #[error("`{name}` is not a number that can be tuned. {hint}")]
    Unknown { name: String, hint: String },
    #[error("`{name}` must be from {} to {}, not {value}", range.start(), range.end())]
    OutOfRange { name: &'static str, value: f64, range: RangeInclusive<f64> },
    #[error("`sentiments` must be a whole number, not {0}")]
    FractionalLimit(f64),
    #[error("`{min}` must not be greater than `{max}`")]
    Crossed { min: &'static str, max: &'static str },
    #[error("each of `bands` must be greater than the one before")]
    UnorderedBands,
    #[error("`labels` must be {0} rows of {0} labels, one more than there are `bands`")]
    LabelShape(usize),
}

impl SettingsError {
    /// The name of the setting at fault, for finding it in a file.
    pub fn setting(&self) -> &str {
        match self {
            Self::Unknown { name, .. } => name,
            Self::OutOfRange { name, .. } | Self::Crossed { min: name, .. } => name,
            Self::FractionalLimit(_) => "sentiments",
            Self::UnorderedBands => "bands",
            Self::LabelShape(_) => "labels",
        }
    }
}

pub(super) fn within(name: &'static str, value: f64, range: RangeInclusive<f64>) -> Result<f64, SettingsError> {
    if range.contains(&value) { Ok(value) } else { Err(SettingsError::OutOfRange { name, value, range }) }
}

/// Declares a struct from one table of its numbers, their defaults and their ranges, and then its other fields.
macro_rules! tunable {
    (
        $(#[$about:meta])* $name:ident
        { $($(#[$number_doc:meta])* $number:ident = $default:literal in $range:ident,)* }
        { $($(#[$other_doc:meta])* $other:ident: $type:ty = $other_default:expr,)* }
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$number_doc])* pub $number: f64,)*
            $($(#[$other_doc])* pub $other: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($number: $default,)* $($other: $other_default,)* }
            }
        }

        impl $name {
            fn set_number(&mut self, name: &str, value: f64) -> Result<(), SettingsError> {
                match name {
                    $(stringify!($number) => self.$number = within(stringify!($number), value, $range)?,)*
                    _ => {
                        let hint = nearest_or_all(name, &[$(stringify!($number)),*]);
                        return Err(SettingsError::Unknown { name: name.to_owned(), hint });
                    }
                }
                Ok(())
            }

            fn validate_numbers(&self) -> Result<(), SettingsError> {
                $(within(stringify!($number), self.$number, $range)?;)*
                Ok(())
            }
        }
    };
}

tunable! {
    /// The world's settings, with its three knobs.
    Settings {
        /// Regard from an ordinary half hour together.
        meet_gain = 0.03 in SIGNED,
        /// The weight of compatibility in a meeting.
        meet_compat = 1.0 in SIGNED_FACTOR,
        /// The weight of mood in a meeting.
        meet_mood = 1.0 in SIGNED_FACTOR,
        /// The worst that one meeting can do to regard.
        meet_min = -0.05 in SIGNED,
        /// The best that one meeting can do to regard.
        meet_max = 0.08 in SIGNED,
        /// How far chance can move a pair's compatibility, either way.
        compat_spread = 0.6 in FACTOR,
        /// The weight of shared values in compatibility.
        compat_values = 0.3 in SIGNED_FACTOR,
        /// Attraction grows only above this compatibility.
        attract_at = 0.3 in SIGNED,
        /// Attraction from a meeting, relative to its regard.
        attract_gain = 0.5 in FACTOR,
        /// How much base regard wears off in a day.
        decay = 0.004 in SHARE,
        /// Days apart until a faint acquaintance is forgotten; 0 for never.
        forget = 14.0 in DAYS,
        /// Feelings weaker than this are faint enough to forget.
        forget_below = 0.05 in SHARE,
        /// The size of the sentiment from a deed that gives no regard.
        deed_sentiment = 0.1 in SIGNED,
        /// A witness's share of a deed's regard.
        witness_regard = 0.4 in SIGNED_FACTOR,
        /// How much a habit grows from watching someone well liked.
        imitation = 0.03 in SIGNED,
        /// People imitate those whom they regard above this.
        imitate_at = 0.3 in SIGNED,
        /// The lowest regard at which `friend` holds.
        friend_at = 0.5 in SIGNED,
        /// The highest regard at which `foe` holds.
        foe_at = -0.4 in SIGNED,
        /// A list of someone's friends has only those regarded above this.
        like_above = 0.2 in SIGNED,
        /// The weight of regard in seeking someone out.
        social_regard = 0.8 in SIGNED_FACTOR,
        /// The weight of compatibility in seeking someone out.
        social_compat = 0.2 in SIGNED_FACTOR,
        /// The lowest social weight.
        social_min = 0.1 in FACTOR,
        /// The highest social weight.
        social_max = 2.0 in FACTOR,
        /// Knob: multiplies the regard from meetings.
        friendship = 1.0 in FACTOR,
        /// Knob: multiplies the attraction from meetings.
        romance = 1.0 in FACTOR,
        /// Knob: the speed of decay and forgetting; 0 stops both.
        fading = 1.0 in FACTOR,
    } {
        /// How many sentiments one person can hold toward another.
        sentiments: usize = 4,
        /// The rising thresholds that divide fame and infamy into bands.
        bands: Vec<f64> = vec![0.15, 0.4, 0.7],
        /// The name of each standing: a row for each band of fame, a column for each band of infamy.
        labels: Vec<Vec<Cow<'static, str>>> = LABELS.map(|row| row.map(Cow::from).to_vec()).to_vec(),
    }
}

tunable! {
    /// One person's knobs. Each multiplies the world's, for what that person feels.
    Knobs {
        /// Multiplies the regard from meetings.
        friendship = 1.0 in FACTOR,
        /// Multiplies the attraction from meetings.
        romance = 1.0 in FACTOR,
        /// The speed of decay and forgetting; 0 stops both.
        fading = 1.0 in FACTOR,
    } {}
}

impl Settings {
    /// Sets a number by name, within its own range. [`validate`](Self::validate) checks it against the others.
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), SettingsError> {
        if name != "sentiments" {
            return self.set_number(name, value);
        }
        if within("sentiments", value, FACTOR)?.fract() != 0.0 {
            return Err(SettingsError::FractionalLimit(value));
        }
        self.sentiments = value as usize;
        Ok(())
    }

    /// Finds the first setting that is out of range or at odds with another.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.validate_numbers()?;
        within("sentiments", self.sentiments as f64, FACTOR)?;
        if self.meet_min > self.meet_max {
            return Err(SettingsError::Crossed { min: "meet_min", max: "meet_max" });
        }
        if self.social_min > self.social_max {
            return Err(SettingsError::Crossed { min: "social_min", max: "social_max" });
        }
        for &band in &self.bands {
            within("bands", band, SHARE)?;
        }
        if !self.bands.is_sorted_by(|lower, higher| lower < higher) {
            return Err(SettingsError::UnorderedBands);
        }
        let side = self.bands.len() + 1;
        if self.labels.len() != side || self.labels.iter().any(|row| row.len() != side) {
            return Err(SettingsError::LabelShape(side));
        }
        Ok(())
    }
}

impl Knobs {
    /// Sets a knob by name.
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), SettingsError> {
        self.set_number(name, value)
    }

    /// Finds the first knob that is out of range.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.validate_numbers()
    }
}
