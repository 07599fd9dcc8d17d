//! Changing bytes at random nearly always breaks the JSON, and then the code behind the parser sees nothing new.

use std::sync::LazyLock;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::SEPARATOR;

/// Lines of a family's folder, a tab, and a field that some file of that family has.
static FIELDS: LazyLock<String> = LazyLock::new(|| {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/fields.tsv")).expect("seed.py has been run")
});

/// A libFuzzer mutator that keeps the JSON whole in this share of its changes.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32, share: f64) -> usize {
    let mut dice = Pcg32::seed_from_u64(seed.into());
    let bundle = std::str::from_utf8(&data[..size]).ok().filter(|_| dice.random_bool(share));
    match bundle.and_then(|bundle| with_field_changed(bundle, &mut dice)).filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// Adds a field to an object, or puts an extreme number or another string in a value's place.
fn with_field_changed(bundle: &str, dice: &mut Pcg32) -> Option<String> {
    let value = |start: usize| {
        let mut values = serde_json::Deserializer::from_str(&bundle[start..]).into_iter::<serde_json::Value>();
        values.next()?.ok().map(|_| start..start + values.byte_offset())
    };
    let starts = || bundle.match_indices([':', '[', '=']).map(|(at, _)| at + 1);
    let (range, text) = if bundle.contains(SEPARATOR) && dice.random_bool(0.6) {
        let at = bundle.match_indices('{').choose(dice)?.0 + 1;
        let family = bundle[..at].rsplit_once(SEPARATOR)?.1.split('/').nth(2)?;
        let fields = FIELDS.lines().filter_map(|line| line.strip_prefix(family)?.strip_prefix('\t'));
        (at..at, fields.choose(dice)?)
    } else {
        let range = starts().filter_map(value).choose(dice)?;
        let first = |range: &std::ops::Range<usize>| bundle[range.clone()].trim_start().chars().next();
        let text = if first(&range)?.is_ascii_digit() {
            ["0", "-1", "1", "1e-45", "3e38", "1e308", "255", "65535", "2147483647", "4294967295"]
                .into_iter()
                .choose(dice)?
        } else {
            &bundle[starts().filter_map(value).filter(|other| first(other) == first(&range)).choose(dice)?]
        };
        (range, text)
    };
    Some([&bundle[..range.start], text, &bundle[range.end..]].concat())
}
