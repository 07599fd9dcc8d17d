//! Keeping a spreadsheet from running text as a formula.
//!
//! An apostrophe goes before any text that starts like one. Text that starts with apostrophes and goes on like a
//! formula gets one more, so that taking one off always gives the text back, and `'Tis` is left alone.

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet that is set to another separator starts a new cell after any of these, whatever the quotes say.
const CELL_ENDS: [char; 5] = [',', ';', '\t', '\r', '\n'];

fn looks_like_a_formula(piece: &str) -> bool {
    piece.trim_start_matches(['\'', '"']).starts_with(FORMULA_STARTS)
}

pub(super) fn protect(text: &str) -> String {
    text.split_inclusive(CELL_ENDS)
        .flat_map(|piece| [if looks_like_a_formula(piece) { "'" } else { "" }, piece])
        .collect()
}

pub(super) fn unprotect(cell: &str) -> String {
    let pieces = cell.split_inclusive(CELL_ENDS);
    pieces.map(|piece| piece.strip_prefix('\'').filter(|rest| looks_like_a_formula(rest)).unwrap_or(piece)).collect()
}

/// Whether a cell holds what a spreadsheet leaves of a failed formula, such as `#NAME?` or `Err:509`.
pub(super) fn is_failure(cell: &str) -> bool {
    let is_code = |rest: &str| !rest.is_empty() && rest.chars().all(|it| it.is_uppercase() || "0/!?¿¡".contains(it));
    cell.strip_prefix('#').is_some_and(is_code) || cell.strip_prefix("Err:").is_some_and(|it| it.parse::<u16>().is_ok())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn protection_holds_and_comes_off(text in "[-='\"+@,;\t\n a]{0,8}") {
            let cell = protect(&text);
            prop_assert!(cell.split(CELL_ENDS).all(|piece| !piece.trim_start_matches('"').starts_with(FORMULA_STARTS)));
            prop_assert_eq!(unprotect(&cell), text);
        }
    }
}
