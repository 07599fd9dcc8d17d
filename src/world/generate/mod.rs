//! Making up villages. This is our model, not the game's.

pub(super) mod biomes_and_mobs;
pub(super) mod mentions;
pub(super) mod village;
