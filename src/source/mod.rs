//! Folders, zips and jars as one stack of files, with positions. Knows nothing of what a file means.

mod archive;
mod file;
mod files;
mod folder;
mod json;
pub mod limits;
mod mcmeta;
mod mounted;
mod origin;
mod outline;
mod pack;
mod punctuation;
mod syntax;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use file::{Place, ReadError, SourceFile};
pub use files::{FileError, FileKind, Files, Listing, Memory, Reader};
pub use folder::{enclosing_pack, is_data_pack, is_pack};
pub use json::{Dialect, Parsed, RepeatedKey, parse};
pub use mcmeta::{MCMETA, Mcmeta, McmetaError, McmetaField, game_path};
pub use mounted::Mounted;
pub use origin::{FileId, Origin};
pub use pack::{FileRelevance, Medium, Pack, PackError, PackMisplacement, Relevance, embedded_files, slashed};
pub use punctuation::{Edit, fix_punctuation, guess_meant};
pub use syntax::{SyntaxError, SyntaxProblem, is_cut_short};

/// Every file of the stacked packs, the base first.
#[derive(Debug, Clone, Default)]
pub struct Sources {
    /// Their files have moved to `files`.
    packs: Vec<Pack>,
    /// In stacking order.
    files: IndexMap<FileId, SourceFile, FxBuildHasher>,
    has_base: bool,
    /// A file that counts as the user's wherever it lies.
    adopted: Option<FileId>,
}

impl Sources {
    /// Stacks packs as the game does: a file hides any at the same path below it, and a filter those that it matches.
    pub fn stack(base: Option<Pack>, given: Vec<Pack>) -> Self {
        let mut sources = Self { has_base: base.is_some(), ..Self::default() };
        let mut topmost = FxHashMap::<String, FileId>::default();
        for mut pack in base.into_iter().chain(given) {
            pack.mcmeta = pack.read_mcmeta();
            let mut files = std::mem::take(&mut pack.files);
            files.retain(|file| pack.mcmeta.layer(&file.path).is_some());
            files.sort_by_cached_key(|file| (file.path == MCMETA, pack.mcmeta.layer(&file.path)));
            let hidden: Vec<_> = topmost.extract_if(|path, _| pack.mcmeta.hides(path)).collect();
            for mut file in files {
                file.pack = Some(sources.packs.len());
                let path = game_path(&file.path).to_owned();
                let id = sources.add(&pack.label, file);
                if path == MCMETA {
                    hidden.iter().for_each(|(_, below)| sources.files[below].replaced_by = Some(id));
                // Resource packs merge their lang files key by key.
                } else if path.starts_with("data/")
                    && let Some(below) = topmost.insert(path, id)
                {
                    sources.files[&below].replaced_by = Some(id);
                }
            }
            sources.packs.push(pack);
        }
        sources
    }

    /// Lays a pack on top whose files hide none below it.
    pub fn add_pack(&mut self, mut pack: Pack) {
        for mut file in std::mem::take(&mut pack.files) {
            file.pack = Some(self.packs.len());
            self.add(&pack.label, file);
        }
        self.packs.push(pack);
    }

    /// Adds a file that is in no pack, such as the configuration, so that a finding can point into it.
    pub fn add_loose(&mut self, path: String, text: &str) -> FileId {
        self.add("", SourceFile::loose(path, text))
    }

    fn add(&mut self, pack: &str, file: SourceFile) -> FileId {
        let mut id = FileId::of(pack, &file.path);
        // One pack can be given twice.
        while self.files.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        self.files.insert(id, file);
        id
    }

    /// A key that sorts files in stacking order.
    pub fn order(&self, id: FileId) -> usize {
        self.files.get_index_of(&id).unwrap_or(usize::MAX)
    }

    pub fn has(&self, id: FileId) -> bool {
        self.files.contains_key(&id)
    }

