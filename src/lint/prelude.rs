//! What most rules use.

pub(super) use super::rule::rule;
pub(super) use super::support::dead_part_findings::*;
pub(super) use super::support::name_ref::*;
pub(super) use super::{Context, Diagnostic, Severity};
pub(super) use crate::catalog::{FieldScope, NameKind, Owner};
pub(super) use crate::english::{count, list};
pub(super) use crate::format::{Family, id_path, short_id};
pub(super) use crate::reach::{Cause, Impossibility};
pub(super) use crate::source::{Origin, Place};
pub(super) use crate::suggest::{Help, did_you_mean, is_typo, nearest, suggestion};
