//! The edits that give something another name, wherever it stands. Knows nothing of how files are written.

mod cursor;
mod error;
mod files;
mod mentions;
mod name;
mod project_files;

use std::collections::{BTreeMap, BTreeSet};

pub use cursor::{NameAt, mention_at, mentions_in};
pub use error::RenameError;
pub use files::{NamedFile, named_files};
pub use mentions::Mention;
pub use name::{Kind, Name};

use crate::catalog::{key_prefix, thread_root};
use crate::english::count;
use crate::format::{DEFAULT_NAMESPACE, id_namespace, id_path};
use crate::lint::Severity;
use crate::project::{FileEdit, Project};
use crate::source::{Edit, game_path};
use crate::suggest::did_you_mean;

/// A rename that is worked out and tried, and not yet written.
#[derive(Debug)]
pub struct Renamed {
    pub old: Name,
    pub new: Name,
    pub edits: Vec<FileEdit>,
    /// The files that still have the old id in a place that is not dialogue, or in a comment.
    pub left_in: Vec<String>,
    /// How many more warnings `check` will give, as when an `[[allow]]` with a `*` no longer fits.
    pub new_warnings: usize,
}

impl Renamed {
    /// What the writer should know afterwards, in sentences.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let left =
            |path| format!("{path} also has {}, but not as dialogue. Change it by hand if you need to.", self.old.id);
        let warnings =
            || format!("With the new name, `townstead check` gives {}.", count(self.new_warnings, "new warning"));
        self.left_in.iter().map(left).chain((self.new_warnings > 0).then(warnings))
    }
}

/// Each name that changes, with what it becomes.
type Changes = BTreeMap<Name, Name>;

/// The names that these files define, or that exist by being written in them.
pub fn names<'f>(files: impl IntoIterator<Item = &'f NamedFile>) -> BTreeSet<Name> {
    let mentions = files.into_iter().flat_map(|file| &file.mentions);
    let mut names: BTreeSet<_> =
        mentions.filter(|it| it.is_definition || !it.name.kind.needs_definition()).map(|it| it.name.clone()).collect();
    for Name { kind, id } in names.clone() {
        match kind {
            Kind::Thread => names.insert(Name::new(kind, thread_root(&id))),
            Kind::Line => names.remove(&Name::new(Kind::Key, id)),
            _ => continue,
        };
    }
    names
}

impl Project {
    /// Works out the edits that rename `old` to `new`, and tries them in memory.
    pub fn rename(&self, old: &str, new: &str, kind: Option<Kind>) -> Result<Renamed, RenameError> {
        let (files, typed) = (named_files(self)?, old);
        let old = find(&files, typed, kind)?;
        if old.is_the_games(&self.catalog) {
            return Err(RenameError::TheMods(old));
        }
        let new = match old.changed_to(typed, new) {
            None => return Err(RenameError::Invalid { typed: new.to_owned(), old }),
            Some(new) if new == old => return Err(RenameError::Same(new)),
            Some(new) if new.is_the_games(&self.catalog) => return Err(RenameError::TakenByTheMod(new)),
            Some(new) => new,
        };
        let changes = changes(&files, &old, &new);
        require_free(&files, &old, &changes)?;
        let mut edits = Vec::new();
        for file in &files {
            edits.extend(edit(file, &files, &changes)?);
        }
        edits.extend(project_files::edits(self, &files, &changes, &old, &new)?);
        let after = self.reopened_with(&edits)?;
        let files_after = named_files(&after)?;
        require_same_names(&files, &files_after, &changes)?;
        let new_warnings = self.require_no_harm(&after, &changes)?;
        let left_in = files_after.iter().filter(|file| file.folder.is_some() && has_unknown_use(file, &old.id));
        Ok(Renamed { left_in: left_in.map(|file| file.shown.clone()).collect(), old, new, edits, new_warnings })
    }

    fn reopened_with(&self, edits: &[FileEdit]) -> Result<Self, RenameError> {
        let mut settings = self.settings.with_edits(edits);
        if let Some(path) = Some(&self.settings.config.file.path).filter(|path| settings.files.is_file(path)) {
            settings.config = crate::config::Config::find(&*settings.files, Some(path))
                .map_err(crate::project::ProjectError::from)?;
        }
        Ok(Self::open_perhaps_nothing(&settings)?)
    }

