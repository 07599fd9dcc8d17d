//! The terms in which Pheno's types are declared.

use super::conditions::{COMMON_CONDITIONS, OTHER_CONDITIONS};
use super::values::{COMMON_VALUES, OTHER_VALUES};
use crate::format::MINECRAFT;

/// Conditions and values have separate lists of types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Condition,
    Value,
}

impl Sort {
    /// The types that dialogue mostly uses, and the rest.
    pub fn groups(self) -> [&'static [Type]; 2] {
        match self {
            Self::Condition => [COMMON_CONDITIONS, OTHER_CONDITIONS],
            Self::Value => [COMMON_VALUES, OTHER_VALUES],
        }
    }

    pub fn types(self) -> impl Iterator<Item = &'static Type> {
        self.groups().into_iter().flatten()
    }

    /// The type with this full, lower-case name.
    pub fn find(self, name: &str) -> Option<&'static Type> {
        self.types().find(|declared| declared.name == name)
    }

    pub fn opposite(self) -> Self {
        if self == Self::Condition { Self::Value } else { Self::Condition }
    }

    pub fn noun(self) -> &'static str {
        if self == Self::Condition { "condition" } else { "value" }
    }
}

/// One type of condition or value.
#[derive(Debug)]
pub struct Type {
    /// In lower case, with its namespace.
    pub name: &'static str,
    pub help: &'static str,
    pub fields: &'static [Field],
    /// At least one of these fields must be written.
    pub needs_one_of: &'static [&'static str],
    /// At most one of these fields may be written.
    pub takes_one_of: &'static [&'static str],
    /// Why it is never true between two villagers, as a clause.
    pub never: Option<&'static str>,
}

/// One field of a type.
#[derive(Debug, Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    /// Another key for it, which counts only without the first.
    pub alias: Option<&'static str>,
    pub kind: Kind,
    pub arity: Arity,
    pub is_required: bool,
    pub refuses_empty_list: bool,
    pub is_any_case: bool,
    pub default: Option<&'static str>,
    /// What a bare id gets.
    pub namespace: Option<&'static str>,
    pub names: Option<Names>,
    /// The game does not read it when one of these is written.
    pub overridden_by: &'static [&'static str],
    /// When this flag has this value, the later fields that are no such switch have no effect.
    pub switch: Option<bool>,
}

/// What a field, or each item of its list, holds.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Number,
    /// A fraction is cut off.
    Whole,
    /// A number, or the shorthand "25%".
    Chance,
    /// A whole number, or a shorthand such as "30s".
    Ticks,
    Flag,
    Text,
    Id,
    IdOrTag,
    /// The id of something that must exist. These are all that the game and the mod have.
    Registered(&'static [&'static str]),
    Word(&'static [&'static str], OtherWord),
    /// `self`, `other`, a UUID, or `any` where that is the default.
    Target,
    Condition,
    Value,
    Test(Language),
    Selector,
    /// Anything but an object is ignored.
    Object(&'static [Field]),
}

/// What the game does with a word that is not in a field's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OtherWord {
    Invalid,
    /// Invalid, but our list may lack some.
    PerhapsInvalid,
    NeverMatches,
    /// Skipped, and invalid if no known word is left.
    Skipped,
    MeansDefault,
    GivesZero,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    One,
    /// One item, or a list of which any may match.
    OneOrMore,
    List,
    /// A list, or one item where shorthands work.
    ListOrShorthand,
}

/// What a field's texts are the names of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Names {
    Profession,
    Personality,
    State,
    Quality,
    Memory,
    Bond,
    Persona,
    Building,
    Decoration,
    Biome,
    BiomeTag,
}

/// A smaller language, of which only the names of the types are known here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Block,
    Item,
    Biome,
    TwoParty,
}

impl Language {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Block => "block test",
            Self::Item => "item test",
            Self::Biome => "biome test",
            Self::TwoParty => "two-party test",
        }
    }

    /// Without a namespace, since any will do.
    pub fn types(self) -> impl Iterator<Item = &'static str> {
        match self {
            Self::Block => {
                "adjacent air and blast_resistance block block_chain block_data block_entity block_shape block_state config \
                 constant distance_from_coordinates exposed_to_sky farmland fluid hardness height in_rain in_tag in_work_area \
                 light_blocking light_level mature movement_blocking offset or raining redstone_powered replaceable \
                 slipperiness smokey thundering value water_loggable work_station"
            }
            Self::Item => {
                "amount and base_enchantment constant data durability empty enchantable enchantment fireproof food \
                 ingredient is_damageable or relative_durability"
            }
            Self::Biome => "in_tag precipitation temperature",
            Self::TwoParty => {
                "actor_condition allied attack_target attacker both can_see collection_count compare_dimensions \
                 compare_scales distance either equal invert owner prime_adversary relative_rotation riding_recursive \
                 riding_root same_village summoner target_condition undirected"
            }
        }
        .split(' ')
    }
}

