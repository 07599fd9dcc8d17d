//! What a change does to the settings that judge it: the configuration, the baseline and the judgements.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use toml::{Table, Value};

use super::Damage;
use crate::config::{CONFIG_FILE, ConfigError, DEFAULT_BASELINE, JUDGEMENTS_FILE, read_baseline};
use crate::english::count;
use crate::follows::{Judgements, Status, group_of};
use crate::format::wanted;
use crate::lint::{Fingerprint, Fingerprints, Rule};
use crate::project::{Base, Project, Settings};
use crate::source::{Pack, slashed};

/// From the most lenient.
const LEVELS: [&str; 4] = ["off", "note", "warning", "error"];
const LETS_MORE_PASS: &str = "That lets more pass than before.";
const MAY_HIDE: &str = "That changes what is checked, so it could hide damage.";

/// Each change in the meaning of the settings.
#[derive(Debug, Default)]
pub struct ConfigChanges {
    /// These let more pass than before, or cannot be shown not to.
    pub loosened: Vec<Damage>,
    pub harmless: Vec<Damage>,
}

/// Every value that is not a table, by the keys that lead to it.
type Values = BTreeMap<Vec<String>, Value>;

impl ConfigChanges {
    /// `harm` says why the change fails, if it does.
    fn add(&mut self, file: &str, words: String, harm: Option<&str>) {
        let subject = file.to_owned();
        match harm {
            Some(harm) => self.loosened.push(Damage { subject, words: format!("{words} {harm}") }),
            None => self.harmless.push(Damage { subject, words }),
        }
    }

    /// `is_start` if the old side has no pack either.
    pub fn note_first_config(&mut self, is_start: bool) {
        let judge =
            if is_start { "" } else { " It counts from the next change on. This one has the default settings." };
        self.add(CONFIG_FILE, format!("This file is new.{judge}"), None);
    }

    pub fn note_unreadable_config(&mut self) {
        self.add(CONFIG_FILE, "The old version of this file has a mistake, so the new one was used.".to_owned(), None);
    }

    /// Compares two lists of packs. `remains` says whether a pack's files are still there on the new side.
    pub fn compare_packs(&mut self, old: &[PathBuf], new: &[PathBuf], remains: impl Fn(&PathBuf) -> bool) {
        let name = |pack: &PathBuf| if pack.as_os_str().is_empty() { ".".to_owned() } else { slashed(pack) };
        for pack in old.iter().filter(|pack| !new.contains(pack)) {
            let harm = remains(pack).then_some("That pack is still there, and would not be checked.");
            self.add(CONFIG_FILE, format!("packs no longer has \"{}\".", name(pack)), harm);
        }
        for pack in new.iter().filter(|pack| !old.contains(pack)) {
            self.add(CONFIG_FILE, format!("packs now has \"{}\".", name(pack)), None);
        }
        if !old.iter().filter(|pack| new.contains(pack)).eq(new.iter().filter(|pack| old.contains(pack))) {
            self.add(CONFIG_FILE, "packs has another order.".to_owned(), Some(MAY_HIDE));
        }
    }

