//! Conditions and effects, one a line, on one village.
#![no_main]

use townstead::fellowship::{Condition, Effect, Fellowship, Group, LanguageError, Scope, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut village = Fellowship::new(1, Settings::default());
    let [ada, bo, _] = ["ada", "bo", "player"].map(|name| village.add_person(name));
    let guild = village.add_group(Group::new("guild", "guild"));
    village.join(ada, guild);
    for line in text.lines() {
        let points_into_line = |error: LanguageError| assert!(line.get(error.span.clone()).is_some(), "{error}");
        for scope in [Scope { person: None, target: None }, Scope::of(bo), Scope::between(ada, bo)] {
            let asked = line.parse::<Condition>().and_then(|condition| {
                village.holds(&condition, scope);
                village.check_condition(&condition, scope)
            });
            let done = line.parse::<Effect>().and_then(|effect| {
                let foretold = village.check_effect(&effect, scope);
                assert_eq!(village.apply(&effect, scope, Some("a reason")).is_ok(), foretold.is_ok());
                foretold
            });
            [asked, done].into_iter().filter_map(Result::err).for_each(points_into_line);
        }
    }
    assert!((-1.0..=1.0).contains(&village.regard(ada, bo)));
    let saved = serde_json::to_string(&village).expect("a village can be saved");
    assert_eq!(serde_json::from_str::<Fellowship>(&saved).expect("a save can be read"), village);
});
