//! A mistake in a scenario, and its place in the TOML.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

/// A scenario that reads as TOML but does not fit the packs, or itself.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct ScenarioError {
    /// The keys and list positions that lead to the value.
    pub path: Vec<String>,
    pub message: String,
    /// The name that was not found, with those that would have been.
    pub unknown: Option<(String, Vec<String>)>,
}

impl ScenarioError {
    pub(in crate::world) fn new(message: impl Into<String>) -> Self {
        Self { path: Vec::new(), message: message.into(), unknown: None }
    }

    pub(in crate::world) fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let unknown = Some((name.to_owned(), known.into_iter().map(str::to_owned).collect()));
        Self { unknown, ..Self::new(format!("There is no {what} called \"{name}\".")) }
    }

    /// The bytes of the value in `text`, where the scenario stands under the keys `root`.
    pub fn span(&self, text: &str, root: &[&str]) -> Option<Range<usize>> {
        let document = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
        let (mut value, mut span) = (&document, None);
        for step in root.iter().copied().chain(self.path.iter().map(String::as_str)) {
            let item = || value.get(step.parse::<usize>().ok()?);
            let Some(inner) = value.get(step).or_else(item) else { break };
            (value, span) = (inner.get_ref(), Some(inner.span()));
        }
        span
    }
}

/// Adds to an error's path on the way out.
pub(in crate::world) trait Within {
    fn within(self, step: impl ToString) -> Self;
}

impl<T> Within for Result<T, ScenarioError> {
    fn within(mut self, step: impl ToString) -> Self {
        if let Err(error) = &mut self {
            error.path.insert(0, step.to_string());
        }
        self
    }
}

/// Checks each entry of the list under `key`.
pub(in crate::world) fn each<T, U>(
    key: &str,
    entries: &[T],
    mut check: impl FnMut(&T) -> Result<U, ScenarioError>,
) -> Result<Vec<U>, ScenarioError> {
    entries.iter().enumerate().map(|(index, entry)| check(entry).within(index).within(key)).collect()
}

/// The number, if it lies in the range.
pub(in crate::world) fn ranged(number: f64, least: f64, most: f64) -> Result<f64, ScenarioError> {
    let fits = (least..=most).contains(&number).then_some(number);
    fits.ok_or_else(|| {
        ScenarioError::new(format!("{number} is not between {least} and {most}. Write a number in that range."))
    })
}
