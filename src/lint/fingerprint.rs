//! Telling whether a finding is one that was there before.

use std::collections::BTreeMap;

use super::{Context, Diagnostic};
use crate::source::{Place, Sources};

/// What a finding is about, in terms that outlast moved lines, another checkout, other line ends and reworded
/// messages. Baselines store these, so the way they are made must not change.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    pub rule: String,
    /// The path inside the pack; empty where the part says enough.
    pub file: String,
    /// The keys that lead to the place in that file, with `*` for a position in a list.
    pub at: String,
    /// A part's key, or empty.
    pub part: String,
}

/// How often each fingerprint occurs among some findings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fingerprints(pub BTreeMap<Fingerprint, usize>);

impl Fingerprint {
    /// One for each part that the finding is about, so that it matters not how parts are grouped; never none.
    pub fn of(context: &Context, diagnostic: &Diagnostic) -> Vec<Self> {
        let parts = diagnostic.parts.iter();
        // A finding that stands at the first of its parts moves when that one is fixed.
        let stands_at_a_part = parts.clone().any(|part| part.file == diagnostic.place.file);
        let (file, at) =
            if stands_at_a_part { Default::default() } else { address(&context.sources, &diagnostic.place) };
        let mut keys: Vec<_> = parts.map(|part| part.key.as_str()).collect();
        keys.extend(keys.is_empty().then_some(""));
        keys.sort_unstable();
        keys.dedup();
        let rule = diagnostic.rule;
        keys.iter()
            .map(|&key| Self { rule: rule.into(), file: file.clone(), at: at.clone(), part: key.into() })
            .collect()
    }
}

fn address(sources: &Sources, place: &Place) -> (String, String) {
    let file = sources.file(place.file);
    if sources.pack_of(place.file).is_none() {
        // The configuration's path depends on the current folder.
        return (file.path.rsplit('/').next().unwrap_or_default().to_owned(), String::new());
    }
    let keys = sources.keys_to(place);
    let mut at: String = keys.iter().flat_map(|key| ["/", key.unwrap_or("*")]).collect();
    // The items of a list have no names, so the marked text tells them apart.
    let marked = file.text.get(place.span.clone()).unwrap_or_default();
    if keys.iter().rev().take(2).any(Option::is_none) && !marked.starts_with(['{', '[']) && !marked.contains('\n') {
        at.extend(["=", marked.trim_matches(['"', '\''])]);
    }
    (file.path.clone(), at)
}

impl Fingerprints {
    /// Counts the fingerprints of these findings.
    pub fn of(context: &Context, diagnostics: &[Diagnostic]) -> Self {
        let mut counts = BTreeMap::new();
        for fingerprint in diagnostics.iter().flat_map(|diagnostic| Fingerprint::of(context, diagnostic)) {
            *counts.entry(fingerprint).or_default() += 1;
        }
        Self(counts)
    }

    /// Those that occur more often here than in `other`, each with the difference.
    pub fn beyond(&self, other: &Self) -> Self {
        let surplus = self.0.iter().map(|(it, count)| (it, count.saturating_sub(*other.0.get(it).unwrap_or(&0))));
        Self(surplus.filter(|(_, count)| *count > 0).map(|(it, count)| (it.clone(), count)).collect())
    }

    /// Whether one of a finding's fingerprints is among these. A finding is new if `now.beyond(&before)` touches it;
    /// of two that cannot be told apart, both are.
    pub fn touches(&self, context: &Context, diagnostic: &Diagnostic) -> bool {
        Fingerprint::of(context, diagnostic).iter().any(|fingerprint| self.0.contains_key(fingerprint))
    }
}