    /// The file with this id.
    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[&id]
    }

    /// Gives a file another text, in memory.
    pub fn set_text(&mut self, id: FileId, text: String) {
        let file = &mut self.files[&id];
        if let Some(pack) = file.pack.filter(|_| file.path == MCMETA) {
            self.packs[pack].mcmeta = self.packs[pack].parse_mcmeta(&text);
        }
        file.set_text(text);
    }

    /// The packs' files, those that are replaced included.
    pub fn files(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        self.files.iter().map(|(&id, file)| (id, file)).filter(|(_, file)| file.pack.is_some())
    }

    /// The files of one of the packs.
    pub fn files_of<'s>(&'s self, pack: &Pack) -> impl Iterator<Item = (FileId, &'s SourceFile)> + use<'s> {
        let index = self.packs.iter().position(|it| std::ptr::eq(it, pack));
        self.files().filter(move |(_, file)| file.pack == index)
    }

    /// Whether the game needs a `pack.mcmeta` that this pack lacks.
    pub fn lacks_mcmeta(&self, pack: &Pack) -> bool {
        pack.is_data_pack && self.files_of(pack).all(|(_, file)| file.path != MCMETA)
    }

    /// Whether an overlay of its own pack replaces this file.
    pub fn is_under_overlay(&self, id: FileId) -> bool {
        self.file(id).replaced_by.is_some_and(|above| self.file(above).pack == self.file(id).pack)
    }

    /// Whether Minecraft 1.21.1 reads a file, and whether 1.20.1 does, which knows no overlays. For a pack that is not
    /// for 1.20.1, the two are the same.
    pub fn versions_reading(&self, id: FileId) -> [bool; 2] {
        let is_new_only = |id: FileId| {
            let path = &self.file(id).path;
            game_path(path) != path && self.pack_of(id).is_some_and(|pack| pack.mcmeta.is_for_old_game)
        };
        let mut above = std::iter::successors(self.file(id).replaced_by, |&above| self.file(above).replaced_by);
        [self.file(id).replaced_by.is_none(), !is_new_only(id) && above.all(is_new_only)]
    }

    /// The pack that lies under the given ones, if one does.
    pub fn base(&self) -> Option<&Pack> {
        self.packs.first().filter(|_| self.has_base)
    }

    pub fn has_built_in_base(&self) -> bool {
        self.base().is_some_and(|base| base.medium == Medium::BuiltIn)
    }

    /// The base by itself, as if no pack lay on it.
    pub fn base_alone(&self) -> Option<Self> {
        let base = self.base()?;
        let files = self
            .files()
            .filter(|(id, _)| self.is_base(*id))
            .map(|(_, file)| SourceFile::loose(file.path.clone(), &file.text));
        Some(Self::stack(Some(Pack::new(base.label.clone(), base.medium.clone(), files.collect())), Vec::new()))
    }

    /// One file of a pack by itself, with another text, and the files that are in no pack.
    pub fn only(&self, id: FileId, text: &str) -> Option<Self> {
        let loose = self.files.iter().rev().take_while(|(_, file)| file.pack.is_none());
        let mut file = SourceFile::loose(self.file(id).path.clone(), text);
        file.pack = Some(0);
        let files = [(id, file)].into_iter().chain(loose.map(|(&id, file)| (id, file.clone()))).collect();
        Some(Self { packs: vec![self.pack_of(id)?.clone()], files, ..Self::default() })
    }

    /// The packs that the user gave.
    pub fn given(&self) -> &[Pack] {
        &self.packs[usize::from(self.has_base)..]
    }

    /// Whether the user named whole packs, rather than some files in them.
    pub fn sees_everything(&self) -> bool {
        self.given().iter().all(|pack| pack.focus.is_empty())
    }

    /// The pack that a file is in.
    pub fn pack_of(&self, id: FileId) -> Option<&Pack> {
        self.file(id).pack.map(|index| &self.packs[index])
    }

    /// The file at which to show a finding about a whole pack: `pack.mcmeta`, if it has one.
    pub fn last_file_of(&self, pack: &Pack) -> Option<FileId> {
        self.files_of(pack).map(|(id, _)| id).last()
    }

    /// Whether a file is the base's.
    pub fn is_base(&self, id: FileId) -> bool {
        self.has_base && self.file(id).pack == Some(0)
    }

    /// Whether findings and coverage are about this file: it is in a given pack, and in the part of it that was named.
    pub fn is_own(&self, id: FileId) -> bool {
        let file = self.file(id);
        let is_given = |pack: usize| pack >= usize::from(self.has_base) && self.packs[pack].has_in_focus(&file.path);
        self.adopted == Some(id) || file.pack.is_none_or(is_given)
    }

    /// Makes findings be about this file too, even if it is the base's.
    pub fn adopt(&mut self, id: FileId) {
        self.adopted = Some(id);
    }

    /// A file's path for the user: it begins with its pack's path as that was given, and uses `/`.
    pub fn display_path(&self, id: FileId) -> String {
        let path = &self.file(id).path;
        self.pack_of(id).map_or_else(|| path.clone(), |pack| pack.display_path(path))
    }

    /// Where a file is on disk, if it is the user's own and lies in a folder.
    pub fn writable_path(&self, id: FileId) -> Option<std::path::PathBuf> {
        self.disk_path(id).filter(|_| self.pack_of(id).is_some() && !self.is_base(id))
    }

    /// Where a file is on disk, unless it is in an archive or built in.
    pub fn disk_path(&self, id: FileId) -> Option<std::path::PathBuf> {
        match self.pack_of(id).map(|pack| &pack.medium) {
            Some(Medium::Folder(root)) => Some(root.join(&self.file(id).path)),
            Some(_) => None,
            None => Some((&self.file(id).path).into()),
        }
    }

    /// Where a value stands; if it is not there, the nearest value around it that is.
    pub fn place(&self, origin: &Origin) -> Place {
        Place { file: origin.file, span: self.file(origin.file).outline().value(origin) }
    }

    /// Where the key of a value stands; for an item of a list, the item.
    pub fn key_place(&self, origin: &Origin) -> Place {
        Place { file: origin.file, span: self.file(origin.file).outline().key(origin) }
    }

    /// Where a value stands, or with `is_key` its key.
    pub fn key_or_value_place(&self, origin: &Origin, is_key: bool) -> Place {
        if is_key { self.key_place(origin) } else { self.place(origin) }
    }

    /// Where some text first stands inside a value; if it is spelt with escapes, the whole value.
    pub fn place_within(&self, origin: &Origin, text: &str) -> Place {
        let Place { file, span } = self.place(origin);
        let found = self.file(file).text[span.clone()].find(text).map(|offset| span.start + offset);
        Place { file, span: found.map_or(span, |start| start..start + text.len()) }
    }

    /// The keys that lead to the value in which a place begins; `None` stands for a position in a list.
    pub fn keys_to(&self, place: &Place) -> Vec<Option<&str>> {
        self.file(place.file).outline().keys_to(place.span.start)
    }

    /// A place as `path:line:column`.
    pub fn locate(&self, place: &Place) -> String {
        let (line, column) = self.file(place.file).line_and_column(place.span.start);
        format!("{}:{line}:{column}", self.display_path(place.file))
    }
}
