//! Versions of mods, and Maven's ranges of them.

use std::cmp::{Ordering, Reverse};

use rustc_hash::FxHashSet;

/// A version's numbers, from the left.
pub(super) type Version = [u32; 8];

fn parse(text: &str) -> Version {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse().ok());
    std::array::from_fn(|_| numbers.next().unwrap_or(0))
}

/// Whether a version is in a range such as `[1.20,1.21),[1.21.1]`. A bare version only recommends, so it holds.
pub(super) fn in_range(version: Version, range: &str) -> bool {
    let within = |interval: &str| {
        let interval = interval.trim_start_matches([',', ' ']);
        let bounds = interval.trim_matches(['[', ']', '(', ')']);
        let (low, high) = bounds.split_once(',').unwrap_or((bounds, bounds));
        let clears = |bound: &str, side, is_inclusive: bool| {
            let order = version.cmp(&parse(bound));
            bound.trim().is_empty() || order == side || is_inclusive && order.is_eq()
        };
        clears(low, Ordering::Greater, interval.starts_with('['))
            && clears(high, Ordering::Less, interval.ends_with(']'))
    };
    !range.contains(['[', '(']) || range.trim().split_inclusive([']', ')']).any(within)
}

/// One version for each way that these ranges can come out; never none. They are taken from `known`, in its order.
/// Without it, the first is in as many as can be of the ranges that are asked for.
pub(super) fn samples(ranges: &[(&str, bool)], known: Option<&[&str; 2]>) -> Vec<Version> {
    let mut versions = known.map_or_else(
        || {
            let bounds = ranges.iter().flat_map(|(range, _)| range.split(',')).map(parse).chain([Version::default()]);
            let just_above = |bound: Version| std::array::from_fn(|at| bound[at].saturating_add((at == 7).into()));
            let mut versions: Vec<_> = bounds.flat_map(|bound| [bound, just_above(bound)]).collect();
            let asked_for =
                |version| ranges.iter().filter(|(range, wanted)| *wanted && in_range(version, range)).count();
            versions.sort_by_cached_key(|&version| Reverse((asked_for(version), version)));
            versions
        },
        |known| known.map(parse).into(),
    );
    let mut seen = FxHashSet::default();
    versions.retain(|&it| seen.insert(ranges.iter().map(|(range, _)| in_range(it, range)).collect::<Vec<_>>()));
    versions
}
