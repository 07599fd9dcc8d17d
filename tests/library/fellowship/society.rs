use townstead::fellowship::Group;

use super::*;

#[test]
fn standing_is_named_by_its_bands() {
    let mut village = village();
    let club = village.add_group(Group::new("club", "club"));
    for (subject, fame, infamy, label) in [
        (INES, 0.0, 0.0, "unknown"),
        (INES, 0.2, 0.0, "familiar"),
        (KOFI, 0.5, 0.0, "liked"),
        (KOFI, 0.0, 0.8, "dangerous hero"),
        (PLAYER, -1.0, 0.15, "suspect"),
    ] {
        village.change_standing(club, subject, fame, infamy);
        assert_eq!(village.standing_label(club, subject), label);
    }
}

#[test]
fn a_deed_is_known_in_the_receivers_groups_only() {
    let mut village = village();
    let ours = village.add_group(Group { members: vec![INES], ..Group::new("ours", "club") });
    let theirs = village.add_group(Group { members: vec![KOFI], ..Group::new("theirs", "club") });
    village.join(INES, ours);
    village.do_deed(&favour(), PLAYER, INES, &[KOFI]);
    assert_eq!((village.standing(ours, PLAYER).fame, village.standing(theirs, PLAYER).fame), (0.2, 0.0));
}

#[test]
fn groups_go_named_listed_joined_and_leaving_undoes_only_a_join() {
    let mut village = village();
    let joined = village.add_group(Group::new("lodgings", "household"));
    village.join(INES, joined);
    let listed = village.add_group(Group { members: vec![INES], ..Group::new("mill", "household") });
    let named = village.add_group(Group::new("watch", "authority"));
    village.name_group(INES, named);
    village.join(INES, listed);
    assert_eq!(village.groups_of(INES), [named, listed, joined]);
    assert_eq!((village.household(INES), village.household(KOFI)), (Some(listed), None));
    village.groups().for_each(|group| village.leave(INES, group));
    assert_eq!(village.groups_of(INES), [named, listed]);
    assert!(village.is_member(INES, listed) && !village.is_member(INES, joined));
}

#[test]
fn a_new_pairing_or_a_death_ends_a_partnership() {
    let mut village = village();
    let club = village.add_group(Group { members: vec![INES, KOFI], ..Group::new("club", "club") });
    village.set_partners(INES, KOFI);
    village.set_partners(PLAYER, KOFI);
    assert_eq!((village.partner(INES), village.partner(KOFI)), (None, Some(PLAYER)));
    village.mark_gone(KOFI);
    assert_eq!(village.partner(PLAYER), None);
    assert_eq!(village.members(club).collect::<Vec<_>>(), [INES]);
}
