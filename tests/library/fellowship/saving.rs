use serde_json::json;
use townstead::fellowship::Group;

use super::*;

#[test]
fn a_damaged_or_newer_save_is_refused_with_the_cause() {
    let mut village = village();
    village.set_logging(true);
    village.add_group(Group { members: vec![INES], ..Group::new("club", "club") });
    village.meet(INES, KOFI, 30.0);
    village.do_deed(&favour(), PLAYER, INES, &[]);
    for (pointer, value, message) in [
        ("/version", json!(2), "format 2"),
        ("/settings/decay", json!(-1), "`decay`"),
        ("/people/0/partner", json!("nobody"), "does not exist"),
        ("/people/0/partner", json!("kofi"), "partner"),
        ("/people/0/joined_groups", json!(["guild"]), "does not exist"),
        ("/people/1/name", json!("ines"), "name of two"),
        ("/people/0/records/kofi/since", json!(1), "future"),
        ("/people/0/records/kofi/base", json!(3), "outside -1 to 1"),
        ("/groups/0/members/0", json!("nobody"), "does not exist"),
        ("/groups/0/standings/player/fame", json!(2), "standing"),
        ("/log/0/target", json!("nobody"), "does not exist"),
    ] {
        let mut saved = serde_json::to_value(&village).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Fellowship>(saved).unwrap_err();
        assert!(error.to_string().contains(message), "{pointer}: {error}");
    }
}
