//! `townstead:venue`: the place where the two are hanging out.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Fact, Sym, word};
use crate::world::{Setting, SubjectVariant};

#[derive(Debug)]
struct Venue;

pub(super) fn build(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(Venue, [SubjectVariant::plain(Sym::NONE, word::NEUTRAL)])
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
