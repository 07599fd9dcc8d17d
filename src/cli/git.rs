//! Reading files out of git's history. The working tree and the index are never touched.

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use crate::diff::GitError;
use crate::source::limits::PACK_BYTES;
use crate::source::{FileKind, Files, Listing, Memory, Reader, slashed};

/// A repository, by the top of its working tree.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Repository(PathBuf);

/// A revision's files, by their paths from the top of the repository.
#[derive(Debug)]
pub(super) struct Revision {
    /// In place of its contents, each file has what `git ls-tree -l` says of it.
    listing: Memory,
    /// Gives files as they were committed. `git archive` would drop or rewrite some, by the repository's attributes.
    cat_file: Mutex<Child>,
    name: String,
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

    /// The id of a revision's tree, if there is a revision of this name.
    pub fn tree(&self, revision: &str) -> Option<String> {
        let resolve = |name: &str| text(&mut git(&self.0, &["rev-parse", "--verify", "--quiet", name])).ok();
        // No revision starts with a dash, and git would take one that did for an option.
        let object = resolve(Some(revision).filter(|name| !name.starts_with(['-', '^']))?)?;
        resolve(&format!("{object}^{{tree}}"))
    }

    /// The files of a tree that lie at or below a path from the top.
    pub fn files(&self, tree: &str, inside: &str, name: &str) -> Result<Revision, GitError> {
        let arguments = ["--literal-pathspecs", "ls-tree", "-r", "-l", "-z", tree, "--"];
        let lines = text(git(&self.0, &arguments).args(Some(inside).filter(|it| !it.is_empty())))?;
        let lines = lines.split('\0').filter_map(|line| line.split_once('\t'));
        let listing = lines.fold(Memory::default(), |listing, (facts, path)| listing.with(path, facts));
        let cat_file = git(&self.0, &["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Revision { listing, cat_file: cat_file.into(), name: name.to_owned() })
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

impl Revision {
    /// A file's id and size.
    fn blob(&self, path: &Path) -> io::Result<(String, u64)> {
        match io::read_to_string(self.listing.open(path)?)?.split_whitespace().collect::<Vec<_>>()[..] {
            [mode, _, id, size] if mode.starts_with("100") => Ok((id.to_owned(), size.parse().unwrap_or(0))),
            _ => Err(io::Error::other(format!(
                "It is a link or a submodule at {}. Check that revision out, and give its path instead",
                self.name
            ))),
        }
    }
}

impl Files for Revision {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        if self.listing.is_folder(path) { Ok(FileKind::Folder) } else { Ok(FileKind::File(self.blob(path)?.1)) }
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        Ok(self.listing.list(folder)?.into_keys().map(|name| (name.clone(), self.kind(&folder.join(name)))).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        let (id, size) = self.blob(path)?;
        if size > PACK_BYTES {
            return Err(io::Error::other(format!("It is over {} MiB at {}", PACK_BYTES >> 20, self.name)));
        }
        let missing = || io::Error::other("Git does not have its contents");
        let child = &mut *self.cat_file.lock().map_err(|_| missing())?;
        writeln!(child.stdin.as_mut().ok_or_else(missing)?, "{id}")?;
        let (mut answer, mut heading) = (BufReader::new(child.stdout.as_mut().ok_or_else(missing)?), String::new());
        answer.read_line(&mut heading)?;
        if heading != format!("{id} blob {size}\n") {
            return Err(missing());
        }
        // A line end follows the contents.
        let mut bytes = vec![0; size as usize + 1];
        answer.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.listing.real_path(path)
    }
}
