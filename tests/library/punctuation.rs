//! Fixing punctuation never changes what a file says.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use townstead::source::{Dialect, Edit, fix_punctuation, parse};

const PIECES: &[&str] = &[
    "{", "}", "[", "]", ",", ":", "\n", "\u{a0}", "\"", "“", "”", "\\", "a", "1", "\"k\"", "“é”", "//", "/*", "*/",
    "，", "：", "#", "=", "'",
];

fn fixed(text: &str) -> String {
    Edit::apply(text, &fix_punctuation(text, Dialect::Lenient))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gets_its_value_back(entries in vec(("[a-zé ,:{}'/\\[\\]]{0,8}", any::<[bool; 3]>()), 1..6)) {
        let (mut text, mut expected) = ("{".to_owned(), serde_json::Map::new());
        for (number, (words, [curly_key, curly_text, comma])) in entries.into_iter().enumerate() {
            let quoted = |words: &str, is_curly| if is_curly { format!("“{words}”") } else { format!("\"{words}\"") };
            let (key, end) = (number.to_string(), if comma { "," } else { "" });
            text += &format!("{}: {}{end}\r\n", quoted(&key, curly_key), quoted(&words, curly_text));
            expected.insert(key, words.into());
        }
        let value = parse(&fixed(&(text + "}")), Dialect::Strict).ok().map(|parsed| parsed.value);
        prop_assert_eq!(value, Some(expected.into()));
    }

    #[test]
    fn any_text_keeps_its_words_and_a_good_one_all_of_itself(pieces in vec(select(PIECES), 0..12)) {
        let text = format!("[{}]", pieces.concat());
        let words = |text: &str| text.replace([',', '，', ':', '：', '"', '“', '”', ' ', '\u{a0}'], "");
        prop_assert_eq!(words(&fixed(&text)), words(&text));
        prop_assert!(parse(&text, Dialect::Lenient).is_err() || fixed(&text) == text);
    }
}
