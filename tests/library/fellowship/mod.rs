//! The relationship model.

mod feelings;
mod language;
mod meetings;
mod properties;
mod saving;
mod settings;
mod society;

use townstead::fellowship::{Deed, Fellowship, PersonId, Settings};

const INES: PersonId = PersonId(0);
const KOFI: PersonId = PersonId(1);
const PLAYER: PersonId = PersonId(2);

fn village_with(settings: Settings) -> Fellowship {
    let mut village = Fellowship::new(1, settings);
    assert_eq!(["ines", "kofi", "player"].map(|name| village.add_person(name)), [INES, KOFI, PLAYER]);
    village
}

fn village() -> Fellowship {
    village_with(Settings::default())
}

/// A village where Ines and Kofi have exactly this compatibility.
fn matched(compat: f64) -> Fellowship {
    let mut village = village_with(Settings { compat_spread: 0.0, compat_values: compat, ..Settings::default() });
    village.set_value(INES, "thrift", 0.5);
    village.set_value(KOFI, "thrift", 0.5);
    assert_eq!(village.compat(INES, KOFI), compat);
    village
}

fn favour() -> Deed {
    Deed { id: "favour".into(), regard: Some(0.1), sentiment: Some("helped me".into()), fame: Some(0.2), infamy: None }
}
