//! A pack that is a zip or a jar. Nothing is ever unpacked to disk.

use std::io::{Read, Seek};

use zip::ZipArchive;

use super::limits::{ENTRIES, FILE_BYTES, PACK_BYTES};
use super::pack::read_limited;
use super::{Medium, Pack, PackError, SourceFile, Want, Wanted};

pub(super) fn read(label: String, reader: impl Read + Seek, wanted: Wanted) -> Result<Pack, PackError> {
    let mut archive =
        ZipArchive::new(reader).map_err(|source| PackError::BadArchive { path: label.clone(), source })?;
    if archive.len() > ENTRIES {
        return Err(PackError::TooManyFiles(label));
    }
    let names: Vec<_> = (0..archive.len()).map(|index| entry_name(&archive, index)).collect();
    let Some(prefix) =
        names.iter().filter_map(|name| folder_holding_data(name)).min_by_key(|prefix| (prefix.len(), *prefix))
    else {
        return Err(PackError::NoData { path: label, inner: None });
    };
    let least = if label.to_lowercase().ends_with(".jar") { Want::Always } else { Want::Perhaps };
    let (mut files, mut bytes, mut has_backslashes) = (Vec::new(), 0, false);
    for (index, name) in names.iter().enumerate() {
        let Some(path) = name.strip_prefix(prefix).filter(|path| !path.ends_with('/') && wanted(path) >= least) else {
            continue;
        };
        has_backslashes |= archive.name_for_index(index).and_then(Result::ok).is_some_and(|it| it.contains('\\'));
        let entry = archive.by_index(index).map_err(std::io::Error::other);
        let stated_size = entry.as_ref().map_or(0, |entry| entry.size());
        let contents = read_limited(entry, stated_size);
        // An entry that lies about its size has cost a full read.
        bytes += contents.as_ref().map_or(if stated_size > FILE_BYTES { 0 } else { FILE_BYTES }, |it| it.len() as u64);
        if bytes > PACK_BYTES {
            return Err(PackError::TooLarge(label));
        }
        files.push(SourceFile::new(path.to_owned(), contents));
    }
    let extra_folder = prefix.strip_suffix('/').map(str::to_owned);
    Ok(Pack { extra_folder, has_backslashes, ..Pack::new(label, Medium::Archive, files) })
}

/// With `/` between its steps. Empty for a name that leaves the archive or is one of macOS's shadow copies.
fn entry_name(archive: &ZipArchive<impl Read + Seek>, index: usize) -> String {
    let name = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
    if name.split('/').any(|step| step == ".." || step == "__MACOSX") { String::new() } else { name }
}

/// What stands before `data/` in an entry's name, with its slash.
fn folder_holding_data(name: &str) -> Option<&str> {
    if name.starts_with("data/") { Some("") } else { name.find("/data/").map(|slash| &name[..=slash]) }
}
