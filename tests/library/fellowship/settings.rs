use serde_json::json;

use super::*;

#[test]
fn a_bad_tuning_is_explained_and_changes_nothing() {
    let mut village = village();
    for (name, value, message) in [
        ("fadding", 1.0, "Did you mean \"fading\"?"),
        ("decay", -1.0, "from 0 to 1"),
        ("romance", f64::NAN, "from 0 to 1000"),
        ("meet_min", 0.5, "greater than `meet_max`"),
        ("sentiments", 1.5, "whole number"),
    ] {
        let error = village.tune(name, value).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(error.setting(), name);
    }
    assert_eq!(village.settings(), &Settings::default());
}

#[test]
fn settings_are_read_over_the_defaults() {
    let read = serde_json::from_value::<Settings>;
    assert_eq!(read(json!({"fading": 0})).unwrap(), Settings { fading: 0.0, ..Settings::default() });
    assert!(read(json!({"fadding": 0})).is_err());
    assert_eq!(read(json!({"bands": [0.5]})).unwrap().validate().unwrap_err().setting(), "labels");
    assert_eq!(read(json!({"bands": [0.5, 0.4, 0.7]})).unwrap().validate().unwrap_err().setting(), "bands");
}
