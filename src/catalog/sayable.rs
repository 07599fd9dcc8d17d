//! All that a villager can say: parts, and the lines of set pieces.

use std::ops::{Index, IndexMut};

use super::{Catalog, PartId, SetPieceId, Table};
use crate::source::{FileId, Origin};
use crate::text::ENGLISH;

/// A part, or a line of a set piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sayable {
    Part(PartId),
    SetPiece(SetPieceId),
}

/// A value for every part and for every line of a set piece.
#[derive(Debug, Clone)]
pub struct BySayable<T> {
    pub parts: Table<PartId, T>,
    pub set_pieces: Table<SetPieceId, T>,
}

impl Sayable {
    pub fn part(self) -> Option<PartId> {
        if let Self::Part(part) = self { Some(part) } else { None }
    }

    pub fn set_piece(self) -> Option<SetPieceId> {
        if let Self::SetPiece(line) = self { Some(line) } else { None }
    }
}

impl From<PartId> for Sayable {
    fn from(part: PartId) -> Self {
        Self::Part(part)
    }
}

impl From<SetPieceId> for Sayable {
    fn from(line: SetPieceId) -> Self {
        Self::SetPiece(line)
    }
}

impl Catalog {
    /// The parts that have text, and then the lines of set pieces.
    pub fn sayables(&self) -> impl Iterator<Item = Sayable> {
        self.spoken_parts().map(|(id, _)| id.into()).chain(self.set_pieces.ids().map(Sayable::from))
    }

    /// A part goes before a set piece that lists its key.
    pub fn sayable_by_key(&self, key: &str) -> Option<Sayable> {
        self.part_by_key(key).map(Sayable::from).or_else(|| self.set_pieces.find(key).map(Sayable::from))
    }

    /// Its translation key.
    pub fn key(&self, sayable: Sayable) -> &str {
        match sayable {
            Sayable::Part(part) => &self.parts[part].key,
            Sayable::SetPiece(line) => &self.set_pieces[line].key,
        }
    }

    /// Its English as written. A set piece with none shows its key.
    pub fn english(&self, sayable: Sayable) -> &str {
        let key = self.key(sayable);
        match sayable {
            Sayable::Part(part) => self.parts[part].source(),
            Sayable::SetPiece(_) => self.translations.language(ENGLISH).anywhere(key).unwrap_or(key),
        }
    }

    /// The entry that a writer edits to change its words. A set piece with no English stands where it is first listed.
    pub fn entry_origin(&self, sayable: Sayable) -> Origin {
        match sayable {
            Sayable::Part(part) => self.origin(&self.parts[part]),
            Sayable::SetPiece(line) => {
                self.english_origin(line).unwrap_or_else(|| self.listing_origin(self.set_pieces[line].listings[0]))
            }
        }
    }

    /// The files that have villagers say it: a line file, or topics.
    pub fn files_of(&self, sayable: Sayable) -> impl Iterator<Item = FileId> {
        let topics = sayable.set_piece().into_iter().flat_map(|line| self.set_pieces[line].topics());
        let of_part = sayable.part().map(|part| self.parts[part].file);
        of_part.into_iter().chain(topics.map(|topic| self.topics[topic].origin.file))
    }
}

impl<T> BySayable<T> {
    pub fn new(catalog: &Catalog, value: impl Fn(Sayable) -> T) -> Self {
        Self {
            parts: catalog.parts.ids().map(|id| value(id.into())).collect(),
            set_pieces: catalog.set_pieces.ids().map(|id| value(id.into())).collect(),
        }
    }

    pub fn map<U>(&self, value: impl Fn(&T) -> U) -> BySayable<U> {
        BySayable { parts: self.parts.map(&value), set_pieces: self.set_pieces.map(&value) }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.parts.iter().chain(self.set_pieces.iter())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.parts.iter_mut().chain(self.set_pieces.iter_mut())
    }
}

impl<T, I: Into<Sayable>> Index<I> for BySayable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        match id.into() {
            Sayable::Part(part) => &self.parts[part],
            Sayable::SetPiece(line) => &self.set_pieces[line],
        }
    }
}

impl<T, I: Into<Sayable>> IndexMut<I> for BySayable<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        match id.into() {
            Sayable::Part(part) => &mut self.parts[part],
            Sayable::SetPiece(line) => &mut self.set_pieces[line],
        }
    }
}
