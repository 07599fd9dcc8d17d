//! The game's own rules about two villagers: their facts, their tags and what they can talk about.

pub(super) mod aftermath;
pub(super) mod bond;
pub(super) mod changes;
pub(super) mod instance;
pub(super) mod moment;
pub(super) mod needs;
pub(super) mod readings;
pub(super) mod scene;
pub(super) mod slots;
pub(super) mod sources;
pub(super) mod tags;
