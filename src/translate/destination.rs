//! Which lang file a translation goes into.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Entry, Kind, Locale, TranslateError};
use crate::format::{DEFAULT_NAMESPACE, Family, Placement, id_namespace, is_valid_id};
use crate::project::Project;
use crate::source::{FileId, Medium, Sources, game_path};
use crate::text::{ENGLISH, MODS_LANG_NAMESPACE, UnseenLangFile, namespace_after};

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
    unseen: Option<UnseenLangFile>,
    /// Each given pack that is a folder, by its place.
    folders: BTreeMap<usize, Folder>,
    /// By pack, and by the namespace that the file must win over.
    new_paths: BTreeMap<(usize, Option<&'d str>), String>,
}

struct Folder {
    root: PathBuf,
    /// Its lang files for the locale that the game reads, the largest last.
    files: Vec<FileId>,
    /// What a new file is named after.
    namespace: String,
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
        let folders = sources.given().iter().enumerate().filter_map(|(pack, given)| {
            let Medium::Folder(root) = &given.medium else { return None };
            let read =
                sources.files_of(given).filter(|(_, it)| it.replaced_by.is_none() && locale.family_of(it).is_some());
            let mut files: Vec<_> = read.map(|(id, _)| id).collect();
            files.sort_by_key(|&id| sources.file(id).text.len());
            Some((pack, Folder { root: root.clone(), files, namespace: usual_namespace(project, pack, root) }))
        });
        let unseen = UnseenLangFile::of(sources, locale.code());
        Self { project, locale, unseen, folders: folders.collect(), new_paths: BTreeMap::new() }
    }

    /// The file whose text players read, if it can be written. Else one that wins over it, in the pack whose key it is
    /// or in the topmost folder.
    pub fn of(&mut self, entry: &Entry) -> Result<Destination, TranslateError> {
        let (sources, translations) = (&self.project.sources, &self.project.catalog.translations);
        let current = entry.translation(translations, self.locale.code()).map(|current| current.file);
        let holder = current.and_then(|file| translations.namespace(file));
        let rival = holder.max(self.unseen.filter(|mods| mods.has(entry.key)).map(|_| MODS_LANG_NAMESPACE));
        if let Some(found) = current.filter(|_| holder == rival).and_then(|file| Destination::existing(sources, file)) {
            return Ok(found);
        }
        let home = entry.file.filter(|_| current.is_none()).and_then(|file| pack_place(sources, file));
        let folder = home.and_then(|home| self.folders.get_key_value(&home)).or(self.folders.last_key_value());
        let (&pack, folder) = folder.ok_or(TranslateError::NowhereToWrite)?;
        let largest = |fits: &dyn Fn(Option<&str>) -> bool| {
            Destination::existing(sources, *folder.files.iter().rfind(|&&file| fits(translations.namespace(file)))?)
        };
        let may_be_in_assets = matches!(entry.kind, Kind::SetPiece(..))
            && current.is_none()
            && translations.get(ENGLISH, entry.key).is_none();
        let in_assets = largest(&|namespace| may_be_in_assets && namespace.is_none());
        Ok(in_assets.or_else(|| largest(&|namespace| namespace > rival)).unwrap_or_else(|| {
            let path = self.new_paths.entry((pack, rival));
            let path = path.or_insert_with(|| new_path(sources, &folder.namespace, rival, self.locale)).clone();
            Destination { pack, root: folder.root.clone(), on_disk: folder.root.join(&path), path, existing: None }
        }))
    }
}

/// A new file must not take the path of another pack's file, which it would hide whole.
fn new_path(sources: &Sources, usual: &str, rival: Option<&str>, locale: &Locale) -> String {
    let mut namespace = namespace_after(usual, rival.unwrap_or_default());
    loop {
        let path = format!("data/{namespace}/lang/{}.json", locale.code());
        // Case is ignored as it is on Windows, where `de_DE.json` would be overwritten.
        if sources.files().all(|(_, file)| !game_path(&file.path).eq_ignore_ascii_case(&path)) {
            return path;
        }
        namespace.push_str("_lang");
    }
}

/// That of the pack's other lang files, else its busiest. The mod's are avoided, as its files may be out of sight.
fn usual_namespace(Project { sources, settings, .. }: &Project, pack: usize, root: &std::path::Path) -> String {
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
    (busiest.map(|(namespace, _)| namespace))
        .or_else(|| folder_name().filter(|name| is_valid_id(&format!("{name}:lang")) && !is_the_mods(name)))
        .unwrap_or_else(|| "translations".to_owned())
}
