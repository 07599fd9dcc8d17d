//! Reading files out of git's history. The working tree and the index are never touched.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use super::Disk;
use crate::diff::GitError;
use crate::source::limits::PACK_BYTES;
use crate::source::{FileKind, Files, Listing, Memory, Reader, slashed};

const MOST_LINKS: usize = 40;

/// A repository, by the top of its working tree.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Repository(PathBuf);

/// The disk as it would be with a revision checked out.
#[derive(Debug)]
pub(super) struct Revision {
    /// The real paths of the repository and of the current folder.
    top: PathBuf,
    here: PathBuf,
    /// By paths from the top. In place of its contents, each file has what `git ls-tree -l` says of it.
    listing: Memory,
    /// By real path.
    links: BTreeSet<PathBuf>,
    /// By real path. Their files are not in the listing.
    pub submodules: Vec<PathBuf>,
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

    /// The files of a tree.
    pub fn files(&self, tree: &str, name: &str) -> Result<Revision, GitError> {
        let (top, here) = (Disk.real_path(&self.0)?, Disk.real_path(Path::new("."))?);
        let (mut listing, mut links, mut submodules) = (Memory::default(), BTreeSet::new(), Vec::new());
        let lines = text(&mut git(&self.0, &["ls-tree", "-r", "-l", "-z", tree]))?;
        for (facts, path) in lines.split('\0').filter_map(|line| line.split_once('\t')) {
            links.extend(facts.starts_with("120").then(|| top.join(path)));
            if facts.starts_with("160") { submodules.push(top.join(path)) } else { listing = listing.with(path, facts) }
        }
        let cat_file = git(&self.0, &["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Revision { top, here, listing, links, submodules, cat_file: cat_file.into(), name: name.to_owned() })
    }

    /// Whether a path is neither ignored, nor in a submodule, nor outside.
    pub fn keeps(&self, path: &Path) -> bool {
        let (folder, rest) = nearest_folder(path);
        let is_ignored = || {
            let is_top = rest.as_os_str().is_empty() && Disk.is_same(folder, &self.0);
            !is_top
                && output(&mut git(folder, &["check-ignore", "--quiet", "--", &format!("./{}", slashed(rest))])).is_ok()
        };
        Self::around(folder).is_ok_and(|own| own == *self) && !is_ignored()
    }
}

impl Revision {
    /// Whether a path was committed.
    pub fn has(&self, path: &Path) -> bool {
        matches!(self.locate(path), Ok(Ok(inside)) if self.listing.kind(&inside).is_ok())
    }

    /// Follows the revision's own links, as those of the working tree may be new.
    fn follow(&self, mut real: PathBuf, path: &Path, links_left: &mut usize) -> io::Result<PathBuf> {
        for step in path.components() {
            match step {
                Component::CurDir => {}
                Component::ParentDir => _ = real.pop(),
                Component::Normal(name) if !real.starts_with(&self.top) => real = Disk.real_path(&real.join(name))?,
                Component::Normal(name) if self.links.contains(&real.join(name)) => {
                    let circle = || io::Error::other(format!("Its links go round in a circle at {}", self.name));
                    *links_left = links_left.checked_sub(1).ok_or_else(circle)?;
                    let link = real.strip_prefix(&self.top).unwrap_or(&real).join(name);
                    let target = io::read_to_string(self.contents(&link)?)?;
                    real = self.follow(real, Path::new(&target), links_left)?;
                }
                _ => real.push(step),
            }
        }
        Ok(real)
    }

    /// The path from the top to which a path leads, or else the real path outside the repository.
    fn locate(&self, path: &Path) -> io::Result<Result<PathBuf, PathBuf>> {
        let real = self.real_path(path)?;
        Ok(real.strip_prefix(&self.top).map(Path::to_owned).map_err(|_| real.clone()))
    }

    /// A file's id and size.
    fn blob(&self, inside: &Path) -> io::Result<(String, u64)> {
        match io::read_to_string(self.listing.open(inside)?)?.split_whitespace().collect::<Vec<_>>()[..] {
            [_, _, id, size] => Ok((id.to_owned(), size.parse().unwrap_or(0))),
            _ => Err(io::Error::other(format!("Git lists it in an unknown way at {}", self.name))),
        }
    }

    fn contents(&self, inside: &Path) -> io::Result<Box<dyn Reader>> {
        let (id, size) = self.blob(inside)?;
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
}

impl Files for Revision {
    fn kind(&self, path: &Path) -> io::Result<FileKind> {
        match self.locate(path)? {
            Ok(inside) if inside.as_os_str().is_empty() || self.listing.is_folder(&inside) => Ok(FileKind::Folder),
            Ok(inside) => Ok(FileKind::File(self.blob(&inside)?.1)),
            Err(outside) => Disk.kind(&outside),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Listing> {
        let with_kind = |name: std::ffi::OsString| (name.clone(), self.kind(&folder.join(name)));
        match self.locate(folder)? {
            Ok(inside) => Ok(self.listing.list(&inside)?.into_keys().map(with_kind).collect()),
            Err(outside) => Disk.list(&outside),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        self.locate(path)?.map_or_else(|outside| Disk.open(&outside), |inside| self.contents(&inside))
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let mut links_left = MOST_LINKS;
        self.follow(self.here.clone(), path, &mut links_left)
    }
}
