//! When and where a conversation happens.

use serde::{Deserialize, Serialize};

use crate::catalog::{Context, Fact, Gate, Requirement, RequirementKind};

/// Day or night.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Time {
    Day,
    Night,
}

/// What the sky is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    Clear,
    Rain,
    Snow,
    Thunder,
}

impl Weather {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Clear, Self::Rain, Self::Snow, Self::Thunder];

    /// The variant that the weather subject has.
    pub fn word(self) -> &'static str {
        ["clear", "rain", "snow", "thunder"][self as usize]
    }
}

/// The circumstances of one conversation.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub time: Time,
    pub weather: Weather,
    /// At a hangout, its place in the village's venues.
    pub venue: Option<usize>,
    /// The two have already said hello today.
    pub greeted: bool,
    /// How long until both leave the hangout.
    pub visit_ticks: u32,
}

/// A set of moments: what is known of the circumstances without looking at one conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setting {
    pub context: Context,
    pub time: Option<Time>,
    weathers: [bool; 4],
    /// A scenario decides some Pheno tests, so those say nothing about the moment.
    pub(in crate::world) overrides_pheno: bool,
}

impl Setting {
    /// Any moment in this context.
    pub fn new(context: Context) -> Self {
        Self { context, time: None, weathers: [true; 4], overrides_pheno: false }
    }

    /// The kinds of weather that it allows.
    pub fn weathers(self) -> impl Iterator<Item = Weather> {
        Weather::ALL.into_iter().filter(move |&weather| self.weathers[weather as usize])
    }

    /// The moments at this time, if there are any.
    pub fn at(self, time: Time) -> Option<Self> {
        self.time.is_none_or(|fixed| fixed == time).then_some(Self { time: Some(time), ..self })
    }

    /// The moments with such weather, if there are any.
    pub fn under(self, wanted: impl Fn(Weather) -> bool) -> Option<Self> {
        let weathers = Weather::ALL.map(|weather| self.weathers[weather as usize] && wanted(weather));
        weathers.contains(&true).then_some(Self { weathers, ..self })
    }

    /// The moments at which a fact can hold, if there are any.
    pub fn given(self, fact: Fact) -> Option<Self> {
        match fact {
            Fact::Day => self.at(Time::Day),
            Fact::Night => self.at(Time::Night),
            Fact::Rain => self.under(|weather| weather != Weather::Clear),
            Fact::Clear => self.under(|weather| weather == Weather::Clear),
            Fact::Hangout | Fact::Venue(_) | Fact::VenueTag(_) => (self.context == Context::Hangout).then_some(self),
            _ => Some(self),
        }
    }

    /// The moments at which a gate can be open, if there are any.
    pub fn opening(self, gate: &Gate) -> Option<Self> {
        let setting = gate.context.iter().copied().try_fold(self, Self::given)?;
        if self.overrides_pheno || gate.moments == [[true; 4]; 2] {
            return Some(setting);
        }
        let [day, night] = [Time::Day, Time::Night]
            .map(|time| setting.at(time)?.under(|weather| gate.moments[time as usize][weather as usize]));
        match (day, night) {
            (Some(day), Some(night)) => setting.under(|it| day.weathers[it as usize] || night.weathers[it as usize]),
            _ => day.or(night),
        }
    }

    /// The moments at which a requirement can hold, if there are any.
    pub fn requiring(self, requirement: &Requirement) -> Option<Self> {
        match (requirement.needs, requirement.negated) {
            (RequirementKind::Day, false) | (RequirementKind::Night, true) => self.at(Time::Day),
            (RequirementKind::Night, false) | (RequirementKind::Day, true) => self.at(Time::Night),
            (RequirementKind::Amenity(_) | RequirementKind::VenueTag(_), false) => self.given(Fact::Hangout),
            _ => Some(self),
        }
    }
}
