//! Finding the name that a wrong one was meant to be.

/// Advice on a mistake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Help {
    pub text: String,
    /// What its "did you mean" offers, for an editor to put in.
    pub suggestion: Option<Box<Suggestion>>,
}

/// A name to write in place of another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    /// As it stands at the mistake's place. `None` for the name of the file.
    pub wrong: Option<String>,
    pub meant: String,
}

impl Help {
    /// Some words that offer a name.
    pub fn offering(text: String, wrong: Option<&str>, meant: &str) -> Self {
        let suggestion = Suggestion { wrong: wrong.map(str::to_owned), meant: meant.to_owned() };
        Self { text, suggestion: Some(suggestion.into()) }
    }
}

impl From<String> for Help {
    fn from(text: String) -> Self {
        Self { text, suggestion: None }
    }
}

impl From<&str> for Help {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl std::ops::Deref for Help {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// The known name that a wrong one most likely stands for.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = wrong.to_lowercase();
    let wrong_path = without_namespace(&lower);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let (path, length) = (without_namespace(&name), wrong_path.chars().count());
        let allowed = (length / 3).clamp(1, 3);
        let is_stem = length.min(path.len()) >= 4 && (path.starts_with(wrong_path) || wrong_path.starts_with(path));
        let typos =
            (path.len().abs_diff(wrong_path.len()) <= allowed).then(|| strsim::damerau_levenshtein(wrong_path, path));
        let near = typos.filter(|&typos| typos <= allowed && typos < length).or(is_stem.then_some(allowed + 1))?;
        Some((near, strsim::damerau_levenshtein(&lower, &name)))
    };
    known
        .into_iter()
        .filter(|&name| name != wrong)
        .filter_map(|name| Some((distance(name)?, name)))
        .min()
        .map(|found| found.1)
}

/// Whether two names differ by one letter, or by two that changed places.
pub fn is_typo(typed: &str, meant: &str) -> bool {
    typed.len().abs_diff(meant.len()) <= 1 && strsim::damerau_levenshtein(typed, meant) == 1
}

/// A name, and the name without each of its letters. Two names one typo apart share one of these, so they can be found
/// without comparing every pair. Nothing for a name too long to be typed.
pub fn shortenings(name: &str) -> impl Iterator<Item = String> {
    const LONGEST: usize = 100;
    let without = name.char_indices().map(|(at, letter)| [&name[..at], &name[at + letter.len_utf8()..]].concat());
    without.chain([name.to_owned()]).take(if name.len() > LONGEST { 0 } else { usize::MAX })
}

/// The known name with the fewest differences from a wrong one, however many those are.
pub fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known.into_iter().min_by_key(|name| (strsim::damerau_levenshtein(wrong, name), *name))
}

/// The sentence that offers a name.
pub fn suggestion<'w>(wrong: impl Into<Option<&'w str>>, meant: &str) -> Help {
    Help::offering(format!("Did you mean \"{meant}\"?"), wrong.into(), meant)
}

/// "Did you mean ...?", if a known name is near.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Help> {
    nearest(wrong, known).map(|meant| suggestion(wrong, meant))
}

/// A sentence that offers the nearest known name, or else all of them.
pub fn nearest_or_all(wrong: &str, known: &[&str]) -> String {
    did_you_mean(wrong, known.iter().copied()).map_or_else(|| format!("Use one of {}.", known.join(", ")), |it| it.text)
}

fn without_namespace(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, path)| path)
}
