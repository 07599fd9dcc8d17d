//! The `mods` gate at the top of a file, and the one answer to "is this mod installed?".

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::Value;

use super::version::{Version, in_range, samples};
use super::{MINECRAFT, id_namespace, qualify};
use crate::source::FileId;

/// The versions of Minecraft that the mod runs on. The simulator plays the first.
const MINECRAFT_VERSIONS: [&str; 2] = ["1.21.1", "1.20.1"];

/// What the user says is installed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Mods {
    /// Each mod may be there or not.
    #[default]
    Any,
    Listed(Vec<String>),
}

/// A gate that is well formed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModGate {
    /// A mod, with a range of its versions; or a block, whose name has a colon.
    Has(String, Option<String>),
    All(Vec<ModGate>),
    Any(Vec<ModGate>),
    Not(Box<ModGate>),
}

/// The players' games that one load of the packs stands for.
#[derive(Debug, Clone, Default)]
pub struct ModSet {
    pub listed: Option<Vec<String>>,
    /// Every file is loaded that any of these games has.
    pub has_all_files: bool,
    /// For each name that a gate tests, the versions that it can have, with `None` for not installed. Files are
    /// loaded, and villages simulated, with the first.
    options: BTreeMap<String, Vec<Option<Version>>>,
    gates: IndexMap<FileId, ModGate>,
}

impl Mods {
    /// Whether a mod is there for every player.
    pub fn is_always_installed(id: &str) -> bool {
        [MINECRAFT, "townstead", "mca"].contains(&id)
    }
}

impl ModGate {
    /// `None` if it is malformed.
    pub fn parse(value: &Value) -> Option<Self> {
        let each = |items: &[Value]| items.iter().map(Self::parse).collect::<Option<Vec<_>>>();
        let object = match value {
            Value::String(id) => return Some(Self::Has(id.clone(), None)),
            Value::Array(items) => return each(items).map(Self::All),
            other => other.as_object()?,
        };
        let clauses = object.iter().filter_map(|(key, value)| {
            Some(match (key.as_str(), object.get("version")) {
                ("mod", Some(range)) => value.as_str().map(|id| Self::Has(id.into(), range.as_str().map(Into::into))),
                ("all" | "mod" | "namespace", _) => Self::parse(value),
                ("any", _) => value.as_array().and_then(|items| each(items)).map(Self::Any),
                ("not", _) => Self::parse(value).map(|inner| Self::Not(Box::new(inner))),
                ("minecraft", _) => value.as_str().map(|range| Self::Has(MINECRAFT.into(), Some(range.into()))),
                ("block", _) => value.as_str().map(|id| {
                    let block = qualify(id, MINECRAFT);
                    let with_property = format!("{block} {}", object.get("property").unwrap_or(&Value::Null));
                    Self::All([id_namespace(&block), &with_property].map(|it| Self::Has(it.into(), None)).into())
                }),
                _ => return None,
            })
        });
        clauses.collect::<Option<Vec<_>>>().filter(|clauses| !clauses.is_empty()).map(Self::All)
    }

    /// A file's own gate, if any, with which of the new and the old Minecraft read that file at all.
    pub(super) fn with_versions(gate: Option<Self>, [new, old]: [bool; 2]) -> Option<Self> {
        let only = Self::Has(MINECRAFT.into(), Some(format!("[{}]", MINECRAFT_VERSIONS[usize::from(old)])));
        if new == old { gate } else { Some(Self::All(gate.into_iter().chain([only]).collect())) }
    }

    /// Each name and range that it tests, and whether passing that test helps it come out as `wanted`.
    fn tests(&self, wanted: bool) -> Vec<(&str, Option<&str>, bool)> {
        match self {
            Self::Has(name, range) => vec![(name, range.as_deref(), wanted)],
            Self::All(gates) | Self::Any(gates) => gates.iter().flat_map(|gate| gate.tests(wanted)).collect(),
            Self::Not(gate) => gate.tests(!wanted),
        }
    }

    fn includes(&self, other: &Self) -> bool {
        self == other || matches!(self, Self::All(gates) if gates.iter().any(|gate| gate.includes(other)))
    }
}

/// The one value that all of these have, if they agree.
fn agreed(mut values: impl Iterator<Item = bool>) -> Option<bool> {
    values.next().filter(|&first| values.all(|value| value == first))
}

impl ModSet {
    /// Every game that the user's word allows.
    pub fn new(mods: &Mods) -> Self {
        Self { listed: if let Mods::Listed(listed) = mods { Some(listed.clone()) } else { None }, ..Self::default() }
    }

    /// The same games, for files with these gates. A mod that some gate asks for is loaded as installed.
    pub(super) fn with_gates(&self, gates: IndexMap<FileId, ModGate>) -> Self {
        let (mut options, mut tests) = (self.options.clone(), BTreeMap::<_, Vec<_>>::new());
        for (name, range, is_asked_for) in gates.values().flat_map(|gate| gate.tests(true)) {
            tests.entry(name).or_default().push((range.unwrap_or(""), is_asked_for));
        }
        for (name, mut tests) in tests.into_iter().filter(|(name, _)| !self.options.contains_key(*name)) {
            tests.sort_unstable();
            tests.dedup();
            let versions = samples(&tests, (name == MINECRAFT).then_some(&MINECRAFT_VERSIONS)).into_iter().map(Some);
            let is_block = name.contains(':');
            let choices = match self.has(name).filter(|_| !is_block) {
                Some(true) => versions.collect(),
                Some(false) => vec![None],
                None if is_block || tests.iter().any(|test| test.1) => versions.chain([None]).collect(),
                None => [None].into_iter().chain(versions).collect(),
            };
            options.insert(name.to_owned(), choices);
        }
        Self { options, gates, ..self.clone() }
    }

