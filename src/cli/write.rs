//! The one place that writes files.
//!
//! We replace only what we made, or what we read and is unchanged since. A command gets a [`Target`] for each file
//! before its work starts, and gives them all to [`all`] at its end.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashSet;
use tempfile::{NamedTempFile, TempPath};

use super::Disk;
use super::file_name::is_reserved;
use super::in_use::{is_held_open, with_retries};
use super::interrupt::uninterrupted;
use crate::format::wanted;
use crate::project::FileEdit;
use crate::report::html::is_page;
use crate::source::{Files, enclosing_pack, game_path, slashed};

/// No file that we write is larger.
pub(super) const MOST_BYTES: u64 = 1 << 30;

/// A file that was left as it is.
#[derive(Debug, thiserror::Error)]
#[error("{path} cannot be written. {reason}")]
pub(super) struct WriteError {
    path: String,
    reason: Reason,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Reason {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("It is a folder or a device. Give the name of a file.")]
    NotAFile,
    #[error("It is read-only. Make it writable, and run the command again.")]
    ReadOnly,
    #[error("Another program, such as Excel, has it open. Close it there, and run the command again.")]
    InUse,
    #[error("Windows does not allow the name \"{0}\". Choose another one.")]
    Reserved(String),
    #[cfg(unix)]
    #[error("It belongs to another user, and would become yours. Run the command as that user.")]
    OtherOwner,
    #[error("The file that is there is not {0}, so it was left as it is. Choose another name, or move that file.")]
    NotOurs(&'static str),
    #[error("{0}")]
    HoldsWork(String),
    #[error("It is a link to a place outside the pack, and townstead changes only the pack's own files.")]
    OutsidePack,
    #[error("The game would try to load it, because it is in a pack's data folder. Choose a place outside it.")]
    InData,
    #[error("It is a link, and townstead does not move links. Put the file itself in its place.")]
    Link,
    #[error("Another file has that name, perhaps with other capitals. Move that file, or choose another name.")]
    Taken,
    #[error("It would be written twice. Each output needs a file of its own.")]
    Twice,
    #[error("Someone saved it while townstead was working. Nothing was written. Run the command again.")]
    Changed,
    #[error("{0} These files were already written, and could not be put back: {1}")]
    NotUndone(Box<Self>, String),
}

impl Reason {
    fn at(self, path: &Path) -> WriteError {
        WriteError { path: slashed(path), reason: self }
    }
}

/// A file that may be written, for as long as it stays as it was found.
#[derive(Debug)]
pub(super) struct Target {
    /// As the user spelt it.
    path: PathBuf,
    real: PathBuf,
    found: Option<Vec<u8>>,
    /// The owner and permissions that it gets if it is not there: those of a file that moves.
    like: Option<Metadata>,
}

impl Target {
    /// A path that is free, or has a file of ours of this `kind`.
    pub fn own(path: &Path, kind: &'static str, is_ours: impl FnOnce(&str) -> bool) -> Result<Self, WriteError> {
        Self::judged(path, |text| if is_ours(text) { Ok(()) } else { Err(Reason::NotOurs(kind)) })
    }

    /// Where `--html` may write.
    pub fn page(path: &Path) -> Result<Self, WriteError> {
        Self::own(path, "a page that townstead wrote", is_page)
    }

    /// A path that is free, or has a file whose text `judge` lets go.
    pub fn judged(path: &Path, judge: impl FnOnce(&str) -> Result<(), Reason>) -> Result<Self, WriteError> {
        let target = Self::open(path)?;
        let text = target.text();
        if !text.trim().is_empty() {
            judge(&text).map_err(|reason| reason.at(path))?;
        }
        Ok(target)
    }

    /// The text that is there now.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.found.as_deref().unwrap_or_default()).trim_start_matches('\u{feff}').to_owned()
    }

    /// A path at which nothing stands, not even a link; else `None`.
    pub fn vacant(path: &Path) -> Result<Option<Self>, WriteError> {
        let is_vacant = path.symlink_metadata().is_err();
        is_vacant.then(|| Ok(Self { found: None, ..Self::open(path)? })).transpose()
    }

    /// Finds out now all that would stop the write later.
    fn open(path: &Path) -> Result<Self, WriteError> {
        let open = || {
            let names = path.components().filter(|step| cfg!(windows) && matches!(step, Component::Normal(_)));
            if let Some(name) = names.map(|it| it.as_os_str().to_string_lossy()).find(|name| is_reserved(name)) {
                return Err(Reason::Reserved(name.into_owned()));
            }
            let real = Disk.real_path(path)?;
            let existing = real.metadata().ok();
            match &existing {
                _ if slashed(path).ends_with('/') => return Err(Reason::NotAFile),
                Some(file) if !file.is_file() => return Err(Reason::NotAFile),
                Some(file) if file.len() > MOST_BYTES => return Err(Reason::NotOurs("one that townstead wrote")),
                Some(file) if file.permissions().readonly() => return Err(Reason::ReadOnly),
                Some(_) if is_held_open(&real) => return Err(Reason::InUse),
                _ => {}
            }
            let folder = real.ancestors().skip(1).find(|folder| folder.exists()).ok_or(Reason::NotAFile)?;
            uninterrupted(|| temporary(folder, existing.as_ref()).map(drop))?;
            Ok(Self { path: path.to_owned(), found: contents(&real)?, real, like: existing })
        };
        open().map_err(|reason| reason.at(path))
    }

