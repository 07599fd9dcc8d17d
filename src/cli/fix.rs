//! `townstead check --fix` and `--diff`.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::{CliError, Disk, Outcome, output, write};
use crate::english::count;
use crate::lint::Fingerprints;
use crate::project::{Base, FileEdit, Project};
use crate::report::check::patch;
use crate::report::terminal::plain;
use crate::source::{Files, slashed};

/// Writes the fixes, and says whether each file that has some could be written.
pub(super) fn apply(project: Project, known: &Fingerprints) -> Result<bool, CliError> {
    let mut is_all_written = true;
    let edits = find(project, known, |path| {
        let refusal = write::require_writable(path).err().map(|error| output::tell(CliError::from(error).render()));
        is_all_written &= refusal.is_none();
        refusal.is_none()
    })?;
    write::edits(&edits)?;
    edits.iter().for_each(|edit| output::tell(format!("Fixed {}", plain(&shown(&edit.path)))));
    Ok(is_all_written)
}

/// Prints the fixes as a patch.
pub(super) fn preview(project: Project, known: &Fingerprints) -> Result<Outcome, CliError> {
    let edits = find(project, known, |_| true)?;
    print_patch(&edits)?;
    output::tell(format!("--fix would change {}.", count(edits.len(), "file")));
    Ok(Outcome::of(edits.is_empty()))
}

pub(super) fn print_patch(edits: &[FileEdit]) -> Result<(), CliError> {
    let for_reading = output::is_read_by_a_person();
    // Git takes only a path from the current folder down, with no link in it.
    let here = Disk.real_path(Path::new(".")).unwrap_or_default();
    let from_here = |path: &Path| Some(Disk.real_path(path).ok()?.strip_prefix(&here).ok()?.to_owned());
    let patches =
        edits.iter().map(|it| patch(it, &shown(from_here(&it.path).as_ref().unwrap_or(&it.path)), for_reading));
    let patches: String = patches.collect();
    if for_reading { output::print(patches) } else { output::print_exactly(&patches) }
}

/// A path without its `./`.
pub(super) fn shown(path: &Path) -> String {
    slashed(path.strip_prefix(".").unwrap_or(path))
}

fn find(
    project: Project,
    known: &Fingerprints,
    mut may_write: impl FnMut(&Path) -> bool,
) -> Result<Vec<FileEdit>, CliError> {
    let settings = &project.settings.clone();
    let base = if let Base::Path(base) = &settings.base { Disk.real_path(base).ok() } else { None };
    // Links can give one file several names, of which the first counts, or lead into a base in the pack's folder.
    let mut names = FxHashMap::default();
    let mut may_edit = |edit: &FileEdit| {
        let real = write::inside_pack(&edit.path, &edit.pack).ok();
        let name = names.entry(real.clone().unwrap_or_else(|| edit.path.clone())).or_insert_with(|| {
            let Some(real) = real else {
                let path = shown(&edit.path);
                output::tell(format!("{} is a link to a file outside the pack, so it is not fixed.", plain(&path)));
                return None;
            };
            (base.as_ref().is_none_or(|base| !real.starts_with(base)) && may_write(&edit.path))
                .then(|| edit.path.clone())
        });
        name.as_ref() == Some(&edit.path)
    };
    let fixed = project.fix_and_restack(known, &mut may_edit)?;
    fixed.left_to_correct().into_iter().for_each(output::tell);
    Ok(fixed.edits)
}
