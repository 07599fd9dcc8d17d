//! `townstead:general`: always there, and about nothing in particular.

use super::{Asker, Settings, Source, Yield};
use crate::catalog::{Sym, word};
use crate::world::Case;

#[derive(Debug)]
struct General;

pub(super) fn build(_: &mut Settings) -> Yield {
    Yield::new(General, [Case::plain(Sym::NONE, word::NEUTRAL)])
}

impl Source for General {
    fn gather(&self, asker: &mut Asker) {
        asker.offer_plain(0, 0.0);
    }
}
