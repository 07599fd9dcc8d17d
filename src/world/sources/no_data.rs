//! Sources that give nothing here: those that the game has no data for yet, unknown ones, and other mods'.

use super::{Asker, Settings, Source, Yield};
use crate::catalog::Sym;
use crate::world::Case;

#[derive(Debug)]
struct Nothing;

pub(super) fn build(_: &mut Settings) -> Yield {
    Yield::new(Nothing, [])
}

/// A source that the user vouches for: in the game it could give anything.
pub(super) fn build_foreign(_: &mut Settings) -> Yield {
    Yield::new(Nothing, [Case { casts: Vec::new(), ..Case::plain(Sym::NONE, Sym::NONE) }])
}

impl Source for Nothing {
    fn gather(&self, _: &mut Asker) {}
}
