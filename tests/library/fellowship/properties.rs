use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use townstead::fellowship::{Activity, Condition, Effect, Group, GroupId, Presence, Scope};

use super::*;

const PEOPLE: u32 = 6;

/// Which input, two people, an amount and some minutes.
type Step = (u8, u32, u32, f64, u32);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    vec((0..18_u8, 0..PEOPLE, 0..PEOPLE, -1.5..1.5, 0..4000_u32), 0..120)
}

fn lived(seed: u64, steps: &[Step]) -> Fellowship {
    let mut village = Fellowship::new(seed, Settings::default());
    village.set_logging(true);
    for id in 0..PEOPLE {
        let person = village.add_person(&format!("p{id}"));
        let kind = ["household", "club"][id as usize % 2];
        village.add_group(Group { members: vec![person], ..Group::new(&format!("g{id}"), kind) });
    }
    steps.iter().for_each(|step| take(&mut village, step));
    village
}

fn take(village: &mut Fellowship, &(input, a, b, amount, minutes): &Step) {
    let (group, label) = (GroupId(b), (minutes % 7).to_string());
    let (a, b) = (PersonId(a), PersonId(b));
    let everyone: Vec<_> = village.people().map(|person| Presence { person, doing: Some(Activity(a.0)) }).collect();
    match input {
        0 => village.meet(a, b, minutes.into()),
        1 => drop(village.arrive(a.into(), &everyone, minutes.into())),
        2 => village.advance(minutes.into()),
        3 => village.adjust_regard(a, b, amount, Some(&label)),
        4 => village.attract(a, b, amount),
        5 => village.do_deed(&Deed { regard: Some(amount), infamy: Some(amount), ..favour() }, a, b, &[INES]),
        6 => village.set_partners(a, b),
        7 => village.end_partnership(a),
        8 if amount > 1.0 => village.mark_gone(a),
        9 => village.join(a, group),
        10 => village.leave(a, group),
        11 => village.name_group(a, group),
        12 => village.set_value(a, &label, amount),
        13 => village.set_mood(a, amount),
        14 => village.tune(["sentiments", "fading"][a.index() % 2], b.0.into()).unwrap(),
        _ => village.add_sentiment(INES, b, &label, amount, (a.0 > 2).then_some(minutes.into())),
    }
}

fn near_language() -> impl Strategy<Value = String> {
    let words = vec!["not", "!", " ", "\u{a0}", "regard", "fame", ":", ".", "p1", "g0", "é", "=", "-", "+", "<", "1"];
    vec(
        prop_oneof![9 => prop::sample::select(words).prop_map(String::from), 1 => any::<char>().prop_map(String::from)],
        0..8,
    )
    .prop_map(|pieces| pieces.concat())
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn the_invariants_survive_any_inputs(seed: u64, steps in steps()) {
        let village = lived(seed, &steps);
        for a in village.people() {
            if let Some(partner) = village.partner(a) {
                prop_assert!(partner != a && village.partner(partner) == Some(a) && !village.is_gone(a));
            }
            for b in village.people() {
                let standing = village.standing(GroupId(b.0), a);
                for (value, range) in [
                    (village.regard(a, b), -1.0..=1.0),
                    (village.attraction(a, b), -1.0..=1.0),
                    (village.compat(a, b), -1.0..=1.0),
                    (village.social_weight(a, b), 0.1..=2.0),
                    (village.habit(a, Activity(b.0)), 0.25..=4.0),
                    (standing.fame, 0.0..=1.0),
                    (standing.infamy, 0.0..=1.0),
                ] {
                    prop_assert!(range.contains(&value));
                    prop_assert_eq!((value * 1e4).round() / 1e4, value);
                }
                prop_assert_eq!(village.compat(a, b), village.compat(b, a));
                prop_assert!(village.sentiments(a, b).count() <= village.settings().sentiments);
            }
        }
    }

    #[test]
    fn resuming_a_save_equals_one_run(seed: u64, before in steps(), after in steps()) {
        let saved = serde_json::to_string(&lived(seed, &before)).unwrap();
        let mut resumed: Fellowship = serde_json::from_str(&saved).unwrap();
        after.iter().for_each(|step| take(&mut resumed, step));
        prop_assert_eq!(resumed, lived(seed, &[before, after].concat()));
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn any_text_runs_or_is_refused_at_a_real_place(text in near_language()) {
        let (mut village, scope) = (lived(0, &[]), Scope::between(INES, KOFI));
        let asked = text.parse().and_then(|condition: Condition| village.check_condition(&condition, scope));
        let applied = text.parse().and_then(|effect: Effect| village.apply(&effect, scope, None));
        for error in [asked, applied].into_iter().filter_map(Result::err) {
            prop_assert!(text.get(error.span).is_some());
        }
    }
}
