//! Sources that give nothing here: those that the game has no data for yet, unknown ones, and other mods'.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::Sym;
use crate::world::SubjectVariant;

#[derive(Debug)]
struct Nothing;

pub(super) fn build(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(Nothing, [])
}

/// A source that the user vouches for: in the game it could give anything.
pub(super) fn build_foreign(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(Nothing, [SubjectVariant { casts: Vec::new(), ..SubjectVariant::plain(Sym::NONE, Sym::NONE) }])
}

impl Source for Nothing {
    fn gather(&self, _: &mut Asker) {}
}
