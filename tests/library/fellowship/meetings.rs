use std::collections::BTreeSet;

use townstead::fellowship::{Activity, Presence};

use super::*;

#[test]
fn a_meeting_depends_on_its_length_the_match_and_the_mood() {
    for (minutes, compat, mood, friendship, expected) in [
        (30.0, 0.3, 0.5, 1.0, (0.039, 0.0)),
        (60.0, 0.4, 0.6, 1.0, (0.08, 0.045)),
        (60.0, 0.4, 0.6, 2.0, (0.16, 0.045)),
        (240.0, -0.9, 0.1, 1.0, (-0.05, 0.0)),
    ] {
        let mut village = matched(compat);
        village.tune("friendship", friendship).unwrap();
        village.set_mood(INES, mood);
        village.meet(INES, KOFI, minutes);
        assert_eq!((village.regard(INES, KOFI), village.attraction(INES, KOFI)), expected);
    }
}

#[test]
fn three_minutes_make_a_meeting() {
    let mut village = village();
    village.advance(90);
    village.meet(INES, KOFI, 2.9);
    assert!(!village.knows(INES, KOFI));
    village.meet(INES, KOFI, 3.0);
    let record = village.record(KOFI, INES).unwrap();
    assert_eq!((record.meetings(), record.last_met()), (1, Some(90)));
}

#[test]
fn attraction_needs_a_free_heart_and_two_romantic_people() {
    let mut village = matched(0.5);
    village.set_partners(INES, PLAYER);
    village.meet(INES, KOFI, 30.0);
    assert_eq!((village.attraction(INES, KOFI), village.attraction(KOFI, INES)), (0.0, 0.0225));
    village.end_partnership(INES);
    village.set_romantic(INES, false);
    village.meet(INES, KOFI, 30.0);
    assert_eq!((village.attraction(INES, KOFI), village.attraction(KOFI, INES)), (0.0, 0.0));
}

#[test]
fn only_shared_values_count_toward_compatibility() {
    let mut village = village_with(Settings { compat_spread: 0.0, ..Settings::default() });
    village.set_value(INES, "faith", 0.1);
    village.set_value(INES, "thrift", 0.9);
    village.set_value(KOFI, "thrift", 0.7);
    assert_eq!((village.compat(INES, KOFI), village.compat(INES, PLAYER)), (0.18, 0.0));
}

#[test]
fn chance_spreads_compatibility_evenly() {
    let mut village = village();
    let mut thirds = [0; 3];
    for _ in 0..900 {
        let other = village.add_person("other");
        let compat = village.compat(INES, other);
        assert!(compat.abs() <= 0.6);
        thirds[usize::from(compat > -0.2) + usize::from(compat > 0.2)] += 1;
    }
    assert!(thirds.iter().all(|count| (250..350).contains(count)), "{thirds:?}");
}

#[test]
fn social_weight_joins_regard_and_compatibility() {
    let mut village = matched(0.2);
    village.set_base_regard(INES, KOFI, 0.5);
    assert_eq!(village.social_weight(INES, KOFI), 1.44);
}

#[test]
fn people_imitate_those_they_like() {
    let mut village = matched(0.0);
    let (fishing, praying) = (Activity(0), Activity(1));
    let ines = Presence { person: INES, doing: Some(praying) };
    let kofi = Presence { person: KOFI, doing: Some(fishing) };
    village.set_base_regard(INES, KOFI, 0.28);
    village.meet_doing(ines, kofi, 30.0);
    assert_eq!((village.habit(INES, fishing), village.habit(KOFI, praying)), (1.03, 1.0));
    (0..200).for_each(|_| village.meet_doing(ines, kofi, 30.0));
    assert_eq!(village.habit(INES, fishing), 4.0);
}

#[test]
fn a_newcomer_meets_three_at_random() {
    let mut village = village();
    let mut present: Vec<Presence> = (0..6).map(|_| village.add_person("other").into()).collect();
    present.push(INES.into());
    assert_eq!(village.arrive(INES.into(), &present, 10.0).len(), 3);
    assert_eq!(village.records(INES).len(), 3);
    let met: BTreeSet<_> = (0..20).flat_map(|_| village.arrive(INES.into(), &present, 10.0)).collect();
    assert_eq!(met.len(), 6);
}
