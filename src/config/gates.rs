//! The `[gates]` table: the figures at which a command fails.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::{ConfigError, TomlFile, choices};

const NOT_A_SHARE: &str = "it must be a number from 0 to 1, such as 0.9 for 90%";

/// By id, and then by the key of a [`Measure`].
type LimitTables = BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Spanned<f64>>>;

/// The figures at which a run fails.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gates {
    pub deny_warnings: bool,
    #[serde(deserialize_with = "share")]
    pub min_coverage: Option<f64>,
    pub max_dead: Option<u64>,
    #[serde(deserialize_with = "share")]
    pub max_drift: Option<f64>,
    #[serde(deserialize_with = "share")]
    pub max_repeats: Option<f64>,
    /// [`Gates::limits`] gives these four as one list.
    pub topics: LimitTables,
    pub pools: LimitTables,
    pub voices: LimitTables,
    pub languages: LimitTables,
}

/// A bound on one figure of one topic, pool, voice or language.
#[derive(Debug, Clone)]
pub struct Limit {
    pub measure: Measure,
    /// As the user typed it.
    pub id: String,
    pub bound: f64,
    /// Where the id stands in the file.
    pub span: Range<usize>,
}

/// What a limit can be set for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limited {
    Topic,
    Pool,
    Voice,
    Language,
}

/// The figure that a limit bounds, and from which side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    MinShare,
    MaxShare,
    MinLines,
    MaxRepeats,
    MaxFailures,
    MinMarked,
    MinCoverage,
    MinTranslated,
}

impl Limited {
    pub fn word(self) -> &'static str {
        ["topic", "pool", "voice", "language"][self as usize]
    }

    fn measures(self) -> &'static [Measure] {
        match self {
            Self::Topic => &[Measure::MinShare, Measure::MaxShare],
            Self::Pool => &[Measure::MinLines, Measure::MaxRepeats, Measure::MaxFailures],
            Self::Voice => &[Measure::MinMarked, Measure::MinCoverage],
            Self::Language => &[Measure::MinTranslated],
        }
    }

    fn measure(self, key: &str) -> Option<Measure> {
        self.measures().iter().copied().find(|measure| measure.key() == key)
    }
}

impl Measure {
    /// As the file spells it.
    pub fn key(self) -> &'static str {
        match self {
            Self::MinShare => "min_share",
            Self::MaxShare => "max_share",
            Self::MinLines => "min_lines",
            Self::MaxRepeats => "max_repeats",
            Self::MaxFailures => "max_failures",
            Self::MinMarked => "min_marked",
            Self::MinCoverage => "min_coverage",
            Self::MinTranslated => "min_translated",
        }
    }

    pub fn limited(self) -> Limited {
        match self {
            Self::MinShare | Self::MaxShare => Limited::Topic,
            Self::MinLines | Self::MaxRepeats | Self::MaxFailures => Limited::Pool,
            Self::MinMarked | Self::MinCoverage => Limited::Voice,
            Self::MinTranslated => Limited::Language,
        }
    }

    pub fn is_least(self) -> bool {
        !matches!(self, Self::MaxShare | Self::MaxRepeats | Self::MaxFailures)
    }

    /// Otherwise it is a count.
    pub fn is_share(self) -> bool {
        self != Self::MinLines
    }

    /// How much worse `value` is than `other`; negative if it is better.
    pub fn worse_by(self, value: f64, other: f64) -> f64 {
        if self.is_least() { other - value } else { value - other }
    }
}

fn share<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Option<f64>, D::Error> {
    let share = Some(f64::deserialize(input)?).filter(|share| (0.0..=1.0).contains(share));
    share.map(Some).ok_or_else(|| serde::de::Error::custom(NOT_A_SHARE))
}

impl Gates {
    fn tables(&self) -> [(Limited, &LimitTables); 4] {
        let Self { topics, pools, voices, languages, .. } = self;
        [(Limited::Topic, topics), (Limited::Pool, pools), (Limited::Voice, voices), (Limited::Language, languages)]
    }

    /// The limits on single topics, pools, voices and languages.
    pub fn limits(&self) -> Vec<Limit> {
        let mut limits = Vec::new();
        for (limited, tables) in self.tables() {
            for (id, table) in tables {
                limits.extend(limited.measures().iter().filter_map(|&measure| {
                    let bound = *table.get(measure.key())?.get_ref();
                    Some(Limit { measure, id: id.get_ref().clone(), bound, span: id.span() })
                }));
            }
        }
        limits
    }

    /// Every gate of either; where both have one, the stricter.
    pub fn strictest(&self, other: &Self) -> Self {
        fn either<T>(both: [Option<T>; 2], stricter: fn(T, T) -> T) -> Option<T> {
            both.into_iter().flatten().reduce(stricter)
        }
        let mut all = self.tables().map(|(_, tables)| tables.clone());
        for (tables, (limited, others)) in all.iter_mut().zip(other.tables()) {
            for (id, key, bound) in others.iter().flat_map(|(id, it)| it.iter().map(move |(key, it)| (id, key, it))) {
                let own = tables.entry(id.clone()).or_default().entry(key.clone()).or_insert_with(|| bound.clone());
                if limited.measure(key.get_ref()).is_some_and(|it| it.worse_by(*own.get_ref(), *bound.get_ref()) > 0.0)
                {
                    *own = bound.clone();
                }
            }
        }
        let [topics, pools, voices, languages] = all;
        Self {
            deny_warnings: self.deny_warnings || other.deny_warnings,
            min_coverage: either([self.min_coverage, other.min_coverage], f64::max),
            max_dead: either([self.max_dead, other.max_dead], u64::min),
            max_drift: either([self.max_drift, other.max_drift], f64::min),
            max_repeats: either([self.max_repeats, other.max_repeats], f64::min),
            topics,
            pools,
            voices,
            languages,
        }
    }

    /// Refuses a limit that means nothing, or that nothing could meet.
    pub(super) fn check(&self, file: &TomlFile) -> Result<(), ConfigError> {
        for (limited, tables) in self.tables() {
            for (key, bound) in tables.values().flatten() {
                let Some(measure) = limited.measure(key.get_ref()) else {
                    let keys = Vec::from_iter(limited.measures().iter().map(|it| it.key()));
                    let message = format!("A {} has no limit called \"{key}\".", limited.word());
                    return Err(file.error(key.span(), message, choices(key.get_ref(), &keys)));
                };
                let (is_valid, rule) = match *bound.get_ref() {
                    share if measure.is_share() => ((0.0..=1.0).contains(&share), NOT_A_SHARE),
                    count => (count >= 0.0 && count.fract() == 0.0, "it must be a whole number, such as 5"),
                };
                if !is_valid {
                    return Err(file.error(bound.span(), format!("This cannot be read: {rule}."), None));
                }
            }
        }
        for table in self.topics.values() {
            let [least, most] = [Measure::MinShare, Measure::MaxShare].map(|it| table.get(it.key()));
            if let Some((_, most)) = least.zip(most).filter(|(least, most)| least.get_ref() > most.get_ref()) {
                let message = "max_share is less than min_share, so this topic could never pass.";
                return Err(file.error(most.span(), message.to_owned(), None));
            }
        }
        Ok(())
    }
}