    /// Refuses a result that loads or says less, and else counts its new warnings.
    fn require_no_harm(&self, after: &Self, changes: &Changes) -> Result<usize, RenameError> {
        if after.catalog.counts() != self.catalog.counts() || after.load_report.lost.len() > self.load_report.lost.len()
        {
            return Err(RenameError::Harmful("The game would no longer load the same files.".to_owned()));
        }
        let (before, after) = rayon::join(|| self.analyse(), || after.analyse());
        let (before, after) = (before?.findings, after?.findings);
        let renamed = |key: &String| changes.get(&Name::new(Kind::Key, key)).map_or(key, |new| &new.id).clone();
        let was_dead: BTreeSet<_> = before.dead.keys().chain(before.dead_set_pieces.keys()).map(renamed).collect();
        if let Some(key) = after.dead.keys().chain(after.dead_set_pieces.keys()).find(|key| !was_dead.contains(*key)) {
            return Err(RenameError::Harmful(format!("Villagers could no longer say {key}.")));
        }
        let more = |severity| after.count(severity).saturating_sub(before.count(severity));
        let mut errors = after.diagnostics.iter().filter(|it| it.severity == Severity::Error);
        match errors.find(|it| before.diagnostics.iter().all(|old| old.message != it.message)) {
            Some(error) if more(Severity::Error) > 0 => Err(RenameError::Harmful(error.message.clone())),
            _ => Ok(more(Severity::Warning)),
        }
    }
}

/// The one name that a user means. The writer's own go before the base's.
fn find(files: &[NamedFile], typed: &str, kind: Option<Kind>) -> Result<Name, RenameError> {
    let [own, base] = [false, true].map(|is_base| {
        let mut names = names(files.iter().filter(|file| file.is_base == is_base));
        names.retain(|name| kind.is_none_or(|kind| kind == name.kind));
        names
    });
    let mut fitting: Vec<_> = own.difference(&base).filter(|name| name.answers_to(typed)).cloned().collect();
    // Else `how` could not be told from `mypack:how`, even with a kind.
    let exact: Vec<_> = fitting.iter().filter(|name| name.id == typed).map(|name| name.kind).collect();
    fitting.retain(|name| name.id == typed || !exact.contains(&name.kind));
    match (&fitting[..], base.iter().find(|name| name.answers_to(typed))) {
        ([only], _) => Ok(only.clone()),
        ([], Some(name)) => Err(RenameError::TheMods(name.clone())),
        ([], None) => {
            let hint = did_you_mean(typed, own.iter().flat_map(|name| [name.short(), &name.id])).map(|it| it.text);
            Err(RenameError::Unknown { typed: typed.to_owned(), hint })
        }
        _ => Err(RenameError::Ambiguous { typed: typed.to_owned(), names: fitting }),
    }
}

/// The name itself, and those that are built from it.
fn changes(files: &[NamedFile], old: &Name, new: &Name) -> Changes {
    let mut changes = Changes::from([(old.clone(), new.clone())]);
    for file in files {
        let [voice, pool] = [(Kind::Voice, 0), (Kind::Pool, 1)].map(|(kind, at)| {
            let id = &file.voice_and_pool[at];
            if old.kind == kind && *id == old.id { &new.id } else { id }
        });
        for name in file.mentions.iter().map(|mention| &mention.name) {
            let below =
                |mark| Some([&new.id, name.id.strip_prefix(&old.id).filter(|it| it.starts_with(mark))?].concat());
            let id = match (old.kind, name.kind) {
                (Kind::Voice | Kind::Pool, Kind::Line) => Some(key_prefix(voice, pool) + name.short()),
                (Kind::Thread, Kind::Thread) => below('.'),
                (Kind::Topic, Kind::Turn) => below('#'),
                _ => None,
            };
            changes.extend(id.filter(|id| *id != name.id).map(|id| (name.clone(), Name::new(name.kind, id))));
        }
    }
    let lines = changes.iter().filter(|(old, _)| old.kind == Kind::Line);
    let keys: Vec<_> = lines.map(|(old, new)| (Name::new(Kind::Key, &old.id), Name::new(Kind::Key, &new.id))).collect();
    changes.extend(keys);
    changes
}

