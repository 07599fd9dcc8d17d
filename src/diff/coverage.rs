//! The share of some parts that each side said at all.

use rustc_hash::FxHashSet;

use super::batch::Batch;
use super::lines::Comparison;
use super::noise::Shift;
use crate::catalog::PartId;
use crate::run::share;

pub(super) struct Coverage {
    pub shift: Shift,
    /// How much of a fall comes from parts that used to be said: adding rare ones harms nobody.
    pub harm: f64,
}

impl Coverage {
    /// Of some parts of the old side, and some of the new.
    pub fn new(lines: &Comparison, batches: &[Vec<Batch>; 2], parts: [&[PartId]; 2]) -> Self {
        let saying =
            |side: usize, part: PartId| (0..batches[side].len()).filter(move |&at| batches[side][at].said[part] > 0);
        // A jackknife: without a batch, a side would lose the parts that only that batch said.
        let mut influences = vec![0.0; batches[0].len()];
        let [old, new] = [(0, -1.0), (1, 1.0)].map(|(side, sign)| {
            let mut said = 0;
            for &part in parts[side] {
                let mut batches = saying(side, part);
                let Some(first) = batches.next() else { continue };
                said += 1;
                influences[first] += if batches.next().is_none() { sign / parts[side].len() as f64 } else { 0.0 };
            }
            share(said, parts[side].len() as u64)
        });
        let counted = parts.map(FxHashSet::from_iter);
        let kept = lines
            .kept()
            .filter_map(|[old, new]| Some([lines.old.sayable(old)?.part()?, lines.new.sayable(new)?.part()?]));
        let (mut lost, mut found) = (0_u64, 0);
        for part in kept.filter(|[old, new]| counted[0].contains(old) && counted[1].contains(new)) {
            let [was, is] = [0, 1].map(|side| saying(side, part[side]).next().is_some());
            (lost, found) = (lost + u64::from(was && !is), found + u64::from(is && !was));
        }
        let fewest = parts.iter().map(|it| it.len()).filter(|&it| it > 0).min().unwrap_or(1) as f64;
        // Each part that only one side said may be luck too, and so may one more that neither did.
        let variance = influences.iter().map(|it| it * it).sum::<f64>() + (lost + found + 1) as f64 / (fewest * fewest);
        let harm = share(lost.saturating_sub(found), parts[0].len() as u64);
        Self { shift: Shift { old, new, error: variance.sqrt() }, harm }
    }
}