    fn require_unchanged(&self) -> Result<(), Reason> {
        if contents(&self.real)? == self.found { Ok(()) } else { Err(Reason::Changed) }
    }

    /// Writes the contents beside the file, and notes each folder that it makes.
    fn stage(&self, contents: &[u8], made: &mut Vec<PathBuf>) -> Result<TempPath, Reason> {
        let folder = self.real.parent().ok_or(Reason::NotAFile)?;
        made.extend(folder.ancestors().take_while(|folder| !folder.exists()).map(Path::to_owned));
        fs::create_dir_all(folder)?;
        let mut file = temporary(folder, self.real.metadata().ok().as_ref().or(self.like.as_ref()))?;
        file.write_all(contents)?;
        file.as_file().sync_all()?;
        Ok(file.into_temp_path())
    }

    /// With nothing staged, removes the file.
    fn replace(&self, staged: Option<TempPath>) -> Result<(), Reason> {
        self.require_unchanged()?;
        let done = match staged {
            None => with_retries(|| fs::remove_file(&self.real)),
            Some(staged) if self.found.is_some() => self.put(staged),
            Some(staged) => {
                let beside = staged.with_file_name(self.real.file_name().unwrap_or_default());
                staged.persist_noclobber(beside).map_err(io::Error::from)
            }
        };
        done.map_err(|error| if is_held_open(&self.real) { Reason::InUse } else { error.into() })
    }

    /// Unlike `persist`, this works on Windows while an editor reads the file.
    fn put(&self, mut staged: TempPath) -> io::Result<()> {
        with_retries(|| fs::rename(&staged, &self.real))?;
        staged.disable_cleanup(true);
        Ok(())
    }

    fn undo(&self) -> Result<(), Reason> {
        let Some(found) = &self.found else { return Ok(fs::remove_file(&self.real)?) };
        Ok(self.put(self.stage(found, &mut Vec::new())?)?)
    }
}

/// Refuses a file that could not be replaced.
pub(super) fn require_writable(path: &Path) -> Result<(), WriteError> {
    Target::open(path).map(drop)
}

/// Where a pack's file really is. Refuses one that a link leads out of the pack's folder.
pub(super) fn inside_pack(path: &Path, pack: &Path) -> Result<PathBuf, WriteError> {
    let inside = || {
        Some(Disk.real_path(path)?)
            .filter(|real| Disk.real_path(pack).is_ok_and(|pack| real.starts_with(pack)))
            .ok_or(Reason::OutsidePack)
    };
    inside().map_err(|reason| reason.at(path))
}

/// The real path of an edit's file, whose paths count from `folder`. Refuses one that is read-only, leaves its pack or
/// moves a link. It touches nothing, so a watch on the pack notices nothing.
pub(super) fn require_editable(edit: &FileEdit, folder: &Path) -> Result<PathBuf, WriteError> {
    let [from, to, pack] =
        [edit.moved_from.as_ref().unwrap_or(&edit.path), &edit.path, &edit.pack].map(|it| folder.join(it));
    let real = inside_pack(&from, &pack)?;
    if real.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(Reason::ReadOnly.at(&from));
    }
    match [&from, &to].into_iter().find(|path| from != to && path.is_symlink()) {
        Some(link) => Err(Reason::Link.at(link)),
        None => inside_pack(&to, &pack).map(|_| real),
    }
}

/// Refuses a path from which the game loads files.
pub(super) fn require_outside_data(path: &Path) -> Result<(), WriteError> {
    let inside = enclosing_pack(&Disk, path, wanted).filter(|(_, inside)| game_path(inside).starts_with("data/"));
    inside.map_or(Ok(()), |_| Err(Reason::InData.at(path)))
}

/// Refuses two targets that are one file.
pub(super) fn require_distinct<'t>(targets: impl IntoIterator<Item = &'t Target>) -> Result<(), WriteError> {
    let mut seen = FxHashSet::default();
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    let name = |real: &Path| if ignores_case { slashed(real).to_lowercase().into() } else { real.to_owned() };
    targets
        .into_iter()
        .find(|it| !seen.insert(name(&it.real)))
        .map_or(Ok(()), |twice| Err(Reason::Twice.at(&twice.path)))
}

