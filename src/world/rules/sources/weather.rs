//! `townstead:weather`: what the sky is doing.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::word;
use crate::world::{Setting, SubjectVariant, Weather};

#[derive(Debug)]
struct Sky;

pub(super) fn build(settings: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(
        Sky,
        Weather::ALL.map(|weather| SubjectVariant::plain(settings.names.intern(weather.word()), word::NEUTRAL)),
    )
}

impl Source for Sky {
    fn gather(&self, asker: &mut Asker) {
        asker.offer_plain(asker.scene.moment.weather as usize, 0.0);
    }

    fn narrow(&self, case: usize, setting: Setting) -> Option<Setting> {
        setting.under(|weather| weather as usize == case)
    }
}
