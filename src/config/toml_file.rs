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

pub(super) const BACKSLASH: (&str, &str) =
    ("A \\ has a special meaning between double quotes.", "Write the path with /, or put it in single quotes.");

/// Words from the parser's messages, with what is wrong and what to type.
const SLIPS: [(&[&str], (&str, &str)); 11] = [
    (&["escaped value", "value digits", "hexadecimal value"], BACKSLASH),
    (
        &["basic string", "invalid literal string"],
        ("The closing quote is missing.", "End the text with the quote that it starts with, on the same line."),
    ),
    (
        &["must be quoted", "opening quote", "invalid boolean"],
        (
            "This value cannot be read.",
            "Put a text in quotes, like \"mypack\". Without quotes, write a number like 0.9, or true or false.",
        ),
    ),
    (
        &["duplicate key"],
        ("This name is written twice.", "Keep only one. If it is a [heading], put all its lines under the first."),
    ),
    (&["missing comma"], ("A comma or a quote is missing in this list.", "Write a list like [\"one\", \"two\"].")),
    (&["unclosed array", "unclosed table"], ("A closing bracket is missing.", "Add a ] for each [.")),
    (
        &["key with no value"],
        ("This line has no = after its name.", "Write a setting as name = \"value\". Start a comment with #."),
    ),
    (
        &["unquoted key"],
        ("This name needs quotes.", "Put quotes around a name that has a colon or a slash, like \"mypack:hello\"."),
    ),
    (&["expected a sequence"], ("A list belongs here.", "Put [ ] around it, even if it has only one item.")),
    (&["expected a boolean"], ("Only true or false can stand here.", "Write true or false, without quotes.")),
    (
        &["expected u64", "expected u32", "expected f64", "expected usize"],
        (
            "This is not a number that can stand here.",
            "Write it without quotes. A count must be a whole number, and not negative.",
        ),
    ),
];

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
            let span = error.span().unwrap_or_default();
            let (message, help) = match (wrong, self.plain_words(error.message(), span.start)) {
                (Some(wrong), _) => (format!("\"{wrong}\" is not a name that can stand here."), choices(wrong, &known)),
                (_, Some((message, help))) => (message.to_owned(), Some(help.into())),
                _ => (format!("This cannot be read: {}.", error.message().trim_end_matches('.')), None),
            };
            self.error(span, message, help)
        })
    }

    /// What is wrong at an offset and what to type, if the parser's message is about a common slip.
    fn plain_words(&self, message: &str, offset: usize) -> Option<(&'static str, &'static str)> {
        let after = self.text.get(offset..)?;
        if after.starts_with(['“', '”', '„', '‘', '’']) {
            return Some(("This is a curly quote.", "Type a straight \" instead."));
        }
        if after.split(['\n', '#']).next().is_some_and(|line| line.contains('\u{a0}')) {
            return Some(("This line has a no-break space.", "Type a plain space instead."));
        }
        SLIPS.iter().find(|(signs, _)| signs.iter().any(|sign| message.contains(sign))).map(|slip| slip.1)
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
