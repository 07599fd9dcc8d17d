//! A name where the writer put it, and the findings about it.

use crate::catalog::{FieldScope, NameKind, Named, Occurrence, Owner, PartId, Reference};
use crate::english::list;
use crate::format::family::PartFields;
use crate::format::{Family, id_path};
use crate::lint::{Context, Diagnostic};
use crate::reach::{Cause, WhySubjectUnused};
use crate::source::{Origin, Place};
use crate::suggest::{Help, did_you_mean};

/// A value, an entry of a list or a key of a map.
#[derive(Clone)]
pub struct NameRef<'c> {
    pub text: &'c str,
    pub origin: Origin,
    pub is_key: bool,
    /// Empty unless it comes from the index.
    pub field: &'static str,
    pub owner: Owner,
}

/// The names of a kind that stand in some field, the base's included.
pub fn all_names(context: &Context, kind: NameKind) -> impl Iterator<Item = NameRef<'_>> {
    context.catalog.occurrences(kind).filter(|it| !it.field.is_empty()).map(NameRef::from)
}

/// The same in the writer's files.
pub fn own_names(context: &Context, kind: NameKind) -> impl Iterator<Item = NameRef<'_>> {
    all_names(context, kind).filter(|it| context.is_own(&it.origin))
}

/// The writer's uses of names that nothing defines, less those that a file which does not load may define.
pub fn own_undefined_names(context: &Context) -> impl Iterator<Item = Reference<'_>> {
    context.catalog.undefined_names().filter(|it| {
        let families: &[Family] = match it.kind {
            Named::Building if !it.kind.cannot_be(it.name) => &[Family::Building],
            Named::Venue | Named::VenueTag | Named::Amenity => &[Family::Venue],
            Named::Memory => &[Family::Topic],
            _ => &[],
        };
        context.is_own(&it.occurrence.origin) && !context.may_be_unloaded(families, it.name)
    })
}

/// The writer's pool files, line files, groups and lines whose fields are wanted, for rules that look at several together.
pub fn part_scopes(
    context: &Context,
    wanted: fn(&PartFields) -> bool,
) -> impl Iterator<Item = (FieldScope<'_>, &PartFields)> {
    let own = context.catalog.field_scopes_with(&wanted).into_iter().filter(|scope| context.is_own(&scope.origin));
    own.filter_map(|scope| scope.fields.map(|fields| (scope, fields)))
}

impl<'c> From<&'c Occurrence> for NameRef<'c> {
    fn from(it: &'c Occurrence) -> Self {
        Self { text: &it.text, origin: it.origin.clone(), is_key: it.is_key, field: it.field, owner: it.owner }
    }
}

impl<'c> NameRef<'c> {
    pub fn new(origin: Origin, text: &'c str) -> Self {
        Self { text, origin, is_key: false, field: "", owner: Owner::Other }
    }

    /// The keys of the map at `origin`.
    pub fn keys(origin: &Origin, keys: impl Iterator<Item = &'c String>) -> Vec<Self> {
        keys.map(|key| Self { is_key: true, ..Self::new(origin.key(key), key) }).collect()
    }

    pub fn in_scope(scope: &FieldScope, origin: Origin, text: &'c str) -> Self {
        Self { owner: scope.owner, ..Self::new(origin, text) }
    }

    pub fn place(&self, context: &Context) -> Place {
        context.sources.key_or_value_place(&self.origin, self.is_key)
    }

    /// The parts with text on which it is in force.
    pub fn inheriting_parts(&self, context: &Context) -> Vec<PartId> {
        context.catalog.parts_inheriting(self.owner, &self.origin).collect()
    }

