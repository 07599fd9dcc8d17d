//! The `[matrix]` table: the bases and sets of mods that one job covers.

use serde::Deserialize;

/// Each base is tried with each set of mods. An empty list leaves that setting as it is.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Matrix {
    #[serde(deserialize_with = "few")]
    pub bases: Vec<String>,
    #[serde(deserialize_with = "few")]
    pub mods: Vec<Vec<String>>,
}

const MOST_ITEMS: usize = 16;

fn few<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(input: D) -> Result<Vec<T>, D::Error> {
    let items = Some(Vec::deserialize(input)?).filter(|items| items.len() <= MOST_ITEMS);
    items.ok_or_else(|| serde::de::Error::custom(format!("the list can have at most {MOST_ITEMS} items")))
}
