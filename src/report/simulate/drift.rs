//! Where villagers leave the thread.

use super::{Chapter, Section, View, list};
use crate::english::{self, count, percent};
use crate::format::short_id;
use crate::simulate::drift::{Drift, ForcedDrift};

pub(super) fn chapter(view: &View) -> Chapter {
    let Drift { threads, forced_drift, .. } = &view.report.drift;
    let mut summary = format!("Villagers change thread {} of the time.", percent(threads.drift));
    let forced = || format!(" {}, they had no line that stayed on it.", count(threads.forced, "time"));
    summary.extend((threads.forced > 0).then(forced));
    let items = forced_drift.iter().map(|seen| {
        let ForcedDrift { thread, pool, variant, stance } = &seen.what;
        let fields = [("thread", Some(thread)), ("variant", variant.as_ref()), ("stance", stance.as_ref())].into_iter();
        let fields = fields.filter_map(|(field, value)| Some(format!("\"{field}\": \"{}\"", value?)));
        view.seen(seen, format!("{} had no line with {}.", short_id(pool), english::list(fields, "and")))
    });
    Chapter { section: Section::Drift, title: "Staying on the subject", summary, lists: vec![list("", items)] }
}
