//! The short name by which any conversation of any run can be had again.

use std::fmt;
use std::str::FromStr;

use super::mix;

const VILLAGE_BITS: u32 = 40;

/// A village's seed, and a conversation's number in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DialogueSeed {
    pub village: u64,
    /// Counted from 0.
    pub conversation: u32,
}

/// A dialogue seed, perhaps with what it takes to bring about an unlikely conversation.
#[derive(Debug, Clone)]
pub struct ExampleSeed {
    pub dialogue: DialogueSeed,
    pub rerolls: Rerolls,
    pub favoured: Option<Favoured>,
}

/// A topic and a part that are picked whenever the dice could pick them, as hashes of the id and of the key.
#[derive(Debug, Clone, Copy)]
pub struct Favoured {
    pub topic: u32,
    pub part: u32,
}

/// After so many lines, the dice start again from this number. Any roll is one that the game could make.
#[derive(Debug, Clone, Default)]
pub struct Rerolls(Vec<(u32, u16)>);

/// Text that is no dialogue seed.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("The seed of a conversation looks like 3f9a01c27e-42-b81d07. Copy it from the report that showed it.")]
pub struct BadDialogueSeed;

/// The seed of a run's village. It is kept short, so that a person can copy it.
pub fn village_seed(run_seed: u64, index: u64) -> u64 {
    mix(mix(run_seed, 0), index) >> (u64::BITS - VILLAGE_BITS)
}

impl Rerolls {
    /// The same up to this many lines, and then new dice.
    pub fn and(mut self, lines: u32, number: u16) -> Self {
        self.0.retain(|reroll| reroll.0 < lines);
        self.0.push((lines, number));
        self
    }

    /// The seed of the dice after this many lines, if they start again there.
    pub fn after(&self, lines: u32) -> Option<u64> {
        self.0.iter().find(|reroll| reroll.0 == lines).map(|reroll| mix(lines.into(), reroll.1.into()))
    }
}

impl From<DialogueSeed> for ExampleSeed {
    fn from(dialogue: DialogueSeed) -> Self {
        Self { dialogue, rerolls: Rerolls::default(), favoured: None }
    }
}

impl fmt::Display for ExampleSeed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.dialogue)?;
        self.rerolls.0.iter().try_for_each(|(lines, number)| write!(out, "_{lines}r{number:x}"))?;
        self.favoured.iter().try_for_each(|Favoured { topic, part }| write!(out, "_t{topic:x}p{part:x}"))
    }
}

impl FromStr for ExampleSeed {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        let (text, favoured) = text.trim().split_once("_t").map_or((text.trim(), None), |it| (it.0, Some(it.1)));
        let favoured = favoured.map(|hashes| {
            let ((topic, part), hash) = (hashes.split_once('p')?, |digits| u32::from_str_radix(digits, 16).ok());
            Some(Favoured { topic: hash(topic)?, part: hash(part)? })
        });
        let mut pieces = text.split('_');
        let dialogue = pieces.next().unwrap_or_default().parse()?;
        let rerolls = pieces.map(|piece| {
            let (lines, number) = piece.split_once('r')?;
            lines.parse().ok().zip(u16::from_str_radix(number, 16).ok())
        });
        let rerolls = Rerolls(rerolls.collect::<Option<_>>().ok_or(BadDialogueSeed)?);
        Ok(Self { dialogue, rerolls, favoured: favoured.map(|it| it.ok_or(BadDialogueSeed)).transpose()? })
    }
}

impl fmt::Display for DialogueSeed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:010x}-{}", self.village, u64::from(self.conversation) + 1)
    }
}

impl FromStr for DialogueSeed {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        let (village, number) = text.trim().split_once('-').ok_or(BadDialogueSeed)?;
        let village = u64::from_str_radix(village, 16).ok().filter(|_| village.len() == VILLAGE_BITS as usize / 4);
        let conversation = number.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
        village.zip(conversation).map(|(village, conversation)| Self { village, conversation }).ok_or(BadDialogueSeed)
    }
}