pub(super) const fn declare(name: &'static str, help: &'static str, fields: &'static [Field]) -> Type {
    Type { name, help, fields, needs_one_of: &[], takes_one_of: &[], never: None }
}

impl Type {
    pub(super) const fn needs_one_of(self, needs_one_of: &'static [&'static str]) -> Self {
        Self { needs_one_of, ..self }
    }

    pub(super) const fn takes_one_of(self, takes_one_of: &'static [&'static str]) -> Self {
        Self { takes_one_of, ..self }
    }

    pub(super) const fn never(self, why: &'static str) -> Self {
        Self { never: Some(why), ..self }
    }
}

pub(super) const fn field(name: &'static str, kind: Kind) -> Field {
    Field {
        name,
        alias: None,
        kind,
        arity: Arity::One,
        is_required: false,
        refuses_empty_list: false,
        is_any_case: false,
        default: None,
        namespace: if matches!(kind, Kind::Id | Kind::IdOrTag | Kind::Registered(_)) { Some(MINECRAFT) } else { None },
        names: None,
        overridden_by: &[],
        switch: None,
    }
}

pub(super) const fn number(name: &'static str) -> Field {
    field(name, Kind::Number)
}

pub(super) const fn whole(name: &'static str) -> Field {
    field(name, Kind::Whole)
}

pub(super) const fn flag(name: &'static str) -> Field {
    field(name, Kind::Flag)
}

pub(super) const fn text(name: &'static str) -> Field {
    field(name, Kind::Text)
}

pub(super) const fn id(name: &'static str) -> Field {
    field(name, Kind::Id)
}

pub(super) const fn strict(name: &'static str, words: &'static [&'static str]) -> Field {
    field(name, Kind::Word(words, OtherWord::Invalid))
}

pub(super) const fn lax(name: &'static str, words: &'static [&'static str]) -> Field {
    field(name, Kind::Word(words, OtherWord::NeverMatches)).any_case()
}

/// The first word is the default, and stands for any other.
pub(super) const fn forgiving(name: &'static str, words: &'static [&'static str]) -> Field {
    field(name, Kind::Word(words, OtherWord::MeansDefault)).any_case().or(words[0])
}

pub(super) const fn target(name: &'static str, default: &'static str) -> Field {
    field(name, Kind::Target).or(default)
}

pub(super) const MIN: Field = number("min");
pub(super) const MAX: Field = number("max");
pub(super) const RANGE: &[Field] = &[MIN, MAX];
#[rustfmt::skip]
pub(super) const COMPARISON: Field = forgiving("comparison", &[
    ">=", ">", "<=", "<", "==", "!=", "=", "<>",
    "greater_or_equal", "greater", "less_or_equal", "less", "equal", "not_equal",
]);
/// Every condition takes it.
pub(super) const INVERTED: Field = flag("inverted").or("false");

impl Field {
    /// Its name and its alias.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    /// The words that it knows, if it has a list.
    pub fn words(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Word(words, _) | Kind::Registered(words) => words,
            Kind::Target if self.default == Some("any") => &["any", "self", "other"],
            Kind::Target => &["self", "other"],
            _ => &[],
        }
    }

    pub(super) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(super) const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(super) const fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(super) const fn several(self) -> Self {
        Self { arity: Arity::OneOrMore, ..self }
    }

    pub(super) const fn list(self) -> Self {
        Self { arity: Arity::List, ..self }
    }

    pub(super) const fn list_or_shorthand(self) -> Self {
        Self { arity: Arity::ListOrShorthand, ..self }
    }

    pub(super) const fn not_empty(self) -> Self {
        Self { refuses_empty_list: true, ..self }
    }

    pub(super) const fn any_case(self) -> Self {
        Self { is_any_case: true, ..self }
    }

    pub(super) const fn bare_means(self, namespace: &'static str) -> Self {
        Self { namespace: Some(namespace), ..self }
    }

    pub(super) const fn compared_as_written(self) -> Self {
        Self { namespace: None, ..self }
    }

    pub(super) const fn names(self, names: Names) -> Self {
        Self { names: Some(names), ..self }
    }

    pub(super) const fn unless(self, overridden_by: &'static [&'static str]) -> Self {
        Self { overridden_by, ..self }
    }

    pub(super) const fn switch(self, value: bool) -> Self {
        Self { switch: Some(value), ..self }
    }
}
