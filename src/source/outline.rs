//! Where each JSON value of a file stands. It is worked out only for files that someone is told about.

use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;

use super::json::{Dialect, with_tree};
use super::{Origin, SourceFile, SyntaxError};

/// The values of a file, in the order in which they begin.
#[derive(Debug, Clone, Default)]
pub(super) struct Outline {
    nodes: Vec<Node>,
    /// Each list's items in order, and each object's members in order of key.
    children: Vec<u32>,
}

#[derive(Debug, Clone)]
struct Node {
    parent: Option<u32>,
    /// `None` for an item of a list.
    name: Option<Box<str>>,
    key: Span,
    value: Span,
    /// Its places in the outline's `children`.
    children: Span,
}

/// Half the size of a range, and enough for the largest file that we read.
#[derive(Debug, Clone, Copy, Default)]
struct Span(u32, u32);

impl Span {
    fn new(start: usize, end: usize) -> Self {
        Self(start as u32, end as u32)
    }

    fn of(it: &impl Ranged) -> Self {
        Self::new(it.start(), it.end())
    }

    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        _ = with_tree(text, Dialect::Lenient, |root, _, _| {
            // The whole file is pointed at by its opening brace.
            let has_brace = matches!(root, Value::Object(_) | Value::Array(_));
            let brace = Span::new(root.start(), root.start() + usize::from(has_brace));
            outline.add(None, None, brace, &root);
            outline.nodes[0].value = brace;
        });
        outline.nodes.shrink_to_fit();
        outline
    }

    fn add(&mut self, parent: Option<u32>, name: Option<&str>, key: Span, value: &Value) -> u32 {
        let own = self.nodes.len() as u32;
        self.nodes.push(Node {
            parent,
            name: name.map(Box::from),
            key,
            value: Span::of(value),
            children: Span::default(),
        });
        let properties = value.as_object().into_iter().flat_map(|object| &object.properties);
        let properties = properties.map(|it| (Some(it.name.as_str()), Span::of(&it.name), &it.value));
        let items = value.as_array().into_iter().flat_map(|array| &array.elements);
        let members = properties.chain(items.map(|item| (None, Span::of(item), item)));
        let mut children: Vec<_> = members.map(|(name, key, inner)| self.add(Some(own), name, key, inner)).collect();
        children.sort_by_key(|&child| &self.node(child).name);
        self.nodes[own as usize].children = Span::new(self.children.len(), self.children.len() + children.len());
        self.children.extend(children);
        own
    }

    fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The item at a position, or the last member with a key.
    fn child(&self, parent: &Node, step: &str) -> Option<&Node> {
        let children = &self.children[parent.children.range()];
        let name = |&child: &u32| self.node(child).name.as_deref();
        let found = match name(children.first()?) {
            None => children.get(step.parse::<usize>().ok()?),
            Some(_) => children[..children.partition_point(|it| name(it) <= Some(step))]
                .last()
                .filter(|it| name(it) == Some(step)),
        };
        found.map(|&child| self.node(child))
    }

    fn nearest(&self, origin: &Origin) -> Option<&Node> {
        let mut steps = origin.steps();
        std::iter::successors(self.nodes.first(), |node| self.child(node, &steps.next()?)).last()
    }

    pub fn key(&self, origin: &Origin) -> Range<usize> {
        self.nearest(origin).map_or(0..0, |node| node.key.range())
    }

    pub fn value(&self, origin: &Origin) -> Range<usize> {
        self.nearest(origin).map_or(0..0, |node| node.value.range())
    }

    pub fn keys_to(&self, offset: usize) -> Vec<Option<&str>> {
        let last_begun = self.nodes[..self.nodes.partition_point(|node| node.key.range().start <= offset)].last();
        let outwards = std::iter::successors(last_begun, |node| Some(self.node(node.parent?)));
        let around = outwards.filter(|node| node.parent.is_some() && offset < node.value.range().end);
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
