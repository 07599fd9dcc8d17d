//! `townstead:venue`: the place where the two are hanging out.

use super::{Asker, Settings, Source, Yield};
use crate::catalog::{Fact, Sym, word};
use crate::world::{Case, Setting};

#[derive(Debug)]
struct Venue;

pub(super) fn build(_: &mut Settings) -> Yield {
    Yield::new(Venue, [Case::plain(Sym::NONE, word::NEUTRAL)])
}

impl Source for Venue {
    fn gather(&self, asker: &mut Asker) {
        if asker.scene.venue.is_some() {
            asker.offer_plain(0, 0.0);
        }
    }

    fn narrow(&self, _: usize, setting: Setting) -> Option<Setting> {
        setting.given(Fact::Hangout)
    }
}
