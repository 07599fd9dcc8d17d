//! What a change does to the texts in the lang files, language by language.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::Damage;
use super::lines::{Comparison, Side};
use crate::english::{count, list};
use crate::lint::{KeyUse, LangKeys};
use crate::text::{ENGLISH, Lookup, OtherSystems, Progress, Template, is_minecraft_locale};

/// How many keys a sentence names.
const NAMED: usize = 3;

/// What happens to one key in one language, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    LosesEnglish,
    Lost,
    LosesPlaceholder,
    Removed,
    Added,
    Reworded,
    StillStale,
}

/// The lang files of one side.
struct Texts<'t> {
    side: &'t Side<'t>,
    keys: LangKeys<'t>,
    others: OtherSystems<'t>,
    with_base: bool,
}

impl Change {
    fn is_damage(self) -> bool {
        self <= Self::LosesPlaceholder
    }

    fn words(self, locale: &str, how_many: usize) -> String {
        let (texts, lines) = (count(how_many, "text"), count(how_many, "line"));
        match self {
            Self::LosesEnglish => format!("{locale}.json loses the English of {lines} that set pieces still say"),
            Self::Lost => format!("{locale} loses {texts} that villagers still need"),
            Self::LosesPlaceholder => format!("{locale} loses a placeholder in {texts}, which can leave a hole"),
            Self::Removed => format!("{locale} no longer has {texts}"),
            Self::Added => format!("{locale} gains {texts}"),
            Self::Reworded => format!("{locale} changes {texts}"),
            Self::StillStale => format!("{locale} still translates an earlier English in {lines}"),
        }
    }
}

impl<'t> Texts<'t> {
    fn new(side: &'t Side<'t>, with_base: bool) -> Self {
        let analysis = side.analysis;
        Self {
            side,
            keys: LangKeys::new(&analysis.context),
            others: OtherSystems::new(&analysis.project.sources),
            with_base,
        }
    }

    /// What players of exactly this locale read, if the game uses the key.
    fn text(&self, locale: &str, key: &str) -> Option<&'t str> {
        let (project, used_as) = (&self.side.analysis.project, self.keys.use_of(key));
        let lookup = if used_as == Some(KeyUse::SetPiece) { Lookup::DataThenAssets } else { Lookup::Data };
        let found = project.catalog.translations.language(locale).translation(key, lookup)?;
        let counts = self.with_base || !project.sources.is_base(found.file);
        (counts && (used_as.is_some() || self.others.may_use(key))).then_some(&found.text)
    }

    fn english(&self, key: &str) -> Option<&'t str> {
        self.side.entries.get(key).map(|it| it.english)
    }

    fn progress(&self, locale: &str, key: &str) -> Progress {
        let record = &self.side.analysis.project.settings.translation_record;
        match (self.english(key), self.text(locale, key)) {
            (Some(english), text) => record.progress(locale, key, english, text),
            (None, None) => Progress::Absent,
            (None, Some(text)) if text.trim().is_empty() => Progress::Blank,
            (None, Some(_)) => Progress::Current,
        }
    }

    /// Whether players are sure to miss a text for this key.
    fn needs(&self, locale: &str, key: &str) -> bool {
        match self.keys.use_of(key) {
            // A form falls back to the name without it.
            Some(KeyUse::Name | KeyUse::Demonym) => {
                key.rsplit_once('.').is_none_or(|(stem, _)| self.text(locale, stem).is_none())
            }
            _ => self.side.entries.get(key).is_some_and(|it| !it.is_dead),
        }
    }
}

/// The slots that a text prints. A mob is one slot, with its article or without.
fn printed(text: &str) -> BTreeSet<String> {
    let template = Template::parse(text);
    let plain = template.placeholders().iter().filter(|it| it.selector.is_none());
    plain.map(|it| if it.slot == "a_mob" { "mob".to_owned() } else { it.slot.clone() }).collect()
}

