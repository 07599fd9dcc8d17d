//! What is wrong with one text, whether it is a part's own or a translation of one.

use std::ops::Range;

use super::Severity;
use crate::english::list;
use crate::suggest::did_you_mean;
use crate::text::{Placeholder, Selector, Template};

/// Something in a text that players would see wrongly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextProblem {
    pub kind: TextProblemKind,
    pub severity: Severity,
    /// Its bytes in the text.
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
    /// What to put in its place, if only one thing can have been meant.
    pub replacement: Option<String>,
}

/// The kinds of problem; each has a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextProblemKind {
    /// Braces that are no placeholder.
    Braces,
    /// `%s` and its like.
    Percent,
    Selector,
    /// A translation prints a slot that its English does not name.
    MissingSlot,
    /// A translation with no text.
    Blank,
}

impl TextProblem {
    fn warning(kind: TextProblemKind, range: Range<usize>, message: String, help: impl Into<String>) -> Self {
        Self { kind, severity: Severity::Warning, range, message, help: help.into(), replacement: None }
    }
}

/// What is wrong with a text by itself.
pub(super) fn text_problems(text: &Template) -> Vec<TextProblem> {
    let selectors = text.placeholders().iter().filter_map(|it| of_selector(text.source(), it, it.selector.as_ref()?));
    let braces = braces(text);
    // Once a brace is wrong, what looks like a selector may be only a piece of one.
    let is_readable = braces.is_none();
    braces.into_iter().chain(percent(text.source())).chain(selectors.filter(|_| is_readable)).collect()
}

/// What is wrong with a translation of a part. Without the `english`, the slots that it prints are not judged.
pub fn check_translation(english: Option<&Template>, translation: &str) -> Vec<TextProblem> {
    if translation.trim().is_empty() {
        let message = "this translation is blank, so players read nothing".to_owned();
        return vec![TextProblem::warning(
            TextProblemKind::Blank,
            0..0,
            message,
            "translate it, or delete the key to show the English",
        )];
    }
    let text = Template::parse(translation);
    let mut found = text_problems(&text);
    let Some(english) = english else { return found };
    let named: Vec<_> = english.placeholders().iter().map(|it| it.slot.as_str()).collect();
    let is_safe = |slot: &str| ["self", "other"].contains(&slot) || named.iter().any(|it| family(it) == family(slot));
    for Placeholder { range, slot, .. } in
        text.placeholders().iter().filter(|it| it.selector.is_none() && !is_safe(&it.slot))
    {
        let usable =
            || ["self", "other"].into_iter().chain(named.iter().copied().filter(|it| !["self", "other"].contains(it)));
        let help = did_you_mean(slot, usable()).unwrap_or_else(|| {
            format!(
                "slot names are not translated; this line can print {}",
                list(usable().map(|it| format!("{{{it}}}")), "and")
            )
        });
        let message = format!("{{{slot}}} may print as nothing: the English line does not name it");
        found.push(TextProblem::warning(TextProblemKind::MissingSlot, range.clone(), message, help));
    }
    found
}

/// One name for the slots that are always filled together.
fn family(slot: &str) -> &str {
    match slot.split_inclusive("_demonym").next() {
        _ if slot == "a_mob" => "mob",
        Some(trio) if ["", "_plural", "_adj"].contains(&&slot[trio.len()..]) => trio,
        _ => slot,
    }
}

