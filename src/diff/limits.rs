//! The user's limits that a change breaks, or breaks further.

use super::batch::Batch;
use super::coverage::Coverage;
use super::lines::Comparison;
use super::noise::{Ratio, Shift, critical_value};
use super::{Damage, Renamed};
use crate::cancel::Cancelled;
use crate::config::Limit;
use crate::limits::Figure;
use crate::project::Analysis;
use crate::run::Run;

/// Both versions, the old one first.
pub(super) struct Versions<'v> {
    pub sides: [&'v Analysis; 2],
    pub lines: &'v Comparison<'v>,
    pub runs: [&'v Run<'v>; 2],
    /// None if the versions were not simulated.
    pub batches: Option<&'v [Vec<Batch>; 2]>,
    pub renamed: &'v [Renamed],
}

impl Versions<'_> {
    /// The damage, and then the notices. The limits of both versions count, so a change cannot loosen one.
    pub fn judge_limits(&self) -> Result<[Vec<Damage>; 2], Cancelled> {
        let [old, new] = self.sides.map(|side| &side.project.settings.config.gates);
        let (limits, mut damage, mut notices) = (old.strictest(new).limits(), Vec::new(), Vec::new());
        let critical = self.batches.map_or(0.0, |[batches, _]| critical_value(limits.len(), batches.len()));
        for limit in &limits {
            let subject = format!("{} of {}", limit.measure.key(), limit.id);
            let told = |words| Damage { subject: subject.clone(), words };
            let figures = self.figures(limit)?;
            if figures.iter().all(Option::is_none) {
                // To refuse it would also stop the change that corrects it.
                let unknown = limit.unknown_id(&self.sides[1].project);
                let words = unknown.map(|(message, help)| {
                    Vec::from_iter([message].into_iter().chain(help.map(|it| it.text))).join(" ")
                });
                notices.extend(words.map(told));
                continue;
            }
            let Some(Shift { old, new, error }) = self.shift(&figures) else {
                notices.push(told("This limit was not judged, because the versions were not simulated.".to_owned()));
                continue;
            };
            if limit.is_met_by(new) {
                continue;
            }
            let (before, history) = match figures[0] {
                Some(_) => (old, format!("Before this change, the figure was {}.", limit.figure_in_words(old))),
                None => (limit.bound, "It is new in this change.".to_owned()),
            };
            let words = format!("{} {history}", limit.words(new));
            if limit.measure.worse_by(new, before) > critical * error {
                damage.push(told(words));
            } else {
                notices.push(told(format!("{words} It is no worse than chance could make it, so it passes.")));
            }
        }
        Ok([damage, notices])
    }

    /// A limit follows what it is set on to a new id.
    fn figures(&self, limit: &Limit) -> Result<[Option<Figure>; 2], Cancelled> {
        let [old, new] = self.sides.map(|side| limit.id_in(&side.project.catalog));
        let renamed = self.renamed.iter().filter(|it| it.kind == limit.measure.limited().word());
        let ids = [
            old.as_ref().or_else(|| renamed.clone().find(|it| Some(&it.new) == new.as_ref()).map(|it| &it.old)),
            new.as_ref().or_else(|| renamed.clone().find(|it| Some(&it.old) == old.as_ref()).map(|it| &it.new)),
        ];
        let [old, new] = [0, 1].map(|side| {
            ids[side].map_or(Ok(None), |id| Figure::new(self.sides[side], self.runs[side], limit.measure, id))
        });
        Ok([old?, new?])
    }

    /// The figure of something that a version lacks is 0.
    fn shift(&self, figures: &[Option<Figure>; 2]) -> Option<Shift> {
        Some(match figures.iter().flatten().next()? {
            Figure::Exact(_) => {
                let [old, new] = figures.each_ref().map(|it| if let Some(Figure::Exact(it)) = it { *it } else { 0.0 });
                Shift { old, new, error: 0.0 }
            }
            Figure::Rate(_) => {
                let ratio = |side: usize, batch: &Batch| match &figures[side] {
                    Some(Figure::Rate(rate)) => batch.ratio(rate),
                    _ => Ratio::default(),
                };
                let [old, new] = self.batches?;
                Shift::of(old.iter().zip(new).map(|(old, new)| [ratio(0, old), ratio(1, new)]))
            }
            Figure::Coverage(_) => {
                let parts =
                    figures.each_ref().map(|it| if let Some(Figure::Coverage(parts)) = it { &parts[..] } else { &[] });
                Coverage::new(self.lines, self.batches?, parts).shift
            }
        })
    }
}
