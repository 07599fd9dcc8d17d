//! The `pattern` of a schema, compiled when a text first meets it.
//!
//! The schemas repeat a few patterns many times, and most packs need only two or three. Compiling them all would take
//! longer than checking a small pack.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jsonschema::paths::Location;
use jsonschema::{Keyword, ValidationError, Validator};
use serde_json::{Map, Value, json};

#[derive(Clone)]
struct Pattern(Arc<(String, OnceLock<Validator>)>);

/// Stands in for the validator's own keyword.
pub(super) fn keyword<'a>(
    _: &'a Map<String, Value>,
    pattern: &'a Value,
    _: Location,
) -> Result<Box<dyn for<'i> Keyword<'i>>, ValidationError<'a>> {
    static KNOWN: Mutex<BTreeMap<String, Pattern>> = Mutex::new(BTreeMap::new());
    let pattern = pattern.as_str().ok_or_else(|| ValidationError::custom("a pattern is a text"))?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let shared = known.entry(pattern.to_owned()).or_insert_with_key(|it| Pattern((it.clone(), OnceLock::new()).into()));
    Ok(Box::new(shared.clone()))
}

impl Pattern {
    fn compiled(&self) -> &Validator {
        let (pattern, validator) = &*self.0;
        validator.get_or_init(|| {
            jsonschema::draft7::new(&json!({ "pattern": pattern }))
                .expect("our own patterns are valid, as a test shows")
        })
    }
}

impl<'i> Keyword<'i> for Pattern {
    fn validate(&self, value: &'i Value) -> Result<(), ValidationError<'i>> {
        if self.is_valid(value) { Ok(()) } else { Err(ValidationError::custom("it does not fit the pattern")) }
    }

    fn is_valid(&self, value: &'i Value) -> bool {
        !value.is_string() || self.compiled().is_valid(value)
    }
}
