//! Text for a terminal.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::{WordSeparator, WordSplitter, WrapAlgorithm};

use crate::english::count;

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NAME: Style = AnsiColor::Cyan.on_default();

/// Whether a terminal would obey a character, or reorder its neighbours, instead of showing it.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// A user's text on one line, with whatever a terminal would obey spelt out.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    text.chars()
        .map(|it| if is_unprintable(it) { it.escape_default().to_string() } else { it.into() })
        .collect::<String>()
        .into()
}

/// The same for text that may have several lines.
pub fn plain_lines(text: &str) -> String {
    text.lines().map(plain).collect::<Vec<_>>().join("\n")
}

/// Any text, made plain and then styled.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", plain(&text.to_string()))
}

/// A report under construction.
#[derive(Debug, Default)]
pub struct Page(String);

impl Page {
    /// Adds a line that is already safe, such as one made of [`styled`] pieces.
    pub fn raw(&mut self, line: impl AsRef<str>) {
        self.0.push_str(line.as_ref());
        self.0.push('\n');
    }

    /// Adds a line of any text.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.raw(plain(text.as_ref()));
    }

    /// Adds a paragraph after `start`. It breaks only at spaces, so that names can be copied.
    pub fn wrapped(&mut self, start: &str, text: &str) {
        let indent = " ".repeat(start.len());
        let options = textwrap::Options::new(100).initial_indent(start).subsequent_indent(&indent).break_words(false);
        let options = options.word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
        self.raw(textwrap::fill(&plain(text), options.wrap_algorithm(WrapAlgorithm::FirstFit)));
    }

    /// Adds a line in the background colour.
    pub fn aside(&mut self, text: impl Display) {
        self.raw(styled(FAINT, text));
    }

    /// Says how many of something `--top` left out, if any.
    pub fn left_out(&mut self, hidden: usize, noun: &str) {
        if hidden > 0 {
            self.aside(format!("  Raise --top to see {}.", count(hidden, noun)));
        }
    }

    /// Starts a section: a blank line, then a title with some words after it.
    pub fn heading(&mut self, title: impl Display, words: impl AsRef<str>) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.raw(format!("{} {}", styled(HEADING, title), plain(words.as_ref())).trim_end());
    }

    /// Adds an indented row: a figure, some words, and something to look it up by.
    pub fn row(&mut self, figure: impl Display, words: impl AsRef<str>, reference: impl AsRef<str>) {
        let reference =
            Some(reference.as_ref()).filter(|it| !it.is_empty()).map(|it| format!("  {}", styled(FAINT, it)));
        self.raw(format!(
            "{:>9}  {}{}",
            plain(&figure.to_string()),
            plain(words.as_ref()),
            reference.unwrap_or_default()
        ));
    }

    /// The text.
    pub fn finish(self) -> String {
        self.0
    }
}
