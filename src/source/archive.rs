//! A pack that is a zip or a jar. Nothing is ever unpacked to disk.

use std::io::{Read, Seek, SeekFrom};

use zip::result::ZipResult;
use zip::{CompressionMethod, ZipArchive};

use super::limits::{ENTRIES, PACK_BYTES};
use super::pack::{is_kept_without_data, may_be_stray, read_limited};
use super::{FileRelevance, MCMETA, Mcmeta, Medium, Pack, PackError, Relevance, SourceFile};

/// What makes Java refuse a whole zip, even in an entry that the game would never read.
#[derive(Debug, thiserror::Error)]
pub enum Unopenable {
    #[error("{0} is locked with a password. Zip the pack again without one.")]
    Password(String),
    #[error(
        "{0} is compressed in a way that Java does not know. Zip the pack again, and choose Deflate as the method."
    )]
    Method(String),
    #[error(
        "The name {0} is not stored as UTF-8. Give that file a name of the letters a to z, and zip the pack again."
    )]
    Name(String),
}

impl Pack {
    /// Reads a zip or a jar.
    pub fn from_archive(label: String, reader: impl Read + Seek, wanted: Relevance) -> Result<Pack, PackError> {
        let bad_archive = |source| PackError::BadArchive { path: label.clone(), source };
        let mut archive = ZipArchive::new(reader).map_err(bad_archive)?;
        if archive.len() > ENTRIES {
            return Err(PackError::TooManyFiles(label));
        }
        let names: Vec<_> = (0..archive.len()).map(|index| entry_name(&archive, index)).collect();
        let mut mcmeta_in = |folder: &str| {
            let index = names.iter().position(|name| name.strip_prefix(folder) == Some(MCMETA))?;
            Some(Mcmeta::parse(&read_entry(&mut archive, index, MCMETA).0.text))
        };
        let top = mcmeta_in("");
        let nearest_data = names.iter().filter_map(|name| folder_holding_data(name)).min_by_key(|it| (it.len(), *it));
        let (lacks_data, lacks_mcmeta) = (nearest_data.is_none(), top.is_none());
        let (prefix, mcmeta) = match (nearest_data, top) {
            (Some(folder), top)
                if !folder.is_empty()
                    && top.as_ref().is_none_or(|it| it.layer(&format!("{folder}data/")).is_none()) =>
            {
                (folder, mcmeta_in(folder))
            }
            (_, top) => ("", top),
        };
        let (mcmeta, is_jar) = (mcmeta.unwrap_or_default(), label.to_lowercase().ends_with(".jar"));
        let least = if is_jar { FileRelevance::Always } else { FileRelevance::Perhaps };
        let is_wanted = |path: &&str| {
            !path.ends_with('/') && wanted(path) >= least && mcmeta.layer(path).is_some()
                || lacks_data && !is_jar && !path.starts_with("assets/") && may_be_stray(path)
        };
        let (mut files, mut bytes, mut has_backslashes) = (Vec::new(), 0, false);
        for (index, name) in names.iter().enumerate() {
            let Some(path) = name.strip_prefix(prefix).filter(is_wanted) else { continue };
            has_backslashes |= archive.name_for_index(index).and_then(Result::ok).is_some_and(|it| it.contains('\\'));
            let (file, unpacked) = read_entry(&mut archive, index, path);
            bytes += unpacked;
            if bytes > PACK_BYTES {
                return Err(PackError::TooLarge(label));
            }
            files.extend(Some(file).filter(|file| !lacks_data || is_kept_without_data(file, wanted)));
        }
        if lacks_data && lacks_mcmeta && files.iter().all(|file| file.path.starts_with("assets/")) {
            return Err(PackError::NoData(label));
        }
        if let Some(why) = why_unopenable(archive).map_err(bad_archive)? {
            return Err(PackError::Unopenable { path: label, why });
        }
        let extra_folder = prefix.strip_suffix('/').map(str::to_owned);
        Ok(Pack { extra_folder, has_backslashes, is_data_pack: !is_jar, ..Pack::new(label, Medium::Archive, files) })
    }
}

/// With the bytes that it took to unpack, whatever size it states and whether or not it is damaged.
fn read_entry(archive: &mut ZipArchive<impl Read + Seek>, index: usize, path: &str) -> (SourceFile, u64) {
    let (contents, unpacked) = match archive.by_index(index) {
        Ok(entry) => {
            let (stated_size, mut counted) = (entry.size(), entry.take(u64::MAX));
            (read_limited(Ok(&mut counted), stated_size), u64::MAX - counted.limit())
        }
        Err(error) => (Err(super::ReadError::Unreadable(error.to_string())), 0),
    };
    (SourceFile::new(path.to_owned(), contents), unpacked)
}

fn why_unopenable(archive: ZipArchive<impl Read + Seek>) -> ZipResult<Option<Unopenable>> {
    let (entries, mut reader) = (archive.metadata(), archive.into_inner());
    for index in 0..entries.len() {
        let entry = entries.entry(index)?;
        let name = || String::from_utf8_lossy(entry.name_raw()).into_owned();
        if entry.encrypted() {
            return Ok(Some(Unopenable::Password(name())));
        }
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&entry.compression()) {
            return Ok(Some(Unopenable::Method(name())));
        }
        if !entry.name_raw().is_ascii()
            && String::from_utf8(header_name(&mut reader, entry.central_header_start())?).is_err()
        {
            return Ok(Some(Unopenable::Name(name())));
        }
    }
    Ok(None)
}

/// The name in an entry's central header. The library prefers the one in an extra field, which Java never reads.
fn header_name(reader: &mut (impl Read + Seek), start: u64) -> std::io::Result<Vec<u8>> {
    let mut header = [0; 46];
    reader.seek(SeekFrom::Start(start))?;
    reader.read_exact(&mut header)?;
    let mut name = vec![0; u16::from_le_bytes([header[28], header[29]]).into()];
    reader.read_exact(&mut name).map(|()| name)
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
