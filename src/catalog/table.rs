//! Lists indexed by typed ids.

use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};

use rustc_hash::FxHashMap;

/// A row number in one table.
pub trait RowId: Copy {
    fn from_row(row: usize) -> Self;
    fn row(self) -> usize;
}

macro_rules! row_ids {
    ($($name:ident),*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl RowId for $name {
            fn from_row(row: usize) -> Self {
                Self(row as u32)
            }

            fn row(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

row_ids!(PartId, PoolId, FrameId, MoveId, PairId, SubjectId, TopicId, VoiceId, GateId, SetPieceId);

/// A list that only its own kind of id can index.
#[derive(Debug, Clone, PartialEq)]
pub struct Table<I, T>(Vec<T>, PhantomData<I>);

impl<I: RowId, T> Table<I, T> {
    pub fn push(&mut self, row: T) -> I {
        self.0.push(row);
        I::from_row(self.0.len() - 1)
    }

    pub fn reserve(&mut self, rows: usize) {
        self.0.reserve_exact(rows);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::from_row)
    }

    /// The rows with their ids.
    pub fn entries(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.0)
    }

    /// A table with the same ids and other rows.
    pub fn map<U>(&self, row: impl FnMut(&T) -> U) -> Table<I, U> {
        self.0.iter().map(row).collect()
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<Rows: IntoIterator<Item = T>>(rows: Rows) -> Self {
        Self(rows.into_iter().collect(), PhantomData)
    }
}

impl<I: RowId, T> Index<I> for Table<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.0[id.row()]
    }
}

impl<I: RowId, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.row()]
    }
}

/// A table whose rows also have full ids, such as `townstead:greet`.
#[derive(Debug)]
pub struct Registry<I, T> {
    pub(super) rows: Table<I, T>,
    by_id: FxHashMap<String, I>,
}

impl<I: RowId, T> Registry<I, T> {
    /// The row with this full id.
    pub fn find(&self, id: &str) -> Option<I> {
        self.by_id.get(id).copied()
    }

    pub(super) fn find_or_add(&mut self, id: &str, row: impl FnOnce() -> T) -> I {
        self.find(id).unwrap_or_else(|| {
            let added = self.rows.push(row());
            self.by_id.insert(id.to_owned(), added);
            added
        })
    }
}

impl<I, T> Default for Registry<I, T> {
    fn default() -> Self {
        Self { rows: Table::default(), by_id: FxHashMap::default() }
    }
}

impl<I, T> Deref for Registry<I, T> {
    type Target = Table<I, T>;

    fn deref(&self) -> &Table<I, T> {
        &self.rows
    }
}
