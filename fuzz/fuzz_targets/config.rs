//! The text of `townstead.toml`, with its scenario.
#![no_main]

use std::sync::{Arc, LazyLock};

use townstead::config::{Config, ConfigError, TomlFile};
use townstead::lint::Severity;
use townstead::project::{Project, Settings};
use townstead::report::snippet::Snippet;
use townstead::source::{SourceFile, Sources};
use townstead::world::{VillageSetup, WorldModel};

static WORLD: LazyLock<Arc<WorldModel>> = LazyLock::new(|| {
    let base = Project::of_perhaps_nothing(&Settings::default(), Vec::new()).expect("the built-in base loads");
    base.tables().world.clone()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (message, help, span) = match Config::parse(TomlFile { path: "townstead.toml".into(), text: text.to_owned() }) {
        Ok(config) => {
            config.policy(&mut Sources::default());
            let Some(error) = config.scenario.and_then(|it| VillageSetup::new(&WORLD, &it).err()) else {
                return;
            };
            (error.message.clone(), None, error.span(text, &["scenario"]).unwrap_or_default())
        }
        Err(ConfigError::Mistake { message, help, span, .. }) => (message, help, span),
        Err(other) => panic!("{other} points nowhere"),
    };
    assert!(text.get(span.clone()).is_some(), "{span:?} is no part of the text");
    let (file, help) = (SourceFile::loose(String::new(), text), help.as_deref());
    Snippet { severity: Severity::Error, message: &message, help, path: String::new(), file: &file, span, label: None }
        .draw();
});
