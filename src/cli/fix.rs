//! `townstead check --fix` and `--diff`.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::{CliError, Outcome, output, write};
use crate::lint::Fingerprints;
use crate::lint::words::count;
use crate::project::{Base, FileEdit, Project};
use crate::report::check::patch;
use crate::report::terminal::plain;
use crate::source::slashed;

/// Writes the fixes, and says whether each file that has some could be written.
pub(super) fn apply(project: Project, known: &Fingerprints) -> Result<bool, CliError> {
    let mut is_all_written = true;
    let edits = find(project, known, |path| {
        let refusal = write::require_writable(path).err().map(|error| output::tell(CliError::from(error).render()));
        is_all_written &= refusal.is_none();
        refusal.is_none()
    });
    write::edits(&edits)?;
    edits.iter().for_each(|edit| output::tell(format!("Fixed {}", plain(&shown(&edit.path)))));
    Ok(is_all_written)
}

/// Prints the fixes as a patch.
pub(super) fn preview(project: Project, known: &Fingerprints) -> Result<Outcome, CliError> {
    let (edits, for_reading) = (find(project, known, |_| true), output::is_read_by_a_person());
    // Git takes only a path from the current folder down, with no link in it.
    let from_here = |path: &Path| -> Option<PathBuf> {
        Some(write::real_path(path).ok()?.strip_prefix(Path::new(".").canonicalize().ok()?).ok()?.to_owned())
    };
    let patches =
        edits.iter().map(|it| patch(it, &shown(from_here(&it.path).as_ref().unwrap_or(&it.path)), for_reading));
    let patches: String = patches.collect();
    if for_reading { output::print(patches) } else { output::print_exactly(&patches) }?;
    output::tell(format!("--fix would change {}.", count(edits.len(), "file")));
    Ok(Outcome::of(edits.is_empty()))
}

fn shown(path: &Path) -> String {
    slashed(path.strip_prefix(".").unwrap_or(path))
}

fn find(project: Project, known: &Fingerprints, mut may_write: impl FnMut(&Path) -> bool) -> Vec<FileEdit> {
    let base = if let Base::Path(base) = &project.settings.base { base.canonicalize().ok() } else { None };
    // Links can give one file several names, or lead into a base that lies in the pack's folder.
    let mut taken = FxHashSet::default();
    let fixed = project.fix(known, |edit| match write::inside_pack(&edit.path, &edit.pack) {
        Ok(real) => {
            base.as_ref().is_none_or(|base| !real.starts_with(base)) && taken.insert(real) && may_write(&edit.path)
        }
        Err(_) => {
            output::tell(format!(
                "{} is a link to a file outside the pack, so it is not fixed.",
                plain(&shown(&edit.path))
            ));
            false
        }
    });
    if fixed.harmful > 0 {
        output::tell(format!(
            "You must correct {} by hand. The usual fix would write a key twice, or stop a line from being said.",
            count(fixed.harmful, "finding")
        ));
    }
    fixed.edits
}
