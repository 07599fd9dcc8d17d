//! Where a value was written.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A file, by its path, so it stays the same as other files come and go. To sort, use [`order`](super::Sources::order).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FileId(pub u64);

impl FileId {
    pub(super) fn of(pack: &str, path: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one((pack, path)))
    }
}

/// A JSON value in a file. It becomes a line and column only when someone is told of it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The file.
    pub file: FileId,
    /// A JSON pointer; empty for the whole file.
    pub pointer: String,
}

impl Origin {
    /// The whole of a file.
    pub fn root(file: FileId) -> Self {
        Self { file, pointer: String::new() }
    }

    /// The value under `key` in this object.
    pub fn key(&self, key: &str) -> Self {
        let mut pointer = String::with_capacity(self.pointer.len() + 1 + key.len());
        pointer.push_str(&self.pointer);
        pointer.push('/');
        if key.bytes().any(|byte| matches!(byte, b'~' | b'/')) {
            pointer.push_str(&key.replace('~', "~0").replace('/', "~1"));
        } else {
            pointer.push_str(key);
        }
        Self { file: self.file, pointer }
    }

    /// The keys and list positions that lead to the value.
    pub fn steps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let steps = self.pointer.split('/').skip(1);
        steps.map(
            |step| if step.contains('~') { step.replace("~1", "/").replace("~0", "~").into() } else { step.into() },
        )
    }

    /// The item at `index` in this list.
    pub fn item(&self, index: usize) -> Self {
        self.key(&index.to_string())
    }
}
