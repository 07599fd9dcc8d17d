//! Telling a real change from chance.

use std::iter::Sum;

use crate::run::share;

/// How often chance alone may be taken for a change, in one family of comparisons.
const FALSE_ALARMS: f64 = 0.000_5;

/// One count out of another.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ratio {
    pub part: u64,
    pub whole: u64,
}

/// A share on both sides, with the standard error of the difference.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shift {
    pub old: f64,
    pub new: f64,
    pub error: f64,
}

impl Sum for Ratio {
    fn sum<I: Iterator<Item = Self>>(ratios: I) -> Self {
        ratios.fold(Self::default(), |all, it| Self { part: all.part + it.part, whole: all.whole + it.whole })
    }
}

impl Ratio {
    pub fn share(self) -> f64 {
        share(self.part, self.whole)
    }

    /// How far this batch moves the share of all.
    fn influence_on(self, all: Self) -> f64 {
        (self.part as f64 - all.share() * self.whole as f64) / all.whole.max(1) as f64
    }
}

impl Shift {
    /// From each batch's counts on the old side and the new. Whatever luck the two share cancels.
    pub fn of(batches: impl ExactSizeIterator<Item = [Ratio; 2]> + Clone) -> Self {
        let count = batches.len() as f64;
        let [old, new]: [Ratio; 2] = [0, 1].map(|side| batches.clone().map(|batch| batch[side]).sum());
        let squares: f64 =
            batches.map(|[before, after]| after.influence_on(new) - before.influence_on(old)).map(|it| it * it).sum();
        Self { old: old.share(), new: new.share(), error: (squares * count / (count - 1.0)).sqrt() }
    }
}

/// How many standard errors chance can span, for one of so many comparisons over so many batches: Bonferroni's bound
/// on the normal tail, widened to Student's t as Wallace bounds it.
pub(super) fn critical_value(comparisons: usize, batches: usize) -> f64 {
    let normal_squared = 2.0 * libm::log(comparisons.max(1) as f64 / FALSE_ALARMS);
    let freedom = batches as f64 - 1.0;
    (freedom * libm::expm1(normal_squared / (freedom - 0.5))).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Dice;

    #[test]
    fn villages_that_differ_widely_are_no_change_and_a_real_shift_is_one() {
        let mut dice = Dice::new(1);
        let mut alarms = |shift: u64| {
            let trials = (0..1000).filter(|_| {
                let mut village = |more: u64| Ratio { part: dice.below(600) as u64 + more, whole: 1000 };
                let batches: Vec<_> = (0..30).map(|_| [village(0), village(shift)]).collect();
                let Shift { old, new, error } = Shift::of(batches.into_iter());
                (new - old).abs() > error * critical_value(4, 30)
            });
            trials.count()
        };
        assert_eq!(alarms(0), 0);
        assert!(alarms(400) > 990);
    }
}
