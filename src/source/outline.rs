//! Where each JSON value of a file stands. It is worked out only for files that someone is told about.

use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashMap;

use super::json::{Dialect, syntax_tree};
use super::{FileId, Origin};

/// For each JSON pointer, the bytes of its key and of its value.
#[derive(Debug, Default)]
pub(super) struct Outline(FxHashMap<String, [Range<usize>; 2]>);

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        if let Ok(root) = syntax_tree(text, Dialect::Lenient) {
            outline.add(Origin::root(FileId(0)), None, &root);
        }
        outline
    }

    fn add(&mut self, origin: Origin, key: Option<Range<usize>>, value: &Value) {
        let mut span = value.start()..value.end();
        match value {
            Value::Object(object) => {
                for property in &object.properties {
                    self.add(
                        origin.key(property.name.as_str()),
                        Some(property.name.start()..property.name.end()),
                        &property.value,
                    );
                }
            }
            Value::Array(array) => {
                array.elements.iter().enumerate().for_each(|(at, item)| self.add(origin.item(at), None, item))
            }
            _ => {}
        }
        if origin.pointer.is_empty() {
            // The whole file is pointed at by its opening brace.
            span.end = span.start + usize::from(matches!(value, Value::Object(_) | Value::Array(_)));
        }
        self.0.insert(origin.pointer, [key.unwrap_or(span.clone()), span]);
    }

    fn nearest(&self, mut pointer: &str) -> [Range<usize>; 2] {
        loop {
            match (self.0.get(pointer), pointer.rsplit_once('/')) {
                (Some(spans), _) => return spans.clone(),
                (None, Some((parent, _))) => pointer = parent,
                (None, None) => return [0..0, 0..0],
            }
        }
    }

    pub fn key(&self, pointer: &str) -> Range<usize> {
        self.nearest(pointer)[0].clone()
    }

    pub fn value(&self, pointer: &str) -> Range<usize> {
        self.nearest(pointer)[1].clone()
    }
}