/// What becomes of a key, which may have another name on the new side.
fn change([old, new]: [&Texts; 2], locale: &str, [was, is]: [&str; 2]) -> Option<Change> {
    let (then, now) = (old.text(locale, was), new.text(locale, is));
    let (before, after) = (old.progress(locale, was), new.progress(locale, is));
    let is_reworded = old.english(was) != new.english(is);
    if then == now {
        return (before == Progress::Stale && after == Progress::Stale && !is_reworded).then_some(Change::StillStale);
    }
    // The rest of a line's English is among the changes to the lines.
    if locale == ENGLISH && (old.english(was).is_some() || new.english(is).is_some()) {
        let [had_none, has_none] = [old.english(was), new.english(is)].map(|it| it.map(|it| it.trim().is_empty()));
        return (had_none == Some(false) && has_none == Some(true) && new.needs(locale, is))
            .then_some(Change::LosesEnglish);
    }
    let is_read = is_minecraft_locale(locale) && locale != ENGLISH;
    // A cry of a word or two may rightly become the same as the English.
    let is_gone =
        !after.is_translated() && (after != Progress::Copy || now.is_some_and(|it| it.split(' ').count() > 2));
    if is_read && before == Progress::Current && is_gone && !is_reworded && new.needs(locale, is) {
        // One that a rename leaves behind is reported as unused.
        let is_left = was != is && new.side.analysis.project.catalog.translations.saved(locale, was).is_some();
        return (!is_left).then_some(Change::Lost);
    }
    match (then, now) {
        (Some(then), Some(now)) => {
            let (in_english, kept) = (new.english(is).map(printed).unwrap_or_default(), printed(now));
            let loses_one = printed(then).iter().any(|slot| in_english.contains(slot) && !kept.contains(slot));
            let is_damage =
                loses_one && !is_gone && before == Progress::Current && !is_reworded && new.needs(locale, is);
            Some(if is_damage { Change::LosesPlaceholder } else { Change::Reworded })
        }
        (None, _) => Some(Change::Added),
        // It goes with its line.
        (_, None) if old.english(was).is_some() && new.english(is).is_none() => None,
        (_, None) => Some(Change::Removed),
    }
}

/// The damage, the harmless changes, and the translations that are out of date in both versions.
pub(super) fn compare(keys: &Comparison) -> [Vec<Damage>; 3] {
    let [old, new] = [&keys.old, &keys.new].map(|side| Texts::new(side, keys.have_one_base));
    let sides = [&keys.old, &keys.new].map(|side| &side.analysis.project.catalog.translations);
    let locales: BTreeSet<_> = sides.iter().flat_map(|it| it.locales().chain(it.asset_locales())).collect();
    let mut groups = BTreeMap::<_, BTreeSet<[&str; 2]>>::new();
    for locale in locales {
        let names = sides.iter().flat_map(|it| it.keys(locale)).map(|key| match keys.renamed.get(key) {
            Some(&is) => [key, is],
            None => [keys.old_keys.get(key).copied().unwrap_or(key), key],
        });
        for names in names.collect::<FxHashSet<_>>() {
            if let Some(change) = change([&old, &new], locale, names) {
                groups.entry((change, locale)).or_default().insert(names);
            }
        }
    }
    let mut lists: [Vec<Damage>; 3] = Default::default();
    for ((change, locale), names) in groups {
        let named = names.iter().take(NAMED).map(|&[_, key]| match new.text(locale, key).filter(|it| !it.is_empty()) {
            Some(text) => format!("{key} (\"{text}\")"),
            None => key.to_owned(),
        });
        let more = (names.len() > NAMED).then(|| format!("{} more", names.len() - NAMED));
        let words = format!("{}: {}.", change.words(locale, names.len()), list(named.chain(more), "and"));
        let list = if change == Change::StillStale { 2 } else { usize::from(!change.is_damage()) };
        lists[list].push(Damage { subject: locale.to_owned(), words });
    }
    lists
}
