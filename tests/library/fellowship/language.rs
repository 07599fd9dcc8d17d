use townstead::fellowship::{Condition, Effect, Group, LanguageError, Scope};

use super::*;

const SCOPE: Scope = Scope { person: Some(INES), target: Some(KOFI) };

fn with_club() -> Fellowship {
    let mut village = matched(0.4);
    village.add_group(Group { members: vec![INES], ..Group::new("club", "club") });
    village.add_person("mary-ann");
    village
}

fn assert_fault(text: &str, error: LanguageError, culprit: &str, message: &str) {
    assert_eq!(&text[error.span.clone()], culprit, "{text}");
    assert!(error.to_string().contains(message), "{text}: {error}");
}

#[test]
fn conditions_see_what_effects_did() {
    let mut village = with_club();
    village.set_partners(INES, KOFI);
    for effect in ["regard=0.4", " regard += .1", "regard:mary-ann-=0.4", "fame:club+=0.3", "infamy:club.kofi+=1"] {
        village.apply(&effect.parse().unwrap(), SCOPE, None).unwrap();
    }
    let true_ones = "regard, regard>=0.5, regard<=0.5, regard = 0.5, friend, friend == true, foe:mary-ann, \
        regard:mary-ann>-0.5, compat==0.4, member:club, partner, partner:kofi, fame:club==0.3, infamy:club.kofi, \
        regard:nobody!=0";
    let false_ones = "regard>0.5, regard<0.5, regard!=0.5, attraction, foe, friend=false, partner:player, \
        member:guild, fame:club.kofi, infamy:club, regard:nobody<1";
    for (texts, expected) in [(true_ones, true), (false_ones, false)] {
        for text in texts.split(", ") {
            for (prefix, expected) in [("", expected), ("!", !expected), ("not ", !expected)] {
                let text = format!("{prefix}{text}");
                assert_eq!(village.holds(&text.parse().unwrap(), SCOPE), expected, "{text}");
            }
        }
    }
    let both = ["friend", "foe"].map(|text| text.parse().unwrap());
    assert!(village.all_hold(&both[..1], SCOPE) && !village.all_hold(&both, SCOPE));
}

#[test]
fn standing_is_the_players_when_there_is_no_person() {
    let mut village = with_club();
    village.apply(&"fame:club += 0.2".parse().unwrap(), Scope::default(), None).unwrap();
    assert!(village.holds(&"fame:club.player == 0.2".parse().unwrap(), SCOPE));
}

#[test]
fn a_bad_condition_is_pointed_at() {
    for (text, culprit, message) in [
        ("not", "", "expected a term"),
        (" ! freind:kofi", "freind", "Did you mean \"friend\"?"),
        ("member", "", "member:GROUP"),
        ("fame:club.", "", "name of a person"),
        ("regard:zoë => 1", "=>", "not a comparison"),
        ("regard > 0,5", "0,5", "one number"),
        ("regard > nan", "nan", "one number"),
        ("partner == kofi", "kofi", "partner:NAME"),
    ] {
        assert_fault(text, text.parse::<Condition>().unwrap_err(), culprit, message);
    }
}

#[test]
fn a_bad_effect_is_pointed_at() {
    for (text, culprit, message) in [
        ("attraction += 1", "attraction", "only `regard`"),
        ("fame:club = 1", "=", "cannot be set"),
        ("regard *= 2", "*=", "expected `+=`"),
        ("regard", "", "expected `+=`"),
        ("regard += lots", "lots", "one number"),
    ] {
        assert_fault(text, text.parse::<Effect>().unwrap_err(), culprit, message);
    }
}

#[test]
fn a_missing_person_or_group_is_pointed_at() {
    let (mut village, scope) = (with_club(), Scope::of(INES));
    for (text, culprit, message) in
        [("regard:bo=1", "bo", "nobody"), ("fame:guild+=1", "guild", "no group"), ("regard=1", "regard", "target")]
    {
        let effect = text.parse().unwrap();
        assert_fault(text, village.check_effect(&effect, scope).unwrap_err(), culprit, message);
        assert_fault(text, village.apply(&effect, scope, None).unwrap_err(), culprit, message);
    }
    assert_eq!(village, with_club());
    assert!(village.check_condition(&"member:guild".parse().unwrap(), scope).is_err());
}
