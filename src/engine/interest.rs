//! How keen the two are to go on, and the mood between them.

use super::check::opposite;
use super::{Rules, State};
use crate::catalog::{Sym, word};
use crate::world::{Dice, Scene, Side};

const UNEASY_NEAR_FEVER: [&str; 6] = ["anxious", "shy", "introverted", "sensitive", "crabby", "grumpy"];

/// Each side's interest, and what moves it.
#[derive(Debug)]
pub(super) struct Interest {
    levels: [f32; 2],
    fading: f32,
    /// `tense`, `warm` or neither.
    start: Sym,
    clashes: u32,
    last_stance: Sym,
    last_reaction: Sym,
}

impl Interest {
    /// `by_personality` is each side's own entry in the encounter's chattiness.
    #[inline(always)]
    pub fn new(scene: &Scene, rules: &Rules, by_personality: [f32; 2], dice: &mut Dice) -> Self {
        let (fading, noise) = if rules.is_hangout { (0.012, 0.1) } else { (0.035, 0.25) };
        let mut level = |side: Side| {
            (leaning(scene, rules, side, by_personality[side as usize]) + 0.25 + dice.normal() * noise).clamp(0.0, 1.0)
        };
        let levels = [level(Side::A), level(Side::B)];
        let tags = &scene.party(Side::A).tags;
        let has_fever = Side::BOTH.iter().any(|&side| scene.villager(side).has_fever());
        let start = match (tags.has(word::FRIEND), has_fever) {
            _ if tags.has(word::STRAINED) => word::TENSE,
            (false, true) => word::TENSE,
            (true, false) => word::WARM,
            _ => Sym::NONE,
        };
        Self { levels, fading, start, clashes: 0, last_stance: Sym::NONE, last_reaction: Sym::NONE }
    }

    /// The lower of the two.
    #[inline]
    pub fn level(&self) -> f32 {
        if self.levels[0] < self.levels[1] { self.levels[0] } else { self.levels[1] }
    }

    #[inline]
    pub fn add_to_both(&mut self, amount: f32) {
        Side::BOTH.into_iter().for_each(|side| self.add(side, amount));
    }

    #[inline]
    fn add(&mut self, side: Side, amount: f32) {
        let level = &mut self.levels[side as usize];
        *level = (*level + amount).clamp(0.0, 1.0);
    }

    #[inline(always)]
    pub fn after_line(&mut self, state: &State, speaker: Side, speaker_changed: bool) {
        self.add_to_both(-self.fading);
        let (stance, reaction) = (state.get(word::STANCE), state.get(word::REACTION));
        if let Some(other) = opposite(stance) {
            if self.last_stance == stance {
                self.add_to_both(0.04);
            } else if self.last_stance == other {
                self.add_to_both(-0.05);
                self.clashes += u32::from(speaker_changed);
            }
        }
        if reaction != self.last_reaction && matches!(reaction, word::PRAISE | word::GROAN) {
            let (listener_gain, speaker_gain) = if reaction == word::PRAISE { (0.12, 0.05) } else { (-0.08, -0.03) };
            self.add(speaker.other(), listener_gain);
            self.add(speaker, speaker_gain);
        }
        if state.get(word::ANSWERED) != Sym::NONE {
            self.add(speaker.other(), 0.03);
        }
        (self.last_stance, self.last_reaction) = (stance, reaction);
    }

    #[inline]
    pub fn mood(&self, line_total: u32) -> Sym {
        if self.clashes >= 2 || self.start == word::TENSE && line_total < 4 {
            word::TENSE
        } else if self.level() >= if self.start == word::WARM { 0.35 } else { 0.6 } {
            word::WARM
        } else if self.levels.iter().all(|&level| level < 0.3) {
            word::FLAT
        } else {
            Sym::NONE
        }
    }
}

/// What a side brings to the conversation before chance has its say.
#[inline(always)]
fn leaning(scene: &Scene, rules: &Rules, side: Side, by_personality: f32) -> f32 {
    let (party, other) = (scene.party(side), scene.villager(side.other()));
    let villager = party.villager;
    let chattiness = rules.encounter.map_or(0.3, |encounter| {
        let familiarity = scene.meetings.min(encounter.max_familiarity) as f32;
        encounter.base_chattiness + encounter.chattiness_per_meeting * familiarity + by_personality
    });
    let near_fever = match () {
        () if !other.has_fever() => 0.0,
        () if party.affection >= 30.0 => 0.1,
        () if UNEASY_NEAR_FEVER.contains(&scene.village.setup.world.name(villager.personality)) => -0.25,
        () => -0.05,
    };
    let unwell = 0.1 * f32::from(villager.is_low()) + 0.15 * f32::from(villager.has_fever());
    chattiness.clamp(0.05, 0.9) + (party.affection / 60.0).clamp(-0.2, 0.2) + near_fever - unwell
}