    pub fn with_all_files(self) -> Self {
        Self { has_all_files: true, ..self }
    }

    /// The one game that the files were loaded for, with its mods listed.
    pub fn fixed(&self) -> Self {
        let is_listed = |name: &&String| {
            !name.contains(':') && !Mods::is_always_installed(name) && self.loaded_with(name) == Some(true)
        };
        let listed = self.listed.clone().unwrap_or_else(|| self.options.keys().filter(is_listed).cloned().collect());
        let options = self.options.iter().map(|(name, options)| (name.clone(), options[..1].to_vec())).collect();
        Self { listed: Some(listed), options, ..self.clone() }
    }

    /// Whether a mod is installed, unless that differs from one of these games to another.
    pub fn has(&self, id: &str) -> Option<bool> {
        match self.options.get(id) {
            Some(options) => agreed(options.iter().map(Option::is_some)),
            None if Mods::is_always_installed(id) => Some(true),
            None => self.listed.as_ref().map(|listed| listed.iter().any(|each| each == id)),
        }
    }

    /// Whether a mod is installed in the game that the files were loaded for, unless it makes no difference to them.
    pub fn loaded_with(&self, id: &str) -> Option<bool> {
        self.options.get(id).map_or_else(|| self.has(id), |options| options.first().map(Option::is_some))
    }

    pub fn gated_files(&self) -> impl Iterator<Item = FileId> {
        self.gates.keys().copied()
    }

    /// Whether a file's gate lets it load here.
    pub fn loads(&self, file: FileId) -> bool {
        self.gates
            .get(&file)
            .is_none_or(|gate| self.truth(gate, None, if self.has_all_files { usize::MAX } else { 1 }) != Some(false))
    }

    /// Whether a file loads in all of these games, or in all that load the `given` one.
    #[inline]
    pub fn loads_whenever(&self, file: FileId, given: Option<FileId>) -> bool {
        let given = || self.gates.get(&given?);
        self.gates.get(&file).is_none_or(|gate| self.truth(gate, given(), usize::MAX) == Some(true))
    }

    /// Whether a file's gate keeps it from every player who has a mod, or with `false` from every one who lacks it.
    pub fn gate_excludes(&self, file: FileId, id: &str, is_installed: bool) -> bool {
        let Some(gate) = self.gates.get(&file) else { return false };
        let mut games = Self::default().with_gates([(file, gate.clone())].into());
        games.options.entry(id.to_owned()).or_default().retain(|it| it.is_some() == is_installed);
        games.truth(gate, None, usize::MAX) == Some(false)
    }

    /// The files that are left out here, though they may load in another of these games.
    pub fn left_out(&self) -> impl Iterator<Item = FileId> {
        let open = self.gates.iter().filter(|(_, gate)| self.truth(gate, None, usize::MAX).is_none());
        open.map(|(&file, _)| file).filter(|&file| !self.loads(file))
    }

    /// A name in a file's gate that differs from one of these games to another.
    pub fn open_name(&self, file: FileId) -> Option<&str> {
        let mut names = self.gates.get(&file)?.tests(true).into_iter().map(|test| test.0);
        names.find(|name| self.options.get(*name).is_some_and(|options| options.len() > 1))
    }

    /// Narrows these games to those that have a name as it was loaded, and returns the rest.
    pub fn split_off(&mut self, name: &str) -> Vec<Self> {
        let others = self.options.get_mut(name).map(|options| options.split_off(1)).unwrap_or_default();
        let sets = others.into_iter().map(|option| {
            let mut set = self.clone();
            set.options.insert(name.to_owned(), vec![option]);
            set
        });
        sets.collect()
    }

    /// Whether a gate holds, going by the first so many options of each name. `None` if they do not settle it.
    fn truth(&self, gate: &ModGate, given: Option<&ModGate>, options: usize) -> Option<bool> {
        let combined = |gates: &[ModGate], deciding: bool| {
            let values: Vec<_> = gates.iter().map(|gate| self.truth(gate, given, options)).collect();
            values.contains(&Some(deciding)).then_some(deciding).or((!values.contains(&None)).then_some(!deciding))
        };
        match gate {
            _ if given.is_some_and(|given| given.includes(gate)) => Some(true),
            ModGate::Has(name, range) => {
                let passes = |it: &Option<Version>| it.is_some_and(|it| in_range(it, range.as_deref().unwrap_or("")));
                agreed(self.options.get(name)?.iter().take(options).map(passes))
            }
            ModGate::All(gates) => combined(gates, false),
            ModGate::Any(gates) => combined(gates, true),
            ModGate::Not(gate) => self.truth(gate, given, options).map(|holds| !holds),
        }
    }
}
