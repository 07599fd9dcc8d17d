//! Commands that a reader can paste into a Unix shell, PowerShell or cmd.

use std::path::Path;

/// The packs of a command, with its base, mods, configuration and scenario, as the user gave them.
#[derive(Debug, Clone)]
pub struct Commands(pub Vec<String>);

impl Commands {
    /// The command that prints the dialogue with this seed.
    pub fn replay(&self, seed: &str) -> String {
        self.line(&["sample", "--replay", seed])
    }

    pub fn explain(&self, key: &str) -> String {
        self.line(&["explain", key])
    }

    pub fn check(&self) -> String {
        self.without_scenario().line(&["check"])
    }

    pub fn proofread(&self, flags: &[&str]) -> String {
        self.line(&[&["proofread"], flags].concat())
    }

    pub fn import(&self, sheet: &str) -> String {
        self.without_scenario().line(&["translate", "import", sheet])
    }

    fn without_scenario(&self) -> Self {
        let mut words = self.0.clone();
        if let Some(at) = words.iter().position(|word| word == "--scenario") {
            words.drain(at..at + 2);
        }
        Self(words)
    }

    fn line(&self, start: &[&str]) -> String {
        let words = start.iter().copied().chain(self.0.iter().map(String::as_str));
        words.fold("townstead".to_owned(), |line, word| format!("{line} {}", quoted(word)))
    }

    /// For a page, which is passed on and so must not show the user's folders.
    pub fn without_absolute_paths(&self) -> Self {
        let name = |word| Some(Path::new(word)).filter(|path| path.has_root())?.file_name()?.to_str();
        Self(self.0.iter().map(|word| name(word).unwrap_or(word).to_owned()).collect())
    }
}

/// All three shells know double quotes. What they would expand there needs single ones, which cmd lacks.
pub fn quoted(word: &str) -> String {
    let expanded = if cfg!(windows) { "$`“”„\"" } else { "$`“”„\"\\!" };
    if word.chars().all(|letter| letter.is_alphanumeric() || "-_./:".contains(letter)) {
        word.to_owned()
    } else if word.contains(|letter| expanded.contains(letter)) {
        single_quoted(word, cfg!(windows))
    } else {
        format!("\"{word}\"")
    }
}

/// PowerShell ends such a word at a curly quote too.
pub fn single_quoted(word: &str, is_for_powershell: bool) -> String {
    let escaped = word.chars().map(|letter| match letter {
        '\'' | '‘' | '’' | '‚' | '‛' if is_for_powershell => format!("{letter}{letter}"),
        '\'' => r"'\''".to_owned(),
        _ => letter.to_string(),
    });
    format!("'{}'", String::from_iter(escaped))
}
