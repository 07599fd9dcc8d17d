//! Telling whether a finding is one that was there before.

use std::collections::{BTreeMap, BTreeSet};

use super::{Context, Diagnostic};
use crate::format::{Family, Placement};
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
pub struct Fingerprints(pub BTreeMap<Fingerprint, usize>, Checked);

/// What the findings came from. A baseline does not record this.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Checked {
    /// The paths of the files inside their packs.
    files: BTreeSet<String>,
    /// Only some of them were checked, so a finding that is absent may still be there.
    is_partial: bool,
}

/// What stays the same when a finding moves to another file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Moved<'f> {
    /// Its whole file has another name.
    File(Family, &'f str, &'f str),
    /// Its frame, line or translation is in another file of the same kind.
    Entry(Family, &'f str, &'f str),
    /// Its part is the same, wherever the cause is written.
    Part,
}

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

    /// The family of its file, and the file's name if that says which language it holds.
    fn kind_of_file(&self) -> Option<(Family, &str)> {
        let (Placement::File(family, _) | Placement::Misnamed(family, _)) = Placement::of(&self.file) else {
            return None;
        };
        let is_lang = matches!(family, Family::Lang | Family::AssetLang);
        Some((family, self.file.rsplit('/').next().filter(|_| is_lang).unwrap_or_default()))
    }

    fn moved_with_file(&self, elsewhere: &Checked) -> Option<Moved<'_>> {
        let (family, language) = self.kind_of_file().filter(|_| !elsewhere.files.contains(&self.file))?;
        Some(Moved::File(family, language, &self.at))
    }

    fn moved_with_entry(&self, _: &Checked) -> Option<Moved<'_>> {
        let (family, language) = self.kind_of_file()?;
        let is_in_entry = match family {
            Family::Frame => self.at.starts_with("/frames/*"),
            Family::Line => self.at.starts_with("/groups/*") || self.at.starts_with("/lines/"),
            Family::Lang | Family::AssetLang => !self.at.is_empty(),
            _ => false,
        };
        // A line is the same in a group and outside one.
        let at = self.at.strip_prefix("/groups/*").unwrap_or(&self.at);
        is_in_entry.then_some(Moved::Entry(family, language, at))
    }

    fn moved_with_part(&self, _: &Checked) -> Option<Moved<'_>> {
        let is_of_a_language = self.kind_of_file().is_some_and(|(_, language)| !language.is_empty());
        (!self.part.is_empty() && !is_of_a_language).then_some(Moved::Part)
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
        let sources = &context.sources;
        let files = sources.files().filter(|&(id, _)| !sources.is_base(id)).map(|(_, file)| file.path.clone());
        Self(counts, Checked { files: files.collect(), is_partial: !sources.sees_everything() })
    }

    /// Those that occur more often here than in `other`, each with the difference. One that has only moved to another
    /// file is left out, but it must be gone from where it was: a second copy counts.
    pub fn beyond(&self, other: &Self) -> Self {
        let (mut here, mut there) = (self.surplus(other), other.surplus(self));
        let ways = [Fingerprint::moved_with_file, Fingerprint::moved_with_entry, Fingerprint::moved_with_part];
        let is_partial = self.1.is_partial || other.1.is_partial;
        for moved in ways.into_iter().take(if is_partial { 1 } else { ways.len() }) {
            let mut unmatched = BTreeMap::<_, Vec<&mut usize>>::new();
            for (it, count) in there.iter_mut().filter(|(_, count)| *count > 0) {
                if let Some(way) = moved(it, &self.1) {
                    unmatched.entry((&it.rule, &it.part, way)).or_default().push(count);
                }
            }
            for (it, count) in &mut here {
                let matches = moved(it, &other.1).and_then(|way| unmatched.get_mut(&(&it.rule, &it.part, way)));
                let Some(matches) = matches else { continue };
                while let Some(left) = matches.last_mut().filter(|_| *count > 0) {
                    (*count, **left) = (count.saturating_sub(**left), left.saturating_sub(*count));
                    matches.pop_if(|left| **left == 0);
                }
            }
        }
        here.into_iter().filter(|(_, count)| *count > 0).map(|(it, count)| (it.clone(), count)).collect()
    }

    /// The findings of either, each as often as the one that has more of it. Both are of the same files.
    pub fn union(mut self, other: Self) -> Self {
        for (fingerprint, count) in other.0 {
            let own = self.0.entry(fingerprint).or_default();
            *own = count.max(*own);
        }
        self
    }

    /// The same, after some parts have got other keys.
    pub fn with_keys<'k>(self, renamed: impl Fn(&str) -> Option<&'k str>) -> Self {
        let counts = self
            .0
            .into_iter()
            .map(|(it, count)| (Fingerprint { part: renamed(&it.part).map_or(it.part, str::to_owned), ..it }, count));
        Self(counts.collect(), self.1)
    }

    fn surplus(&self, other: &Self) -> Vec<(&Fingerprint, usize)> {
        let surplus = self.0.iter().map(|(it, count)| (it, count.saturating_sub(*other.0.get(it).unwrap_or(&0))));
        surplus.filter(|(_, count)| *count > 0).collect()
    }

    /// Whether one of a finding's fingerprints is among these. A finding is new if `now.beyond(&before)` touches it;
    /// of two that cannot be told apart, both are.
    pub fn touches(&self, context: &Context, diagnostic: &Diagnostic) -> bool {
        !self.0.is_empty() && Fingerprint::of(context, diagnostic).iter().any(|it| self.0.contains_key(it))
    }
}

impl FromIterator<(Fingerprint, usize)> for Fingerprints {
    fn from_iter<I: IntoIterator<Item = (Fingerprint, usize)>>(counts: I) -> Self {
        Self(counts.into_iter().collect(), Checked::default())
    }
}