    /// Compares the configurations and their baselines. A key that is not known here fails if it changes at all.
    pub fn compare_configs(
        &mut self,
        old: &Settings,
        new: &Settings,
        is_on_built_in_base: bool,
    ) -> Result<(), ConfigError> {
        let [before, after] = [values(old)?, values(new)?];
        for keys in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            let both = [before.get(keys), after.get(keys)];
            if both[0] != both[1] {
                self.compare_values(&Vec::from_iter(keys.iter().map(String::as_str)), both, is_on_built_in_base);
            }
        }
        let base = |it: &Settings| match &it.base {
            Base::Path(path) => Pack::open(&*it.files, path, wanted).ok(),
            _ => None,
        };
        let contents = |base: Pack| Vec::from_iter(base.files.into_iter().map(|file| (file.path, file.text)));
        if old.config.base == new.config.base
            && let Some((one, other)) = base(old).zip(base(new))
            && contents(one) != contents(other)
        {
            self.add(
                CONFIG_FILE,
                "The file or folder that base names has other dialogue now.".to_owned(),
                Some(MAY_HIDE),
            );
        }
        let baseline = |it: &Settings| it.config.baseline().map(|path| read_baseline(&*it.files, &path)).transpose();
        let (before, after) = match (baseline(old), baseline(new)) {
            // `check` reports this, and a comparison needs no baseline.
            (_, Err(_)) => return Ok(()),
            (before, Ok(after)) => (before.ok().flatten().unwrap_or_default(), after.unwrap_or_default()),
        };
        let path = new.config.baseline().or_else(|| old.config.baseline()).unwrap_or_default();
        self.compare_baselines(
            &path.file_name().map_or(DEFAULT_BASELINE.into(), |it| it.to_string_lossy()),
            &before,
            &after,
        );
        Ok(())
    }

    fn compare_values(&mut self, keys: &[&str], both: [Option<&Value>; 2], is_on_built_in_base: bool) {
        let is_looser = match keys {
            ["format" | "packs"] => return,
            ["allow"] => return self.compare_lists("[[allow]]", both, [Some(LETS_MORE_PASS), None]),
            ["vocabulary", _] => return self.compare_lists(&dotted(keys), both, [Some(LETS_MORE_PASS), None]),
            // A first list takes the place of the one base or set of mods that was checked.
            ["matrix", _] if both[0].is_some() => {
                return self.compare_lists(&dotted(keys), both, [None, Some(LETS_MORE_PASS)]);
            }
            // Its entries are compared instead.
            ["baseline"] => Some(false),
            ["base"] if is_on_built_in_base && both.iter().flatten().all(|it| it.as_str() == Some("builtin")) => {
                return;
            }
            ["rules", rule] => {
                let [old, new] = both.map(|level| strictness(rule, level));
                Some(new < old)
            }
            ["gates", "deny_warnings"] => match both.map(|it| it.and_then(Value::as_bool).unwrap_or(false)) {
                [old, new] if old == new => return,
                [old, _] => Some(old),
            },
            ["gates", .., key] if key.starts_with("min_") => Some(bound(both[1], f64::MIN) < bound(both[0], f64::MIN)),
            ["gates", .., key] if key.starts_with("max_") => Some(bound(both[1], f64::MAX) > bound(both[0], f64::MAX)),
            _ => None,
        };
        let [old, new] = both.map(|value| value.map_or("not set".to_owned(), shown));
        let harm = is_looser.map_or(Some(MAY_HIDE), |is_looser| is_looser.then_some(LETS_MORE_PASS));
        self.add(CONFIG_FILE, format!("{} was {old}, and is now {new}.", dotted(keys)), harm);
    }

    /// Takes the harm of adding an item, and that of removing one.
    fn compare_lists(&mut self, name: &str, both: [Option<&Value>; 2], [adding, removing]: [Option<&str>; 2]) {
        let items =
            |list: Option<&Value>| BTreeSet::from_iter(list.and_then(Value::as_array).into_iter().flatten().map(shown));
        let [old, new] = both.map(items);
        for item in new.difference(&old) {
            self.add(CONFIG_FILE, format!("{name} now has {item}."), adding);
        }
        for item in old.difference(&new) {
            self.add(CONFIG_FILE, format!("{name} no longer has {item}."), removing);
        }
    }

    /// An entry may take the place of another of its rule, as it does when a line is renamed. If the finding is really
    /// a new one, the comparison of the packs says so.
    fn compare_baselines(&mut self, file: &str, old: &Fingerprints, new: &Fingerprints) {
        let (added, removed) = (new.beyond(old), old.beyond(new));
        for rule in BTreeSet::from_iter(added.0.keys().chain(removed.0.keys()).map(|it| &it.rule)) {
            let [more, fewer] = [&added, &removed]
                .map(|all| all.0.iter().filter(|(it, _)| it.rule == *rule).map(|(_, n)| n).sum::<usize>());
            let place = |it: &Fingerprint| if it.part.is_empty() { it.file.clone() } else { it.part.clone() };
            let first = added.0.keys().find(|it| it.rule == *rule).map(place).unwrap_or_default();
            let findings = count(more.abs_diff(fewer), &format!("{rule} finding"));
            let words = match more.cmp(&fewer) {
                std::cmp::Ordering::Greater => {
                    format!("The baseline of {CONFIG_FILE} gains {findings}, starting with {first}.")
                }
                std::cmp::Ordering::Less => format!("The baseline loses {findings}."),
                std::cmp::Ordering::Equal => {
                    format!("The baseline has {} at another place.", count(more, &format!("{rule} finding")))
                }
            };
            self.add(file, words, (more > fewer).then_some(LETS_MORE_PASS));
        }
    }

    /// A rejection may go once its lines are gone or reworded, since it then holds for nothing.
    pub fn compare_judgements(
        &mut self,
        old: &Judgements,
        new: &Judgements,
        Project { catalog, sources, .. }: &Project,
    ) {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for rejection in old.iter().filter(|it| !it.is_accepted) {
            let Some(reply) = catalog.part_by_key(&rejection.part) else { continue };
            if old.of_reply(&rejection.part).eq(new.of_reply(&rejection.part)) {
                continue;
            }
            if groups.is_empty() {
                catalog.sayables().for_each(|line| groups.entry(group_of(catalog, line)).or_default().push(line));
            }
            let group = groups.get(rejection.after.as_str()).into_iter().flatten().copied();
            let is_rejected = |by: &Judgements, cue| by.status(catalog, sources, reply, cue) == Status::Rejected;
            if group
                .chain(catalog.sayable_by_key(&rejection.after))
                .any(|cue| is_rejected(old, cue) && !is_rejected(new, cue))
            {
                let words = format!("{} is no longer rejected after {}.", rejection.part, rejection.after);
                self.add(JUDGEMENTS_FILE, words, Some(LETS_MORE_PASS));
            }
        }
    }

    pub fn note_new_rejections(&mut self, old: &Judgements, new: &Judgements) {
        let rejections = |all: &Judgements| {
            BTreeSet::from_iter(all.iter().filter(|it| !it.is_accepted).map(|it| (it.part.clone(), it.after.clone())))
        };
        let added = rejections(new).difference(&rejections(old)).count();
        if added > 0 {
            self.add(JUDGEMENTS_FILE, format!("It has {}.", count(added, "new rejection")), None);
        }
    }
}

