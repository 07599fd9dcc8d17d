//! Applying the findings' fixes until none is left.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Analysis, Base, Project, ProjectError, Settings, write_atomically};
use crate::format::{Family, Placement};
use crate::lint::{Edit, Fix};
use crate::source::{FileId, Medium, SourceFile, parse};

/// One mend can bring the next finding to light; no real chain of them is this long.
const MOST_ROUNDS: usize = 12;

/// A file with its fixes applied, not yet written.
#[derive(Debug)]
pub struct Mended {
    path: PathBuf,
    /// Its path for the user.
    pub shown: String,
    /// All that is on disk, with any byte-order mark.
    pub before: String,
    /// All that is to be.
    pub after: String,
}

impl Mended {
    /// Every file that a fix would change, in order of path. Nothing is written.
    pub fn find(settings: &Settings) -> Result<Vec<Self>, ProjectError> {
        let mut mended = BTreeMap::<PathBuf, Self>::new();
        for _ in 0..MOST_ROUNDS {
            let mut packs = Project::read_packs(&settings.packs)?;
            for pack in &mut packs {
                let Medium::Folder(root) = &pack.medium else { continue };
                for file in &mut pack.files {
                    if let Some(so_far) = mended.get(&root.join(&file.path)) {
                        *file = SourceFile::loose(file.path.clone(), &so_far.after);
                    }
                }
            }
            let round = Project::of(settings, packs)?.analyse(Self::one_round);
            if round.is_empty() {
                break;
            }
            for file in round {
                let before = mended.remove(&file.path).map_or(file.before, |earlier| earlier.before);
                mended.insert(file.path.clone(), Self { before, ..file });
            }
        }
        Ok(mended.into_values().collect())
    }

    fn one_round(analysis: &Analysis) -> Vec<Self> {
        let sources = &analysis.project.sources;
        let mut fixes = BTreeMap::<FileId, Vec<&Fix>>::new();
        for diagnostic in &analysis.findings.diagnostics {
            diagnostic.fix.iter().for_each(|fix| fixes.entry(diagnostic.place.file).or_default().push(fix));
        }
        let base = if let Base::Path(base) = &analysis.project.settings.base { base.canonicalize().ok() } else { None };
        // A link can lead from a pack into the base.
        let is_in_base =
            |path: &PathBuf| base.as_ref().is_some_and(|base| path.canonicalize().is_ok_and(|it| it.starts_with(base)));
        let mended = fixes.into_iter().filter_map(|(id, fixes)| {
            let file = sources.file(id);
            let path = sources.writable_path(id).filter(|path| file.damage.is_none() && !is_in_base(path))?;
            let text = Some(Edit::apply(&file.text, disjoint(&fixes))).filter(|text| gets_further(file, text))?;
            let mark = if file.has_byte_order_mark { "\u{feff}" } else { "" };
            let [before, after] = [&file.text, &text].map(|text| [mark, text].concat());
            Some(Self { path, shown: sources.display_path(id), before, after })
        });
        mended.collect()
    }

    /// Writes it, unless someone has saved the file since it was read.
    pub fn write(&self) -> Result<(), ProjectError> {
        match std::fs::read(&self.path) {
            Ok(now) if now == self.before.as_bytes() => write_atomically(&self.path, self.after.as_bytes()),
            Ok(now) if now == self.after.as_bytes() => Ok(()),
            changed => Err(ProjectError::Write {
                path: self.shown.clone(),
                source: changed.err().unwrap_or_else(|| std::io::Error::other("it was changed meanwhile")),
            }),
        }
    }
}

/// The edits, in order, of each fix that keeps clear of those before it. The others get their turn in the next round.
fn disjoint<'f>(fixes: &[&'f Fix]) -> impl Iterator<Item = &'f Edit> {
    let mut taken = BTreeMap::<(usize, usize), &Edit>::new();
    for fix in fixes {
        let is_clear = |edit: &Edit| {
            let nearest = taken.range(..=(edit.span.end, usize::MAX)).next_back();
            nearest.is_none_or(|(_, other)| other.span.end < edit.span.start)
        };
        if fix.edits.iter().all(is_clear) {
            taken.extend(fix.edits.iter().map(|edit| ((edit.span.start, edit.span.end), edit)));
        }
    }
    taken.into_values()
}

/// Whether the new text is JSON or, if the old one was not, leaves less of the file unread.
fn gets_further(file: &SourceFile, text: &str) -> bool {
    let family = if let Placement::File(family, _) = Placement::of(&file.path) { family } else { Family::Lang };
    let unread = |text: &str| parse(text, family.dialect()).err().map(|error| text.len() - error.span.start);
    let left = unread(text);
    text != file.text && (left.is_none() || left < unread(&file.text))
}
