//! `townstead:weather`: what the sky is doing.

use super::{Asker, Settings, Source, Yield};
use crate::catalog::word;
use crate::world::{Case, Setting, Weather};

#[derive(Debug)]
struct Sky;

pub(super) fn build(settings: &mut Settings) -> Yield {
    Yield::new(Sky, Weather::ALL.map(|weather| Case::plain(settings.names.intern(weather.word()), word::NEUTRAL)))
}

impl Source for Sky {
    fn gather(&self, asker: &mut Asker) {
        asker.offer_plain(asker.scene.moment.weather as usize, 0.0);
    }

    fn narrow(&self, case: usize, setting: Setting) -> Option<Setting> {
        setting.under(|weather| weather as usize == case)
    }
}