/// The first braces that players would see.
fn braces(text: &Template) -> Option<TextProblem> {
    const BRACES: [char; 4] = ['{', '}', '｛', '｝'];
    let source = text.source();
    let error = |range, message, help: String| TextProblem {
        severity: Severity::Error,
        ..TextProblem::warning(TextProblemKind::Braces, range, message, help)
    };
    if let Some(outer) = text.placeholders().iter().find(|it| source[it.range.start + 1..it.range.end].contains('{')) {
        let message = "this selector ends at the first }, so players see the braces inside it".to_owned();
        return Some(error(
            outer.range.clone(),
            message,
            "a selector cannot hold a placeholder: put it outside".to_owned(),
        ));
    }
    let (start, literal) = text.literals().find_map(|it| Some((it.start + source[it.clone()].find(BRACES)?, it)))?;
    let rest = &source[start..literal.end];
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_' || BRACES.contains(&letter);
    let typed = match rest.split_inclusive(['}', '｝']).next().filter(|it| it.ends_with(['}', '｝'])) {
        Some(closed) => closed,
        None => rest.split(|letter| !is_name(letter)).next().unwrap_or(rest),
    };
    let name = typed.trim_matches(BRACES).trim().to_lowercase();
    let meant = format!("{{{name}}}");
    let is_slot = Template::parse(&meant)
        .placeholders()
        .first()
        .is_some_and(|it| it.selector.is_none() && it.range.len() == meant.len());
    let help = match is_slot {
        true => format!("write {meant}: lower case, no spaces, plain braces"),
        false => "a placeholder is {slot}, {slot/form} or {slot.fact:value=text|*=text}, with its names in lower case"
            .to_owned(),
    };
    let replacement = ["self", "other"].contains(&&*name).then_some(meant).filter(|_| typed.ends_with(['}', '｝']));
    Some(TextProblem {
        replacement,
        ..error(start..start + typed.len(), format!("players see {typed} as typed: it is no placeholder"), help)
    })
}

/// The first `%s`, `%d` or `%1$s`.
fn percent(source: &str) -> Option<TextProblem> {
    source.match_indices('%').find_map(|(start, _)| {
        let after = &source[start + 1..];
        let numbered = after.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('$');
        let rest = numbered.unwrap_or(after).strip_prefix(['s', 'd'])?;
        let range = start..source.len() - rest.len();
        let message = format!("players see {} as typed: the game does not fill it in here", &source[range.clone()]);
        let help = "name a slot in braces, such as {other} for the listener";
        (!rest.starts_with(|it: char| it.is_ascii_alphabetic()))
            .then(|| TextProblem::warning(TextProblemKind::Percent, range, message, help))
    })
}

fn of_selector(source: &str, placeholder: &Placeholder, Selector { fact, options }: &Selector) -> Option<TextProblem> {
    let (slot, range) = (placeholder.slot.as_str(), placeholder.range.clone());
    let found = |message: String, help: String| {
        Some(TextProblem::warning(TextProblemKind::Selector, range.clone(), message, help))
    };
    let values: &[&str] = match fact.as_str() {
        "gender" => &["m", "f", "n"],
        "number" => &["singular", "plural"],
        _ => {
            let help = did_you_mean(fact, ["gender", "number"])
                .unwrap_or("the facts are gender and, for biome, number".to_owned());
            return found(format!("this selector never chooses: there is no fact \"{fact}\""), help);
        }
    };
    let written = source[range.start..range.end - 1].split_once(':').map_or("", |(_, options)| options);
    if let Some(skipped) = written.split('|').find(|option| !option.contains('=')) {
        return found(
            format!("the game skips the option \"{skipped}\": it has no ="),
            "write each option as value=text".to_owned(),
        );
    }
    let has = |wanted: &str| options.iter().any(|(value, _)| value == wanted);
    let mut seen = Vec::new();
    for (value, _) in options {
        if value != "*" && !values.contains(&value.as_str()) {
            return found(
                format!("the option \"{value}\" is never chosen: no {fact} is that"),
                format!("it can be {} or *", values.join(", ")),
            );
        } else if seen.contains(&value) {
            return found(
                format!("the second option for \"{value}\" is never chosen"),
                "remove it, or change its value".to_owned(),
            );
        }
        seen.push(value);
    }
    let is_thing = ["biome", "mob", "a_mob", "home_demonym"].contains(&slot)
        || family(slot).ends_with("_demonym") && family(slot) != slot;
    if if fact == "gender" { is_thing } else { slot != "biome" } {
        let help = "people, self_demonym and other_demonym have a gender; only biome has a number".to_owned();
        return found(format!("this selector never chooses: {slot} has no {fact}"), help);
    }
    // One option that follows a word directly is an ending, which the other values are meant to go without.
    let is_ending = options.len() == 1 && source[..range.start].ends_with(char::is_alphabetic);
    let missing: Vec<_> = values.iter().filter(|value| !has(value)).collect();
    if has("*") || is_ending || missing.is_empty() {
        return None;
    }
    found(
        format!("this selector prints nothing when the {fact} is {}", list(missing, "or")),
        "end it with a fallback: |*=text".to_owned(),
    )
}