/// Refuses new names that are in use, and old ones that stand where we cannot see or change them.
fn require_free(files: &[NamedFile], old: &Name, changes: &Changes) -> Result<(), RenameError> {
    let (new, word) = (&changes[old], old.short().rsplit(['/', '.']).next().unwrap_or_default());
    let new_names: BTreeSet<_> = changes.values().collect();
    let is_taken = |name: &Name| {
        let is_below = || name.id.strip_prefix(&new.id).is_some_and(|rest| rest.starts_with('.'));
        let is_a_line = name.kind == Kind::Line && new.kind == Kind::Key && name.id == new.id;
        new_names.contains(name) || is_a_line || name.kind == Kind::Thread && new.kind == Kind::Thread && is_below()
    };
    for file in files {
        // UTF-16 has a zero beside each letter.
        let may_hold_it = || file.text.replace('\0', "").contains(word);
        if file.is_illegible && file.folder.is_some() && may_hold_it() {
            return Err(RenameError::Illegible(file.shown.clone()));
        }
        for name in file.mentions.iter().map(|mention| &mention.name) {
            return Err(match (changes.contains_key(name), file.is_base) {
                (true, true) => RenameError::TheMods(name.clone()),
                (true, false) if file.folder.is_none() => {
                    RenameError::InArchive { name: name.clone(), path: file.shown.clone() }
                }
                (false, true) if is_taken(name) => RenameError::TakenByTheMod(name.clone()),
                (false, false) if is_taken(name) => RenameError::Taken { name: name.clone(), path: file.shown.clone() },
                _ => continue,
            });
        }
    }
    Ok(())
}

/// Where in its pack a file goes, if its own id changes.
fn new_path(file: &NamedFile, changes: &Changes) -> Option<String> {
    let old = &file.mentions.iter().find(|mention| mention.written.is_none())?.name;
    let (new, inside) = (&changes.get(old)?.id, game_path(&file.path));
    let overlay = file.path.strip_suffix(inside)?;
    let folder = inside.splitn(3, '/').nth(2)?.strip_suffix(".json")?.strip_suffix(id_path(&old.id))?;
    Some(format!("{overlay}data/{}/{folder}{}.json", id_namespace(new), id_path(new)))
}

fn edit(file: &NamedFile, all: &[NamedFile], changes: &Changes) -> Result<Option<FileEdit>, RenameError> {
    let Some(pack) = &file.folder else { return Ok(None) };
    let respelt = file.mentions.iter().filter_map(|mention| {
        let (written, new) = (mention.written.as_ref()?, changes.get(&mention.name)?);
        let spelling = Some(written.spelling(&mention.name, new));
        let spelling = spelling.filter(|it| **it != written.token.text[written.within.clone()])?;
        Some(Edit { span: written.token.span.clone(), text: written.json_with(spelling, &file.text) })
    });
    let (respelt, path) = (respelt.collect::<Vec<_>>(), new_path(file, changes));
    if let Some(other) = path.as_ref().and_then(|path| all.iter().find(|it| game_path(&it.path) == game_path(path))) {
        return Err(RenameError::PathTaken(other.shown.clone()));
    }
    Ok((path.is_some() || !respelt.is_empty()).then(|| FileEdit {
        pack: pack.clone(),
        moved_from: path.is_some().then(|| pack.join(&file.path)),
        path: pack.join(path.as_ref().unwrap_or(&file.path)),
        before: Some([file.mark, &file.text].concat()),
        after: [file.mark, &Edit::apply(&file.text, &respelt)].concat(),
    }))
}

/// Each place must name the same thing as before.
fn require_same_names(before: &[NamedFile], after: &[NamedFile], changes: &Changes) -> Result<(), RenameError> {
    let mut balance = BTreeMap::<&Name, isize>::new();
    for mention in before.iter().flat_map(|file| &file.mentions) {
        *balance.entry(changes.get(&mention.name).unwrap_or(&mention.name)).or_default() += 1;
    }
    after.iter().flat_map(|file| &file.mentions).for_each(|mention| *balance.entry(&mention.name).or_default() -= 1);
    let changed = balance.into_iter().find(|(_, count)| *count != 0);
    changed.map_or(Ok(()), |(name, _)| Err(RenameError::Harmful(format!("It would change what refers to {name}."))))
}

/// Whether a file has an id, whole, in more places than those that we can read as a name.
fn has_unknown_use(file: &NamedFile, id: &str) -> bool {
    let is_in_id = |letter: char| letter.is_alphanumeric() || "_-./".contains(letter);
    let is_whole =
        |at: usize| !file.text[..at].ends_with(is_in_id) && !file.text[at + id.len()..].starts_with(is_in_id);
    let is_known = |at: usize| file.mentions.iter().flat_map(|it| &it.written).any(|it| it.token.span.contains(&at));
    // The mod's subject sources and Pheno types share ids with its subjects and topics.
    let is_distinctive = id.contains(':') && id_namespace(id) != DEFAULT_NAMESPACE;
    is_distinctive && file.text.match_indices(id).any(|(at, _)| is_whole(at) && !is_known(at))
}
