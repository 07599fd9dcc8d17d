//! A TOML file that can be pointed into.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::english::list;
use crate::source::limits::FILE_BYTES;
use crate::source::{FileError, Files};
use crate::suggest::{Help, did_you_mean};

/// A configuration, scenario or baseline, as it was read.
#[derive(Debug, Clone, Default)]
pub struct TomlFile {
    pub path: PathBuf,
    pub text: String,
}

/// A configuration, scenario or baseline that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(transparent)]
    Unreadable(#[from] FileError),
    #[error("{message}")]
    Mistake { message: String, help: Option<Help>, file: Box<TomlFile>, span: Range<usize> },
}

/// Help with a wrong name: the one that is nearest, or else all of them.
pub fn choices(wrong: &str, known: &[&str]) -> Option<Help> {
    let all = || (!known.is_empty()).then(|| format!("It can be {}.", list(known, "or")).into());
    did_you_mean(wrong, known.iter().copied()).or_else(all)
}

impl TomlFile {
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ConfigError> {
        Ok(Self { path: path.to_owned(), text: files.text(path, FILE_BYTES)? })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, ConfigError> {
        toml::from_str(&self.text).map_err(|error| {
            // serde says: unknown field `x`, expected one of `a`, `b`
            let mut quoted = error.message().split('`').skip(1).step_by(2);
            let wrong = quoted.next().filter(|_| error.message().starts_with("unknown"));
            let known: Vec<_> = quoted.collect();
            let (message, help) = match wrong {
                Some(wrong) => (format!("\"{wrong}\" is not a name that can stand here."), choices(wrong, &known)),
                None => (format!("This cannot be read: {}.", error.message().trim_end_matches('.')), None),
            };
            let span = error.span().unwrap_or_default();
            self.error(span.clone(), message, help.or_else(|| self.advice_on_typing(span.start)))
        })
    }

    /// Help with what a word processor or a Windows path does to the line at this offset.
    fn advice_on_typing(&self, offset: usize) -> Option<Help> {
        let (before, after) = self.text.split_at_checked(offset)?;
        if after.starts_with(['“', '”', '„', '‘', '’']) {
            return Some("Type a straight \" instead of this curly quote.".into());
        }
        if after.lines().next()?.contains('\u{a0}') {
            return Some("This line has a no-break space. Type a plain space instead.".into());
        }
        let in_quotes = before.rsplit(['"', '\n']).next()?;
        in_quotes.contains('\\').then(|| "Write the path with /, or put it in single quotes.".into())
    }

    /// Looks at `format` first, as a later one may have fields that would only be called unknown.
    pub fn parse_format<T: DeserializeOwned>(&self, known: u32) -> Result<T, ConfigError> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Spanned<u32>>,
        }
        match self.parse::<Header>()?.format.filter(|format| *format.get_ref() != known) {
            Some(format) => Err(self.error(
                format.span(),
                format!("This version of townstead reads only format {known} of this file."),
                Some("Install a newer townstead to read it.".into()),
            )),
            None => self.parse(),
        }
    }

    pub fn error(&self, span: Range<usize>, message: String, help: Option<Help>) -> ConfigError {
        ConfigError::Mistake { message, help, file: Box::new(self.clone()), span }
    }
}
