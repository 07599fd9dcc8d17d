//! Reading a pack out of git's history. The working tree and the index are never touched.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::DiffError;
use super::error::GitError;
use crate::format::wanted;
use crate::source::limits::{ENTRIES, FILE_BYTES, PACK_BYTES};
use crate::source::{MCMETA, Pack, PackError, Want, slashed};

/// A repository, by the top of its working tree.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Repository(PathBuf);

/// A revision's files.
pub(super) struct Tree<'t> {
    repository: &'t Repository,
    revision: &'t str,
    id: String,
}

/// One line of `git ls-tree -l`.
struct Listed<'l> {
    is_plain_file: bool,
    id: &'l str,
    size: u64,
    path: &'l str,
}

fn git(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("git");
    // A hook is started with these set, and they would make any folder pass for the top.
    command.current_dir(folder).env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").args(arguments);
    command
}

fn output(command: &mut Command) -> Result<Vec<u8>, GitError> {
    let output = command.output()?;
    let complaint = || GitError::Refused(String::from_utf8_lossy(&output.stderr).trim().to_owned());
    if output.status.success() { Ok(output.stdout) } else { Err(complaint()) }
}

fn text(command: &mut Command) -> Result<String, GitError> {
    Ok(String::from_utf8_lossy(&output(command)?).trim_end_matches(['\n', '\r']).to_owned())
}

/// The nearest folder that exists at or above a path, and the rest of the path.
fn nearest_folder(path: &Path) -> (&Path, &Path) {
    let folder = path.ancestors().find(|folder| folder.is_dir());
    folder.map_or((Path::new("."), path), |folder| (folder, path.strip_prefix(folder).unwrap_or(path)))
}

impl Repository {
    /// The one that a path lies in, whether or not the path exists now.
    pub fn around(path: &Path) -> Result<Self, GitError> {
        Ok(Self(text(&mut git(nearest_folder(path).0, &["rev-parse", "--show-toplevel"]))?.into()))
    }

    /// The files of a revision, if there is one of this name.
    pub fn tree<'t>(&'t self, revision: &'t str) -> Option<Tree<'t>> {
        let resolve = |name: &str| text(&mut git(&self.0, &["rev-parse", "--verify", "--quiet", name])).ok();
        // No revision starts with a dash, and git would take one that did for an option.
        let object = resolve(Some(revision).filter(|name| !name.starts_with(['-', '^']))?)?;
        Some(Tree { repository: self, revision, id: resolve(&format!("{object}^{{tree}}"))? })
    }

    /// A path from the top, unless it is ignored, in a submodule, or outside.
    pub fn kept_path(&self, path: &Path) -> Option<String> {
        let (folder, rest) = nearest_folder(path);
        Self::around(folder).ok().filter(|own| own == self)?;
        let inside = text(&mut git(folder, &["rev-parse", "--show-prefix"])).ok()? + &slashed(rest);
        let inside = inside.trim_end_matches('/');
        let is_ignored =
            || output(&mut git(&self.0, &["check-ignore", "--quiet", "--", &format!("./{inside}")])).is_ok();
        (inside.is_empty() || !is_ignored()).then(|| inside.to_owned())
    }
}

impl Tree<'_> {
    /// The folder or archive at this path from the top; an empty pack if there is none.
    pub fn pack(&self, inside: &str, label: String) -> Result<Pack, DiffError> {
        let arguments = ["--literal-pathspecs", "ls-tree", "-r", "-l", "-z", &self.id, "--"];
        let listing = text(git(&self.repository.0, &arguments).args(Some(inside).filter(|it| !it.is_empty())))?;
        let prefix = if inside.is_empty() { String::new() } else { format!("{inside}/") };
        let all = || listing.split('\0').filter_map(Listed::parse);
        let is_mcmeta =
            |it: &Listed| it.path.strip_prefix(&prefix) == Some(MCMETA) && it.is_plain_file && it.size <= FILE_BYTES;
        let mcmeta = self.contents(&all().filter(is_mcmeta).collect::<Vec<_>>())?;
        let mcmeta = Pack::from_files("", mcmeta.into_iter().map(|bytes| (MCMETA.to_owned(), bytes))).read_mcmeta();
        let mut files = Vec::new();
        for listed in all() {
            let path = listed.path.strip_prefix(&prefix).unwrap_or("");
            let least = if listed.size > FILE_BYTES { Want::Always } else { Want::Perhaps };
            let is_wanted = path.is_empty() || wanted(path) >= least && mcmeta.layer(path).is_some();
            let may_be_a_folder = Path::new(path).extension().is_none()
                && path
                    .split('/')
                    .next()
                    .is_some_and(|top| top == "data" || mcmeta.overlays.iter().any(|it| it == top));
            if !listed.is_plain_file && (is_wanted || may_be_a_folder) {
                return Err(DiffError::Link { path: listed.path.to_owned(), revision: self.revision.to_owned() });
            }
            files.extend(is_wanted.then_some(Listed { path, ..listed }));
        }
        if files.len() > ENTRIES {
            return Err(PackError::TooManyFiles(label).into());
        }
        if let Some(huge) = files.iter().find(|file| file.size > FILE_BYTES && !file.path.is_empty()) {
            let source = std::io::Error::other(format!("it is over {} MiB at {}", FILE_BYTES >> 20, self.revision));
            return Err(PackError::Unreadable { path: format!("{label}/{}", huge.path), source }.into());
        }
        if files.iter().map(|file| file.size).sum::<u64>() > PACK_BYTES {
            return Err(PackError::TooLarge(label).into());
        }
        let mut contents = self.contents(&files)?;
        match files[..] {
            [Listed { path: "", .. }] => {
                Ok(Pack::from_archive(label, std::io::Cursor::new(contents.remove(0)), wanted)?)
            }
            _ => Ok(Pack::from_files(&label, files.iter().map(|file| file.path.to_owned()).zip(contents))),
        }
    }

    /// The files as they were committed. `git archive` would drop or rewrite some, by the repository's attributes.
    fn contents(&self, files: &[Listed]) -> Result<Vec<Vec<u8>>, GitError> {
        let mut ids = tempfile::tempfile()?;
        ids.write_all(files.iter().flat_map(|file| [file.id, "\n"]).collect::<String>().as_bytes())?;
        ids.rewind()?;
        let batch = output(git(&self.repository.0, &["cat-file", "--batch"]).stdin(ids))?;
        let mut rest = batch.as_slice();
        let mut next = |file: &Listed| {
            let heading = format!("{} blob {}\n", file.id, file.size);
            let (bytes, after) = rest.strip_prefix(heading.as_bytes())?.split_at_checked(file.size as usize)?;
            rest = after.get(1..)?;
            Some(bytes.to_vec())
        };
        files
            .iter()
            .map(|file| next(file).ok_or_else(|| GitError::Refused(format!("{} is missing", file.path))))
            .collect()
    }
}

impl<'l> Listed<'l> {
    fn parse(line: &'l str) -> Option<Self> {
        let (facts, path) = line.split_once('\t')?;
        let [mode, _, id, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        Some(Self { is_plain_file: mode.starts_with("100"), id, size: size.parse().unwrap_or(0), path })
    }
}
