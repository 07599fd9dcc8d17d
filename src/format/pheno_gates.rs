//! Judging every `when` and `evaluation` in a file.

use serde_json::Value;

use super::pheno::Reader;
use super::validate::SchemaError;
use super::{Family, LoadErrorKind};
use crate::source::{FileId, Origin};

/// Every way in which a file's Pheno is invalid. `extra_types` are those that the user vouches for.
pub(super) fn pheno_errors(family: Family, file: FileId, value: &Value, extra_types: &[String]) -> Vec<SchemaError> {
    let (mut reader, root) = (Reader::default(), Origin::root(file));
    match family {
        Family::Line => read_group(&mut reader, value, &root),
        Family::Pool | Family::Subject => read_gate(&mut reader, value, || root),
        Family::Topic => read_with_members(&mut reader, value, &root, "turns"),
        _ => {}
    }
    let errors = reader.problems.into_iter().filter(|problem| problem.kind.is_error(extra_types));
    let errors = errors.map(|problem| SchemaError {
        origin: Origin { file, pointer: problem.pointer.clone() },
        is_key: problem.is_key,
        problem: LoadErrorKind::Pheno(problem.into()),
    });
    errors.collect()
}

fn read_group(reader: &mut Reader, group: &Value, origin: &Origin) {
    read_with_members(reader, group, origin, "lines");
    for (index, inner) in group["groups"].as_array().into_iter().flatten().enumerate() {
        read_group(reader, inner, &origin.key("groups").item(index));
    }
}

fn read_with_members(reader: &mut Reader, parent: &Value, origin: &Origin, key: &str) {
    read_gate(reader, parent, || origin.clone());
    for (name, member) in parent[key].as_object().into_iter().flatten() {
        read_gate(reader, member, || origin.key(key).key(name));
    }
}

fn read_gate(reader: &mut Reader, owner: &Value, origin: impl FnOnce() -> Origin) {
    let (when, evaluation) = (owner.get("when"), owner.get("evaluation"));
    if when.or(evaluation).is_some() {
        reader.gate(when, evaluation, &origin().pointer);
    }
}
