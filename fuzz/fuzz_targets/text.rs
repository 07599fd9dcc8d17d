//! Text templates and joinings.
#![no_main]

use townstead::text::{ENGLISH, Joining, SlotValue, Template, Translations, capitalized};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let template = Template::parse(text);
    let mut braces = template.placeholders().iter().map(|placeholder| &text[placeholder.range.clone()]);
    let rebuilt: String =
        template.literals().flat_map(|literal| [&text[literal], braces.next().unwrap_or("")]).collect();
    assert_eq!(rebuilt, text);

    let value = SlotValue { english: "ßen", key: Some("name"), gender: Some("f"), number: None };
    let filled = template.fill(&Translations::default().language(ENGLISH), |slot| (slot != "x").then_some(value));
    assert!(!template.placeholders().is_empty() || filled == capitalized(text));

    let joining = Joining::parse(text);
    let joined = joining.join(&["one".to_owned(), "two".to_owned()]);
    assert!(text.contains('%') || joined == text);
    assert!(joining.positions().all(|position| position != 2 || joined.contains("two")));
});
