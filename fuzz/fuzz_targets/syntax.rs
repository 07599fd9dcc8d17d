//! A file's text, as JSON of either kind and as a `pack.mcmeta`.
#![no_main]

use townstead::source::{Dialect, Mcmeta, guess_meant, parse};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [strict, lenient] = [Dialect::Strict, Dialect::Lenient].map(|dialect| parse(text, dialect));
    for error in [&strict, &lenient].into_iter().filter_map(|it| it.as_ref().err()) {
        assert!(text.get(error.span.clone()).is_some(), "{error:?} is no part of the text");
    }
    assert!(strict.is_err() || lenient.is_ok());
    assert!(guess_meant(text, Dialect::Strict).is_none_or(|meant| parse(&meant, Dialect::Strict).is_ok()));
    Mcmeta::parse(text).hides("data/townstead/conversation/joke.json");
});
