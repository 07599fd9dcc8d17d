//! How much rarer a condition makes a reply.

use serde::Serialize;

use crate::catalog::PartId;
use crate::follows::Occasion;

/// A reply is far rarer if it keeps less than this share of what nobody objected to.
const LEAST_KEPT: f64 = 0.25;
/// A count below this says little.
pub(super) const SURE_COUNT: u64 = 25;

/// The times that a reply was said in the trial of the writer's packs, and in that of the edited ones.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct TimesSaid {
    pub before: u64,
    pub after: u64,
}

/// How a reply was used in one trial.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Usage {
    pub said: u64,
    /// These two leave out the occasions with a rejected cue, which the writer wants to lose.
    good_said: u64,
    good_chances: u64,
}

pub(super) fn is_far_fewer(kept: u64, all: u64) -> bool {
    (kept as f64) < LEAST_KEPT * all as f64
}

impl Usage {
    pub fn of(reply: PartId, occasions: &[Occasion], mut is_rejected: impl FnMut(&Occasion) -> bool) -> Self {
        let mut usage = Self::default();
        for occasion in occasions.iter().filter(|it| it.replies.contains(&reply)) {
            let (is_said, is_good) = (occasion.chosen == Some(reply), !is_rejected(occasion));
            usage.said += u64::from(is_said);
            usage.good_said += u64::from(is_said && is_good);
            usage.good_chances += u64::from(is_good);
        }
        usage
    }

    /// A line that is seldom said is judged by its chances, which are many more.
    pub fn is_far_rarer_than(self, before: Self) -> bool {
        match before.good_said >= SURE_COUNT {
            true => is_far_fewer(self.good_said, before.good_said),
            false => is_far_fewer(self.good_chances, before.good_chances),
        }
    }
}