/// Makes all of these edits, or none.
pub(super) fn edits(edits: &[FileEdit]) -> Result<(), WriteError> {
    let mut files = Vec::new();
    for edit in edits {
        require_editable(edit, Path::new(""))?;
        let path = edit.moved_from.as_ref().unwrap_or(&edit.path);
        let read = Target { found: edit.before.clone().map(String::into_bytes), ..Target::open(path)? };
        if edit.moved_from.is_none() {
            files.push((read, Some(&edit.after)));
        } else {
            let moved = Target { like: read.like.clone(), ..Target::open(&edit.path)? };
            if moved.found.is_some() {
                return Err(Reason::Taken.at(&edit.path));
            }
            files.extend([(moved, Some(&edit.after)), (read, None)]);
        }
    }
    change(&files)?;
    for (from, pack) in edits.iter().filter_map(|edit| Some((edit.moved_from.as_ref()?, &edit.pack))) {
        // Only an empty folder can be removed.
        _ = from.ancestors().skip(1).take_while(|folder| folder != pack).try_for_each(fs::remove_dir);
    }
    Ok(())
}

/// Writes all of these files, or none.
pub(super) fn all(files: impl IntoIterator<Item = (Target, impl AsRef<[u8]>)>) -> Result<(), WriteError> {
    change(&Vec::from_iter(files.into_iter().map(|(target, contents)| (target, Some(contents)))))
}

/// The same, and removes each file that has no contents.
fn change(files: &[(Target, Option<impl AsRef<[u8]>>)]) -> Result<(), WriteError> {
    require_distinct(files.iter().map(|(target, _)| target))?;
    uninterrupted(|| {
        let mut made = Vec::new();
        let written = commit(files, &mut made);
        if written.is_err() {
            made.sort();
            made.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
        }
        written
    })
}

fn commit(files: &[(Target, Option<impl AsRef<[u8]>>)], made: &mut Vec<PathBuf>) -> Result<(), WriteError> {
    let staged = files.iter().map(|(target, contents)| {
        let staged = target
            .require_unchanged()
            .and_then(|()| contents.as_ref().map(|it| target.stage(it.as_ref(), made)).transpose());
        Ok((target, staged.map_err(|reason| reason.at(&target.path))?))
    });
    let mut staged = staged.collect::<Result<Vec<_>, WriteError>>()?.into_iter().enumerate();
    let failed = staged.find_map(|(done, (target, file))| Some((done, target.replace(file).err()?)));
    let Some((done, mut reason)) = failed else { return Ok(()) };
    drop(staged);
    let stuck = files[..done].iter().filter(|(target, _)| target.undo().is_err());
    let stuck: Vec<_> = stuck.map(|(target, _)| slashed(&target.path)).collect();
    if !stuck.is_empty() {
        reason = Reason::NotUndone(Box::new(reason), stuck.join(", "));
    }
    Err(reason.at(&files[done].0.path))
}

fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    fs::read(path).map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

/// An empty file with the owner and permissions of the one that it is to replace. Nothing takes its name for a pack's.
fn temporary(folder: &Path, replaced: Option<&Metadata>) -> Result<NamedTempFile, Reason> {
    // On Windows, only this form of a long path can be given to `persist_noclobber`.
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    // Made by hand, as a temporary file is otherwise private to its owner.
    let file = tempfile::Builder::new().prefix(".townstead-").make_in(folder, |path| File::create_new(path))?;
    let Some(replaced) = replaced else { return Ok(file) };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let (new, owner, group) = (file.as_file().metadata()?, replaced.uid(), replaced.gid());
        if (new.uid(), new.gid()) != (owner, group) {
            fchown(&file, Some(owner), Some(group)).map_err(|_| Reason::OtherOwner)?;
        }
    }
    file.as_file().set_permissions(replaced.permissions())?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Contents that save another file when they are asked for, as an editor might at that moment.
    struct Meanwhile(Option<PathBuf>);

    impl AsRef<[u8]> for Meanwhile {
        fn as_ref(&self) -> &[u8] {
            self.0.iter().for_each(|path| fs::write(path, "edited").unwrap());
            b"new"
        }
    }

    #[test]
    fn a_failure_brings_back_a_file_that_was_removed() {
        let folder = tempfile::tempdir().unwrap();
        let [removed, edited] = ["removed", "edited"].map(|name| folder.path().join(name));
        [&removed, &edited].iter().for_each(|path| fs::write(path, "old").unwrap());
        let [first, second] = [&removed, &edited].map(|path| Target::open(path).unwrap());
        assert!(change(&[(first, None), (second, Some(Meanwhile(Some(edited))))]).is_err());
        assert_eq!(fs::read_to_string(removed).unwrap(), "old");
    }

    #[test]
    fn a_failure_at_the_last_file_puts_the_others_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, fresh, edited] = ["old", "made/deep/fresh", "edited"].map(|name| folder.path().join(name));
        [&old, &edited].iter().for_each(|path| fs::write(path, "old").unwrap());
        let files = [&old, &fresh, &edited]
            .map(|path| (Target::open(path).unwrap(), Meanwhile((*path == edited).then(|| edited.clone()))));
        assert!(matches!(all(files).unwrap_err().reason, Reason::Changed));
        assert_eq!([&old, &edited].map(|path| fs::read_to_string(path).unwrap()), ["old", "edited"]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
