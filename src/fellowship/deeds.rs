//! Things that one person does for another, or to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::settings::within;
use super::{Fellowship, PersonId, SettingsError};

/// A kind of deed, good or bad.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    /// Its name, which the log gives as the reason.
    pub id: String,
    /// What it adds to the receiver's base regard for the doer. Witnesses take a share.
    pub regard: Option<f64>,
    /// The label of a lasting sentiment that it leaves with the receiver, as large as `regard`.
    pub sentiment: Option<String>,
    /// What it adds to the doer's fame in each of the receiver's groups.
    pub fame: Option<f64>,
    /// What it adds to the doer's infamy in each of the receiver's groups.
    pub infamy: Option<f64>,
}

impl Deed {
    /// Finds the first amount that is outside -1 to 1.
    pub fn validate(&self) -> Result<(), SettingsError> {
        for (name, amount) in [("regard", self.regard), ("fame", self.fame), ("infamy", self.infamy)] {
            within(name, amount.unwrap_or(0.0), -1.0..=1.0)?;
        }
        Ok(())
    }
}

impl Fellowship {
    /// Carries out a deed. Each witness counts once, and the doer and the receiver are not witnesses.
    pub fn do_deed(&mut self, deed: &Deed, doer: PersonId, receiver: PersonId, witnesses: &[PersonId]) {
        if let Some(regard) = deed.regard {
            self.adjust_regard(receiver, doer, regard, Some(&deed.id));
            let mut witnesses = witnesses.to_vec();
            witnesses.sort_unstable();
            witnesses.dedup();
            for witness in witnesses.into_iter().filter(|&witness| witness != receiver) {
                self.adjust_regard(witness, doer, regard * self.settings.witness_regard, Some(&deed.id));
            }
        }
        if let Some(label) = &deed.sentiment {
            self.add_sentiment(receiver, doer, label, deed.regard.unwrap_or(self.settings.deed_sentiment), None);
        }
        if deed.fame.is_some() || deed.infamy.is_some() {
            for group in self.groups_of(receiver) {
                self.change_standing(group, doer, deed.fame.unwrap_or(0.0), deed.infamy.unwrap_or(0.0));
            }
        }
    }
}