    /// The parts that are dead because the frame, subject or topic that it stands on is never used.
    fn parts_behind(&self, context: &Context) -> Vec<PartId> {
        let catalog = &context.catalog;
        let is_behind = |cause: &Cause| match (self.owner, cause) {
            (Owner::Frame(id), Cause::UnreachedPool(pool)) => {
                let frame = &catalog.frames[id];
                frame.subjects.0.as_deref() == Some(&[]) && frame.pools().any(|it| it == *pool)
            }
            (owner, &Cause::Subject(subject, WhySubjectUnused::NeverPicked)) => match owner {
                Owner::Turn(id, turn) if turn != catalog.topics[id].start => false,
                Owner::Topic(id) | Owner::Turn(id, _) => {
                    catalog.topics[id].subjects.0.iter().flatten().any(|&it| it == subject)
                }
                _ => owner == Owner::Subject(subject),
            },
            _ => false,
        };
        dead_of(context, is_behind)
    }

    pub fn finding(&self, context: &Context, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.place(context), message).about(self.inheriting_parts(context))
    }

    /// A finding that also accounts for the parts that are dead of a cause which `follows` from the mistake.
    pub fn dead_part_finding(
        &self,
        context: &Context,
        message: impl Into<String>,
        follows: impl Fn(&Cause) -> bool,
    ) -> Diagnostic {
        let is_explained = |id: &PartId| context.dead.get(id).is_some_and(|verdict| follows(&verdict.cause));
        let (dead, alive): (Vec<_>, _) = self.inheriting_parts(context).into_iter().partition(is_explained);
        let dead = [dead, self.parts_behind(context)].concat();
        Diagnostic::new(self.place(context), message).explains_dead(dead).about(alive)
    }

    /// Adds the name that was likely meant, with a fix if it can only be that one; or else `otherwise`.
    pub fn suggest<'k, H: Into<Help>>(
        &self,
        found: Diagnostic,
        known: impl IntoIterator<Item = &'k str>,
        otherwise: impl FnOnce(&[&str]) -> H,
    ) -> Diagnostic {
        let known = super::dead_part_findings::distinct(known);
        match spellings_of(self.text, &known)[..] {
            [only] => {
                let span = found.place.span.clone();
                found.help(format!("Write \"{only}\".")).fix(span, quoted(only))
            }
            [] => {
                found.help(did_you_mean(self.text, known.iter().copied()).unwrap_or_else(|| otherwise(&known).into()))
            }
            ref several => found.help(format!("Write {}.", list(several.iter().map(|it| quoted(it)), "or"))),
        }
    }
}

/// The known names that differ from a typed one only by its case or its missing namespace.
fn spellings_of<'k>(typed: &str, known: &[&'k str]) -> Vec<&'k str> {
    let lower = typed.trim().to_lowercase();
    let is_tag = |name: &str| name.starts_with('#');
    let is_same = |name: &&str| {
        *name == lower || is_tag(name) == is_tag(&lower) && id_path(name) == lower.trim_start_matches('#')
    };
    known.iter().copied().filter(is_same).collect()
}

/// Gives a finding a fix if the name at its place can only be a spelling of one known name.
pub fn with_spelling_fix(context: &Context, found: Diagnostic, known: &[&str]) -> Diagnostic {
    let span = found.place.span.clone();
    let typed = context.sources.file(found.place.file).text[span.clone()].trim_matches(['"', '\'']);
    match spellings_of(typed, known)[..] {
        [only] if only != typed => found.fix(span, quoted(only)),
        _ => found,
    }
}

/// As a JSON string.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Help that lists the names to choose from.
pub fn choices(known: &[&str]) -> String {
    match known.split_last() {
        Some((last, rest)) if (5..30).contains(&rest.len()) => format!("You can write {} or {last}.", rest.join(", ")),
        _ => format!("You can write {}.", list(known, "or")),
    }
}

/// The writer's parts that are dead of a cause that `follows` from some mistake.
pub fn dead_of(context: &Context, follows: impl Fn(&Cause) -> bool) -> Vec<PartId> {
    context.dead_groups().iter().filter(|group| follows(&group.cause)).flat_map(|group| group.parts.clone()).collect()
}
