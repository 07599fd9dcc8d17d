//! Where each JSON value of a file stands. It is worked out only for files that someone is told about.

use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use rustc_hash::FxHashMap;

use super::json::{Dialect, with_tree};
use super::{Origin, SourceFile, SyntaxError};

/// The values of a file, in the order in which they begin.
#[derive(Debug, Clone, Default)]
pub(super) struct Outline {
    nodes: Vec<Node>,
    /// By parent, and key or list position.
    children: FxHashMap<(usize, String), usize>,
}

#[derive(Debug, Clone)]
struct Node {
    parent: Option<usize>,
    /// `None` for an item of a list.
    name: Option<String>,
    key: Range<usize>,
    value: Range<usize>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        _ = with_tree(text, Dialect::Lenient, |root, _, _| {
            // The whole file is pointed at by its opening brace.
            let brace = root.start()..root.start() + usize::from(matches!(root, Value::Object(_) | Value::Array(_)));
            outline.add(Node { parent: None, name: None, key: brace.clone(), value: brace }, &root);
        });
        outline
    }

    fn add(&mut self, node: Node, value: &Value) {
        let parent = self.nodes.len();
        self.nodes.push(node);
        let properties = value.as_object().into_iter().flat_map(|object| &object.properties);
        let properties =
            properties.map(|it| (Some(it.name.as_str().to_owned()), it.name.start()..it.name.end(), &it.value));
        let items = value.as_array().into_iter().flat_map(|array| &array.elements);
        let items = items.map(|item| (None, item.start()..item.end(), item));
        for (position, (name, key, inner)) in properties.chain(items).enumerate() {
            self.children.insert((parent, name.clone().unwrap_or_else(|| position.to_string())), self.nodes.len());
            self.add(Node { parent: Some(parent), name, key, value: inner.start()..inner.end() }, inner);
        }
    }

    fn nearest(&self, origin: &Origin) -> Option<&Node> {
        let mut steps = origin.steps();
        let way = std::iter::successors(Some(0), |&at| self.children.get(&(at, steps.next()?.into_owned())).copied());
        self.nodes.get(way.last()?)
    }

    pub fn key(&self, origin: &Origin) -> Range<usize> {
        self.nearest(origin).map_or(0..0, |node| node.key.clone())
    }

    pub fn value(&self, origin: &Origin) -> Range<usize> {
        self.nearest(origin).map_or(0..0, |node| node.value.clone())
    }

    pub fn keys_to(&self, offset: usize) -> Vec<Option<&str>> {
        let last_begun = self.nodes[..self.nodes.partition_point(|node| node.key.start <= offset)].last();
        let outwards = std::iter::successors(last_begun, |node| self.nodes.get(node.parent?));
        let around = outwards.filter(|node| node.parent.is_some() && offset < node.value.end);
        let mut keys: Vec<_> = around.map(|node| node.name.as_deref()).collect();
        keys.reverse();
        keys
    }
}

/// Is given the keys around a text, with `*` for a position in a list; whether it is a key; the text; and its place.
type Visitor<'v> = dyn FnMut(&[String], bool, &str, Range<usize>) + 'v;

impl SourceFile {
    /// Visits each key, and each value that the game can read as text, in order. A repeated key is visited each time.
    pub fn visit_texts(&self, visit: &mut Visitor) -> Result<(), SyntaxError> {
        with_tree(&self.text, Dialect::Lenient, |root, _, _| visit_texts(&root, &mut Vec::new(), visit))
    }
}

fn visit_texts(value: &Value, path: &mut Vec<String>, visit: &mut Visitor) {
    match value {
        Value::StringLit(it) => visit(path, false, &it.value, value.start()..value.end()),
        Value::NumberLit(it) => visit(path, false, it.value, value.start()..value.end()),
        _ => {}
    }
    let properties = value.as_object().into_iter().flat_map(|object| &object.properties);
    let items = value.as_array().into_iter().flat_map(|array| &array.elements);
    for (key, inner) in properties.map(|it| (Some(&it.name), &it.value)).chain(items.map(|item| (None, item))) {
        key.into_iter().for_each(|key| visit(path, true, key.as_str(), key.start()..key.end()));
        path.push(key.map_or("*", |key| key.as_str()).to_owned());
        visit_texts(inner, path, visit);
        path.pop();
    }
}
