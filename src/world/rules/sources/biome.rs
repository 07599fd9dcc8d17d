//! `townstead:biome`: the land around the village.

use super::{Asker, Fill, Settings, Source, SourceOutputs};
use crate::catalog::{Sym, word};
use crate::world::{Provenance, SubjectVariant};

#[derive(Debug)]
struct Biome;

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    let slots = vec![(settings.names.intern("biome"), false)];
    SourceOutputs::new(Biome, [SubjectVariant { slots, ..SubjectVariant::plain(Sym::NONE, word::NEUTRAL) }])
}

impl Source for Biome {
    fn gather(&self, asker: &mut Asker) {
        asker.offer(0, 0.0, Provenance::default(), &[Fill::Word(asker.scene.village.place.biome as u32)]);
    }
}
