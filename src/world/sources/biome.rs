//! `townstead:biome`: the land around the village.

use super::{Asker, Fill, Settings, Source, Yield};
use crate::catalog::{Sym, word};
use crate::world::{Case, Provenance};

#[derive(Debug)]
struct Biome;

pub(super) fn build(settings: &mut Settings) -> Yield {
    let slots = vec![(settings.names.intern("biome"), false)];
    Yield::new(Biome, [Case { slots, ..Case::plain(Sym::NONE, word::NEUTRAL) }])
}

impl Source for Biome {
    fn gather(&self, asker: &mut Asker) {
        asker.offer(0, 0.0, Provenance::default(), &[Fill::Word(asker.scene.village.place.biome as u32)], None);
    }
}
