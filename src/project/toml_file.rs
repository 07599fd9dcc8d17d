//! A TOML file that can be pointed into.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{Location, ProjectError};
use crate::source::limits::FILE_BYTES;
use crate::source::slashed;
use crate::suggest::did_you_mean;

/// A configuration, scenario or baseline, as it was read.
#[derive(Debug, Clone, Default)]
pub struct TomlFile {
    pub path: PathBuf,
    pub text: String,
}

/// A user's file as text, less any byte-order mark. `most_bytes` keeps a wrong path from filling the memory.
pub fn read_text(path: &Path, most_bytes: u64) -> Result<String, ProjectError> {
    let read = || {
        let mut bytes = Vec::new();
        if std::fs::File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
            return Err(std::io::Error::other(format!("it is over {} MiB", most_bytes >> 20)));
        }
        // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
            std::io::Error::new(
                std::io::ErrorKind::InvalidData,
                "it is not saved as UTF-8; save it again, and choose UTF-8 as the encoding",
            )
        })?;
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    };
    read().map_err(|source| ProjectError::Read { path: slashed(path), source })
}

impl TomlFile {
    pub(super) fn read(path: &Path) -> Result<Self, ProjectError> {
        Ok(Self { path: path.to_owned(), text: read_text(path, FILE_BYTES)? })
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, ProjectError> {
        toml::from_str(&self.text).map_err(|error| {
            // serde says: unknown field `x`, expected one of `a`, `b`
            let mut quoted = error.message().split('`').skip(1).step_by(2);
            let help = quoted
                .next()
                .filter(|_| error.message().starts_with("unknown"))
                .and_then(|wrong| did_you_mean(wrong, quoted));
            let span = error.span().unwrap_or_default();
            self.error(span.clone(), error.message().to_owned(), help.or_else(|| self.advice_on_typing(span.start)))
        })
    }

    /// Help with what a word processor or a Windows path does to the line at this offset.
    fn advice_on_typing(&self, offset: usize) -> Option<String> {
        let (before, after) = self.text.split_at_checked(offset)?;
        if after.starts_with(['“', '”', '„', '‘', '’']) {
            return Some("type a straight \" instead of this curly quote".to_owned());
        }
        if after.lines().next()?.contains('\u{a0}') {
            return Some("this line has a no-break space; type a plain space instead".to_owned());
        }
        let in_quotes = before.rsplit(['"', '\n']).next()?;
        in_quotes.contains('\\').then(|| "write a path with /, or put it in single quotes".to_owned())
    }

    /// Looks at `format` first, as a later one may have fields that would only be called unknown.
    pub(super) fn parse_format<T: DeserializeOwned>(&self, known: u32) -> Result<T, ProjectError> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Spanned<u32>>,
        }
        match self.parse::<Header>()?.format.filter(|format| *format.get_ref() != known) {
            Some(format) => Err(self.error(
                format.span(),
                format!("this release reads only format {known} of this file"),
                Some("a newer townstead may read it".to_owned()),
            )),
            None => self.parse(),
        }
    }

    pub(super) fn error(&self, span: Range<usize>, message: String, help: Option<String>) -> ProjectError {
        ProjectError::Toml {
            message,
            help,
            at: Box::new(Location { path: slashed(&self.path), text: self.text.clone(), span }),
        }
    }
}