fn values(settings: &Settings) -> Result<Values, ConfigError> {
    fn flatten(keys: &[String], table: Table, into: &mut Values) {
        for (key, value) in table {
            let keys = [keys, &[key]].concat();
            match value {
                Value::Table(table) => flatten(&keys, table, into),
                Value::Array(items) if items.is_empty() && keys.first().is_some_and(|it| it == "matrix") => {}
                value => _ = into.insert(keys.clone(), meaning(&keys[keys.len() - 1], value)),
            }
        }
    }
    let mut values = Values::new();
    flatten(&[], settings.config.file.parse()?, &mut values);
    Ok(values)
}

/// A value without the differences that mean nothing.
fn meaning(key: &str, value: Value) -> Value {
    match value {
        Value::Integer(number) => Value::Float(number as f64),
        Value::String(path) if matches!(key, "base" | "baseline" | "path") => {
            path.replace('\\', "/").trim_start_matches("./").trim_end_matches('/').into()
        }
        Value::Array(items) => {
            let mut items = Vec::from_iter(items.into_iter().map(|item| meaning(key, item)));
            if key == "mods" {
                items.sort_by_key(shown);
                items.dedup();
            }
            items.into()
        }
        Value::Table(table) => {
            let entries = table.into_iter().filter(|(inner, _)| (key, inner.as_str()) != ("allow", "reason"));
            Value::Table(entries.map(|(key, value)| (key.clone(), meaning(&key, value))).collect())
        }
        value => value,
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Float(number) => number.to_string(),
        Value::Table(table) => {
            let entries = BTreeSet::from_iter(table.iter().map(|(key, value)| format!("{key} = {}", shown(value))));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
        value => value.to_string(),
    }
}

fn dotted(keys: &[&str]) -> String {
    let is_bare = |key: &str| key.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it));
    Vec::from_iter(keys.iter().map(|&key| if is_bare(key) { key.to_owned() } else { Value::from(key).to_string() }))
        .join(".")
}

fn bound(value: Option<&Value>, if_not_set: f64) -> f64 {
    value.and_then(Value::as_float).unwrap_or(if_not_set)
}

fn strictness(rule: &str, level: Option<&Value>) -> Option<usize> {
    let usual = Rule::named(rule).map(|rule| rule.severity.word());
    let level = level.and_then(Value::as_str).or(usual)?;
    LEVELS.iter().position(|it| *it == level)
}
