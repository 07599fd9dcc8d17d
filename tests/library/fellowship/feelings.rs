use townstead::fellowship::{LogEvent, MINUTES_PER_DAY as DAY, Scope};

use super::*;

#[test]
fn a_deed_moves_the_receiver_and_each_witness_once() {
    let mut village = village();
    for expected in [(0.2, 0.04), (0.3, 0.08)] {
        village.do_deed(&favour(), PLAYER, INES, &[KOFI, INES, PLAYER, KOFI]);
        assert_eq!((village.regard(INES, PLAYER), village.regard(KOFI, PLAYER)), expected);
        assert!(!village.holds(&"friend:player".parse().unwrap(), Scope::of(INES)));
    }
    assert_eq!(village.sentiments(KOFI, PLAYER).count(), 0);
    assert!(village.records(PLAYER).is_empty());
}

#[test]
fn a_deed_without_regard_leaves_the_default_sentiment() {
    let mut village = village();
    village.do_deed(&Deed { regard: None, ..favour() }, PLAYER, INES, &[KOFI]);
    assert_eq!(village.regard(INES, PLAYER), 0.1);
    assert!(!village.knows(KOFI, PLAYER));
}

#[test]
fn regard_decays_at_the_speed_of_fading() {
    for (world, own, expected) in [(1.0, 1.0, 0.488), (2.0, 1.0, 0.476), (0.0, 1.0, 0.5), (0.5, 4.0, 0.476)] {
        let mut village = village();
        village.tune("fading", world).unwrap();
        village.tune_person(INES, "fading", own).unwrap();
        village.set_base_regard(INES, KOFI, 0.5);
        village.set_base_regard(INES, PLAYER, -0.5);
        village.advance(3 * DAY);
        assert_eq!((village.regard(INES, KOFI), village.regard(INES, PLAYER)), (expected, -expected));
    }
}

#[test]
fn decay_comes_at_midnight_and_stops_at_zero() {
    let mut village = village();
    village.set_base_regard(INES, KOFI, -0.001);
    village.advance(DAY - 1);
    assert_eq!(village.regard(INES, KOFI), -0.001);
    village.advance(1);
    assert_eq!(village.regard(INES, KOFI), 0.0);
}

#[test]
fn only_faint_acquaintances_are_forgotten() {
    let mut village = village();
    village.meet(INES, KOFI, 5.0);
    village.attract(KOFI, INES, 0.05);
    village.add_sentiment(INES, PLAYER, "a nod", 0.01, None);
    village.set_base_regard(KOFI, PLAYER, 0.04);
    village.advance(13 * DAY);
    assert!(village.knows(INES, KOFI) && village.knows(KOFI, PLAYER));
    village.advance(DAY);
    assert!(!village.knows(INES, KOFI) && !village.knows(KOFI, PLAYER));
    assert!(village.knows(KOFI, INES) && village.knows(INES, PLAYER));
}

#[test]
fn forgetting_can_be_turned_off() {
    for setting in ["forget", "fading"] {
        let mut village = village();
        village.tune(setting, 0.0).unwrap();
        village.meet(INES, KOFI, 5.0);
        village.advance(100 * DAY);
        assert!(village.knows(INES, KOFI));
    }
}

#[test]
fn the_strongest_sentiments_are_kept_until_they_end() {
    let mut village = village();
    for step in 1..=6 {
        village.add_sentiment(INES, KOFI, &step.to_string(), 0.05 * f64::from(step), None);
    }
    assert_eq!(village.regard(INES, KOFI), 0.9);
    village.add_sentiment(INES, KOFI, "insult", -0.5, Some(60));
    for (minutes, expected) in [(0, 0.25), (59, 0.25), (1, 0.75), (1, 0.75)] {
        village.advance(minutes);
        assert_eq!(village.regard(INES, KOFI), expected);
    }
}

#[test]
fn a_new_sentiment_loses_a_tie() {
    let mut village = village_with(Settings { sentiments: 1, ..Settings::default() });
    village.add_sentiment(INES, KOFI, "old", 0.2, None);
    village.add_sentiment(INES, KOFI, "new", -0.2, None);
    assert_eq!(village.regard(INES, KOFI), 0.2);
}

#[test]
fn values_are_clamped_and_halves_round_up() {
    let mut village = village();
    for (value, expected) in [(0.00015, 0.0002), (-0.00015, -0.0001), (0.12344, 0.1234), (7.0, 1.0), (f64::NAN, 0.0)] {
        village.set_base_regard(INES, KOFI, value);
        assert_eq!(village.regard(INES, KOFI), expected);
    }
}

#[test]
fn relations_go_by_regard_then_id_and_friends_are_the_top_three() {
    let mut village = village();
    for regard in [0.3, 0.2, 0.9, 0.3, 0.25] {
        let other = village.add_person("other");
        village.set_base_regard(INES, other, regard);
    }
    village.set_base_regard(KOFI, INES, 0.2);
    let relations = village.relations(INES);
    assert_eq!(relations.iter().map(|relation| relation.person.0).collect::<Vec<_>>(), [5, 3, 6, 7, 4]);
    assert_eq!(village.friends(INES), relations[..3]);
    assert_eq!(village.friends(KOFI), []);
}

#[test]
fn the_log_is_kept_on_request_and_skips_changes_with_no_reason() {
    let mut village = village();
    village.meet(INES, KOFI, 5.0);
    village.set_logging(true);
    village.meet(INES, KOFI, 10.0);
    village.adjust_regard(INES, KOFI, 0.1, None);
    village.do_deed(&favour(), PLAYER, INES, &[]);
    let entries: Vec<_> = village.take_log().into_iter().map(|entry| (entry.target, entry.event)).collect();
    let expected = [
        (KOFI, LogEvent::Met { minutes: 10.0 }),
        (INES, LogEvent::Met { minutes: 10.0 }),
        (PLAYER, LogEvent::Regard { amount: 0.1, reason: "favour".into() }),
        (PLAYER, LogEvent::Sentiment { label: "helped me".into(), size: 0.1, minutes: None }),
    ];
    assert_eq!(entries, expected);
    assert_eq!(village.log(), []);
}
