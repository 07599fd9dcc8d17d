//! `townstead:general`: always there, and about nothing in particular.

use super::{Asker, Settings, Source, SourceOutputs};
use crate::catalog::{Sym, word};
use crate::world::SubjectVariant;

#[derive(Debug)]
struct General;

pub(super) fn build(_: &mut Settings) -> SourceOutputs {
    SourceOutputs::new(General, [SubjectVariant::plain(Sym::NONE, word::NEUTRAL)])
}

impl Source for General {
    fn gather(&self, asker: &mut Asker) {
        asker.offer_plain(0, 0.0);
    }
}
