//! The lines that a file has, and where each stands.

use std::ops::Range;

use crate::catalog::Sayable;
use crate::project::Project;
use crate::source::{FileId, Origin, Place};

/// A part in its line file; or a line of a set piece, where a turn lists it or a lang file gives its English.
pub struct Entry {
    pub line: Sayable,
    /// Its id or key.
    pub name: Range<usize>,
    pub text: Range<usize>,
    /// Where its value ends.
    pub end: usize,
}

/// In the order in which they stand.
pub fn entries(Project { catalog, sources, .. }: &Project, file: FileId) -> Vec<Entry> {
    let entry = |line: Sayable, origin: &Origin, text: &Origin| Entry {
        line,
        name: sources.key_place(origin).span,
        text: sources.place(text).span,
        end: sources.place(origin).span.end,
    };
    let parts = catalog.spoken_parts().filter(|(_, part)| part.file == file);
    let mut all =
        Vec::from_iter(parts.map(|(id, part)| entry(id.into(), &catalog.origin(part), &catalog.text_origin(part))));
    for (id, line) in catalog.set_pieces.entries() {
        let listings = line.listings.iter().filter(|it| catalog.topics[it.topic].origin.file == file);
        let origins = listings.map(|&listing| catalog.listing_origin(listing)).chain(catalog.english_origin(id));
        all.extend(origins.filter(|origin| origin.file == file).map(|origin| entry(id.into(), &origin, &origin)));
    }
    all.sort_by_key(|entry| entry.name.start);
    all
}

/// The line whose entry or translation is at an offset, or else on the same row.
pub fn line_near(project: &Project, file: FileId, offset: usize) -> Option<Sayable> {
    let (entries, text) = (entries(project, file), &project.sources.file(file).text);
    let offset = text.floor_char_boundary(offset);
    let row_start = text[..offset].rfind(['\r', '\n']).map_or(0, |at| at + 1);
    let row = row_start..row_end(text, offset);
    let touching = |span: Range<usize>| entries.iter().find(|it| it.name.start <= span.end && span.start <= it.end);
    let translated = |at: usize| match project.sources.keys_to(&Place { file, span: at..at })[..] {
        [Some(key)] => project.catalog.sayable_by_key(key),
        _ => None,
    };
    let entry = touching(offset..offset).or_else(|| touching(row.clone())).map(|entry| entry.line);
    entry.or_else(|| translated(offset)).or_else(|| translated(row.start + text[row].find('"')?))
}

/// Where the row of the text that holds an offset ends.
pub fn row_end(text: &str, offset: usize) -> usize {
    text[offset..].find(['\r', '\n']).map_or(text.len(), |length| offset + length)
}

/// A line, for showing with a link to its source.
#[derive(Debug, Clone)]
pub struct Quoted {
    pub key: String,
    pub text: String,
    pub place: Place,
}

impl Quoted {
    pub fn new(Project { catalog, sources, .. }: &Project, line: Sayable) -> Self {
        let place = sources.key_place(&catalog.entry_origin(line));
        Self { key: catalog.key(line).to_owned(), text: catalog.english(line).to_owned(), place }
    }
}
