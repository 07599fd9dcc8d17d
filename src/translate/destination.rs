//! Which lang file a translation goes into.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Entry, Kind, Locale, TranslateError};
use crate::format::{DEFAULT_NAMESPACE, Family, Placement, id_namespace, is_valid_id};
use crate::project::Project;
use crate::source::{FileId, Medium, Sources};

/// A lang file in a folder of the user's. It may not exist yet.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Destination {
    /// Its pack's place among the given ones.
    pub pack: usize,
    /// That pack's folder.
    pub root: PathBuf,
    /// Its path inside the pack.
    pub path: String,
    pub on_disk: PathBuf,
    pub existing: Option<FileId>,
}

/// The choice of file for one locale.
pub(super) struct Destinations<'d> {
    project: &'d Project,
    locale: &'d Locale,
    /// For each given pack that is a folder: where a new key goes, and where a new set piece's.
    usual: BTreeMap<usize, [Destination; 2]>,
}

fn pack_place(sources: &Sources, file: FileId) -> Option<usize> {
    let pack = sources.pack_of(file)?;
    sources.given().iter().position(|given| std::ptr::eq(given, pack))
}

impl Destination {
    fn existing(sources: &Sources, file: FileId) -> Option<Self> {
        let (pack, on_disk) = (pack_place(sources, file)?, sources.writable_path(file)?);
        let Medium::Folder(root) = &sources.pack_of(file)?.medium else { return None };
        Some(Self { pack, root: root.clone(), path: sources.file(file).path.clone(), on_disk, existing: Some(file) })
    }
}

impl<'d> Destinations<'d> {
    pub fn new(project: &'d Project, locale: &'d Locale) -> Self {
        let sources = &project.sources;
        let usual = sources.given().iter().enumerate().filter_map(|(pack, given)| {
            let Medium::Folder(root) = &given.medium else { return None };
            let largest = |family| {
                let files = sources.files().filter(|(id, file)| {
                    file.replaced_by.is_none()
                        && locale.family_of(file) == Some(family)
                        && pack_place(sources, *id) == Some(pack)
                });
                Destination::existing(sources, files.max_by_key(|(_, file)| file.text.len())?.0)
            };
            let in_data = largest(Family::Lang).unwrap_or_else(|| {
                let path = new_path(project, pack, root, locale);
                Destination { pack, root: root.clone(), on_disk: root.join(&path), path, existing: None }
            });
            Some((pack, [in_data.clone(), largest(Family::AssetLang).unwrap_or(in_data)]))
        });
        Self { project, locale, usual: usual.collect() }
    }

    /// The file that has the key; else that of the pack whose key it is; else that of the topmost folder.
    pub fn of(&self, entry: &Entry) -> Result<Destination, TranslateError> {
        let sources = &self.project.sources;
        let current = entry.translation(&self.project.catalog.translations, self.locale.code());
        if let Some(found) = current.and_then(|current| Destination::existing(sources, current.file)) {
            return Ok(found);
        }
        // To win over an archive's or the base's translation, it must lie on top.
        let home = entry.origin.as_ref().filter(|_| current.is_none()).and_then(|it| pack_place(sources, it.file));
        let usual = home.and_then(|home| self.usual.get(&home)).or(self.usual.values().next_back());
        let is_new_set_piece = current.is_none() && matches!(entry.kind, Kind::SetPiece(..));
        usual.map(|usual| usual[usize::from(is_new_set_piece)].clone()).ok_or(TranslateError::NowhereToWrite)
    }
}

/// A new file goes beside the pack's other lang files, else into its busiest namespace. It must not take the path of
/// another pack's file, which it would hide whole; the mod's namespaces are avoided, as its files may be out of sight.
fn new_path(
    Project { sources, settings, .. }: &Project,
    pack: usize,
    root: &std::path::Path,
    locale: &Locale,
) -> String {
    let mut uses = BTreeMap::<String, (usize, usize)>::new();
    for (_, file) in sources.files().filter(|(id, _)| pack_place(sources, *id) == Some(pack)) {
        if let Placement::File(family, id) = Placement::of(&file.path) {
            let (lang_files, files) = uses.entry(id_namespace(&id).to_owned()).or_default();
            (*lang_files, *files) = (*lang_files + usize::from(family == Family::Lang), *files + 1);
        }
    }
    let is_the_mods = |namespace: &str| sources.base().is_some() && namespace.starts_with(DEFAULT_NAMESPACE);
    let busiest = uses.into_iter().filter(|(namespace, _)| !is_the_mods(namespace)).max_by_key(|(_, uses)| *uses);
    let folder_name =
        || Some(settings.files.real_path(root).ok()?.file_name()?.to_str()?.to_lowercase().replace(' ', "_"));
    let mut namespace = (busiest.map(|(namespace, _)| namespace))
        .or_else(|| folder_name().filter(|name| is_valid_id(&format!("{name}:lang")) && !is_the_mods(name)))
        .unwrap_or_else(|| "translations".to_owned());
    loop {
        let path = format!("data/{namespace}/lang/{}.json", locale.code());
        // Case is ignored as it is on Windows, where `de_DE.json` would be overwritten.
        if sources.files().all(|(_, file)| !file.path.eq_ignore_ascii_case(&path)) {
            return path;
        }
        namespace.push_str("_lang");
    }
}
