//! Text that was saved as UTF-8, opened in an older encoding, and saved again.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

/// What can follow a word's last letter in real text.
const AFTER_A_WORD: &str = "…”“’‘„‚»«›‹—–\u{a0}\u{ad}™®´·•†";

/// Text whose letters are wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Garbled {
    /// What it was, unless some of it is lost.
    pub original: Option<String>,
}

impl Garbled {
    /// Looks for what only such an accident gives. Real text can be valid in both encodings, as "IRMÃ…" is.
    pub fn find(text: &str) -> Option<Self> {
        if text.is_ascii() {
            return None;
        }
        let found = suspects(text).find_map(|encoding| {
            let (bytes, _, has_other_letters) = encoding.encode(text);
            let original = str::from_utf8(&bytes).ok().filter(|_| !has_other_letters);
            let is_garbled = if !encoding.is_single_byte() {
                bytes.utf8_chunks().any(|it| it.valid().chars().filter(|&it| it >= '\u{3000}').count() >= 4)
            } else if encoding == WINDOWS_1252 {
                bytes.utf8_chunks().any(|it| cannot_be_chance(it.valid(), encoding))
            } else {
                original.is_some_and(|it| cannot_be_chance(it, encoding))
            };
            is_garbled.then(|| Self { original: original.map(str::to_owned) })
        });
        found.or_else(|| text.contains(char::REPLACEMENT_CHARACTER).then_some(Self { original: None }))
    }
}

/// The encodings that are worth a try, by the characters that they make of UTF-8.
fn suspects(text: &str) -> impl Iterator<Item = &'static Encoding> {
    let has = |wanted: fn(char) -> bool| text.contains(wanted);
    let signs = [
        (WINDOWS_1252, has(|it| matches!(it, 'Â'..='ð'))),
        (WINDOWS_1250, has(|it| matches!(it, 'Ă' | 'Ä' | 'Ĺ' | 'Đ' | '€'))),
        (WINDOWS_1251, has(|it| matches!(it, 'Р' | 'С' | 'Г' | 'Ђ'))),
        (GBK, has(|it| matches!(it, '銆' | '锛' | '鐨' | '浣' | '鎴' | '涓' | '鏄'))),
        (SHIFT_JIS, has(|it| matches!(it, '縺' | '繧' | '繝'))),
    ];
    signs.into_iter().filter_map(|(encoding, is_suspect)| is_suspect.then_some(encoding))
}

/// The script of a character, if it is in common use and not Latin.
fn script(letter: char) -> Option<u8> {
    match letter {
        'Ά'..='ώ' => Some(0),
        'Ѐ'..='џ' => Some(1),
        'א'..='ת' => Some(2),
        'ء'..='ي' => Some(3),
        '\u{900}'..='\u{10ff}' => Some(4),
        '\u{3000}'..='\u{d7a3}' | '\u{ff00}'..='\u{ffef}' => Some(5),
        _ => None,
    }
}

/// Whether nobody would write what `original` looks like in this encoding.
fn cannot_be_chance(original: &str, encoding: &'static Encoding) -> bool {
    original.chars().zip([' '].into_iter().chain(original.chars())).any(|(letter, before)| match letter {
        '\u{2010}'..='\u{2026}' | '\u{1f300}'..='\u{1faff}' => true,
        '\u{a0}'..='\u{17f}' | 'Ș'..='ț' => {
            let mut bytes = [0; 4];
            let shown = encoding.decode_without_bom_handling(letter.encode_utf8(&mut bytes).as_bytes()).0;
            // It shows as a capital and one more character.
            before.is_ascii_lowercase()
                || shown.ends_with(|it: char| !it.is_alphabetic() && !AFTER_A_WORD.contains(it))
                || shown.starts_with(['Ã', 'Â']) && !before.is_alphabetic() && encoding == WINDOWS_1252
        }
        _ => script(letter).is_some() && script(letter) == script(before),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_common_accident_is_found_and_undone() {
        for (encoding, texts) in [
            (WINDOWS_1252, "Gänse|Straße|École|Va à la mer|It’s|Да.|水烧开了。|Dzień|Γεια|¿Ya?|안녕"),
            (WINDOWS_1250, "Dzień dobry|Příliš"),
            (WINDOWS_1251, "Привет!|Schön"),
            (GBK, "你好我的朋友"),
        ] {
            for text in texts.split('|') {
                let garbled = encoding.decode_without_bom_handling(text.as_bytes()).0;
                assert_eq!(Garbled::find(&garbled), Some(Garbled { original: Some(text.into()) }), "{garbled}");
            }
        }
        assert_eq!(Garbled::find("G\u{fffd}nse"), Some(Garbled { original: None }));
    }

    #[test]
    fn real_languages_are_left_alone() {
        let texts = "NÃO! SÓ AMANHÃ!|IRMÃ…|“AMANHÃ”|É…|«\u{a0}café\u{a0}»|passé…»|Spaß“|Å…nei|PÄŤ|Úžas|Ăştia|Её|Сі|ТІНІ|\
            Рівні дії|Г…|CZĘŚĆ|HYVÄ”|Âm nhạc|Það|小小的涓涓细流|浣熊来了。|繧繝";
        for text in texts.split('|') {
            assert_eq!(Garbled::find(text), None, "{text}");
        }
    }
}
