use std::cell::LazyCell;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lint::prelude::*;
use crate::lint::support::lang_keys::{KeyUse, LangKeys};
use crate::lint::support::texts::{own_langs, stem};
use crate::suggest::{closest, shortenings};
use crate::text::{OtherSystems, data_locale};

rule! {
    /// A key in a lang file looks like a line's key, but no line has it. Players never see that translation. A line's
    /// key is `dialogue.<voice namespace>.<voice path>.<pool path>.<line id>`, and the common voice is
    /// `townstead.common`. The mod's other dialogue systems share the lang files, so a key is left alone if another JSON
    /// file names it, if it begins with `dialogue.chat.`, or if it ends in a slash and a number.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!" } }
    /// ```
    ///
    /// ```json data/mypack/lang/de_de.json
    /// { "dialogue.mypack.greeting.hail": "Sei gegrüßt!" }
    /// ```
    ///
    /// Correct the key (here `dialogue.townstead.common.greeting.hail`), or delete it if its line is gone. The built-in
    /// base does not know the ids of the mod's own lines. To check translations of those, give the mod's jar to
    /// `--base`.
    "unknown-translation-key", Warning, check
}

/// The other keys that dialogue reads begin with `townstead.` and one of these.
const SECTIONS: [&str; 3] = ["frame", "biome_phrase", "mob_name"];

/// The files that give rise to keys.
const WITH_KEYS: [Family; 3] = [Family::Line, Family::Topic, Family::Frame];

/// The keys that exist, arranged for finding the one that was meant.
struct Keys<'c> {
    by_stem: FxHashMap<&'c str, Vec<&'c str>>,
    by_line_id: FxHashMap<&'c str, Vec<&'c str>>,
    /// Every word in a file that does not load.
    unloaded_words: FxHashSet<&'c str>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let catalog = &context.catalog;
    let entries = own_langs(context).flat_map(|file| file.value.keys().map(move |key| (file, key.as_str())));
    let strays: Vec<_> = entries.filter(|(_, key)| catalog.part_by_key(key).is_none()).collect();
    if strays.is_empty() {
        return Vec::new();
    }
    let (known, others) = (LangKeys::new(context), OtherSystems::new(&context.sources));
    let (keys, mut groups) = (LazyCell::new(|| Keys::new(context, &known)), IndexMap::<_, Vec<_>>::new());
    let mut own_lines = FxHashMap::default();
    for (file, key) in strays {
        let used_as = known.use_of(key);
        let is_wrong = match key.split_once('.') {
            _ if used_as.is_some_and(|it| it != KeyUse::UnlistedPart) => false,
            Some(("dialogue", _))
                if context.has_incomplete(&WITH_KEYS) || keys.unloaded_words.contains(line_id(key)) =>
            {
                false
            }
            // Such a key may be the mod's, unless it is a typo for a line of the writer's that this locale lacks.
            Some(("dialogue", _)) if used_as.is_some() => {
                let own =
                    own_lines.entry(stem(key)).or_insert_with(|| by_shortening(context, &keys.by_stem[stem(key)]));
                let is_meant = |own: &&str| {
                    is_typo(line_id(key), line_id(own))
                        && catalog.translations.get(&data_locale(&file.id), own).is_none()
                };
                !own.is_empty() && shortenings(line_id(key)).filter_map(|it| own.get(&it)).flatten().any(is_meant)
            }
            Some(("dialogue", _)) => true,
            Some(("townstead", rest)) if section_meant(rest).is_some() => true,
            Some((_, rest)) => {
                [rest, key].iter().any(|tail| catalog.part_by_key(&format!("dialogue.{tail}")).is_some())
            }
            None => false,
        };
        if is_wrong && !others.may_use(key) {
            groups.entry((&file.origin, stem(key))).or_default().push(key);
        }
    }
    let findings = groups.into_iter().map(|((file, stem), wrong)| {
        let at = |key| context.sources.key_place(&file.key(key));
        let message = match wrong.len() {
            1 => format!("Players never see this translation, because no line has the key {}.", wrong[0]),
            many => format!("Players never see these {many} translations. No line under {stem} has their keys."),
        };
        let delete = "Delete it if its line is gone. If the line is in another pack, add that pack to the command.";
        let help = keys.meant(wrong[0]).map_or(delete.into(), |meant| suggestion(wrong[0], &meant));
        let found = Diagnostic::new(at(wrong[0]), message).help(help);
        wrong[1..].iter().fold(found, |found, key| found.related(at(key), "another"))
    });
    findings.collect()
}

/// The writer's lines among these keys, by the shortenings of their ids.
fn by_shortening<'c>(context: &'c Context, keys: &[&'c str]) -> FxHashMap<String, Vec<&'c str>> {
    let (catalog, mut index) = (&context.catalog, FxHashMap::<_, Vec<_>>::default());
    let is_own =
        |key: &&str| catalog.part_by_key(key).is_some_and(|id| !context.sources.is_base(catalog.parts[id].file));
    for key in keys.iter().copied().filter(is_own) {
        shortenings(line_id(key)).for_each(|shortened| index.entry(shortened).or_default().push(key));
    }
    index
}

fn line_id(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

/// The key that was meant, if what follows `townstead.` misspells a section.
fn section_meant(rest: &str) -> Option<String> {
    let (section, tail) = rest.split_once('.')?;
    let meant = SECTIONS.into_iter().find(|known| is_typo(section, known))?;
    // The mod has many other keys that begin with `townstead.`.
    let has_its_shape = if meant == "frame" { tail.parse::<u8>().is_ok() } else { tail.contains('.') };
    has_its_shape.then(|| format!("townstead.{meant}.{tail}"))
}

impl<'c> Keys<'c> {
    fn new(context: &'c Context, known: &LangKeys<'c>) -> Self {
        let catalog = &context.catalog;

        let unloaded = context.load_report.lost.iter().filter(|it| WITH_KEYS.contains(&it.family));
        let texts = unloaded.map(|it| &context.sources.file(it.file).text);
        let words = texts.flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let mut keys =
            Self { by_stem: FxHashMap::default(), by_line_id: FxHashMap::default(), unloaded_words: words.collect() };
        for key in catalog.spoken_parts().map(|(_, part)| part.key.as_str()).chain(known.declared()) {
            keys.by_stem.entry(stem(key)).or_default().push(key);
            keys.by_line_id.entry(line_id(key)).or_default().push(key);
        }
        keys
    }

    fn meant(&self, key: &str) -> Option<String> {
        let beside =
            self.by_stem.get(stem(key)).and_then(|all| nearest(line_id(key), all.iter().map(|it| line_id(it))));
        let namesakes = self.by_line_id.get(line_id(key)).into_iter().flatten().copied();
        (key.strip_prefix("townstead.").and_then(section_meant))
            .or(beside.map(|id| format!("{}.{id}", stem(key))))
            .or_else(|| closest(key, namesakes).map(str::to_owned))
    }
}
