//! From the JSON of a line file to its declaration.
//!
//! The fields of a line take over a kilobyte, and most lines repeat those of another. So each distinct set is read once,
//! and shared.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Error, Map, Value, from_value};

use super::Text;
use super::family::{DetailedLine, Group, Line, LineFile, PartFields};

/// Serves all the files of one load, on any thread.
#[derive(Default)]
pub(super) struct LineReader {
    /// By their JSON.
    known: Mutex<FxHashMap<Vec<u8>, Arc<PartFields>>>,
}

fn object(value: Value) -> Result<Map<String, Value>, Error> {
    if let Value::Object(object) = value { Ok(object) } else { Err(Error::custom("expected an object")) }
}

fn take<T: DeserializeOwned>(object: &mut Map<String, Value>, key: &str) -> Result<T, Error> {
    from_value(object.swap_remove(key).unwrap_or_default())
}

/// The part that is made from a line shares its text.
fn text(value: Value) -> Result<Arc<str>, Error> {
    Ok(from_value::<Text>(value)?.0.into())
}

impl LineReader {
    pub fn file(&self, value: Value) -> Result<LineFile, Error> {
        let mut file = object(value)?;
        Ok(LineFile { pool: take(&mut file, "pool")?, voice: take(&mut file, "voice")?, group: self.group(file)? })
    }

    fn group(&self, mut group: Map<String, Value>) -> Result<Group, Error> {
        let written = group.swap_remove("lines").map(object).transpose()?.unwrap_or_default();
        let mut lines = indexmap::IndexMap::with_capacity(written.len());
        for (id, line) in written {
            lines.insert(id, self.line(line)?);
        }
        let groups = match group.swap_remove("groups") {
            Some(Value::Array(groups)) => {
                groups.into_iter().map(|it| self.group(object(it)?)).collect::<Result<_, _>>()?
            }
            Some(_) => return Err(Error::custom("expected a list")),
            None => Vec::new(),
        };
        Ok(Group { empty: take(&mut group, "empty")?, lines, groups, fields: self.fields(group)? })
    }

    fn line(&self, line: Value) -> Result<Line, Error> {
        let Value::Object(mut line) = line else { return text(line).map(Line::Plain) };
        Ok(Line::Detailed(DetailedLine {
            text: text(line.swap_remove("text").unwrap_or_default())?,
            fields: self.fields(line)?,
        }))
    }

    fn fields(&self, written: Map<String, Value>) -> Result<Arc<PartFields>, Error> {
        let (json, known) =
            (serde_json::to_vec(&written)?, || self.known.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(fields) = known().get(&json) {
            return Ok(Arc::clone(fields));
        }
        let fields = from_value::<PartFields>(written.into())?.into();
        Ok(Arc::clone(known().entry(json).or_insert(fields)))
    }
}
