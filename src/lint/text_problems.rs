//! What is wrong with one text, whether it is a part's own, a translation of one, or a set piece's.

use std::ops::Range;

use indexmap::IndexSet;

use super::Severity;
use crate::english::list;
use crate::suggest::{Help, did_you_mean};
use crate::text::{Placeholder, Selector, Template};

const TRANSLATE_OR_DELETE: &str = "Translate it, or delete the key to show the English.";

/// Something in a text that players would see wrongly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextProblem {
    pub kind: TextProblemKind,
    pub severity: Severity,
    /// Its bytes in the text.
    pub range: Range<usize>,
    pub message: String,
    pub help: Help,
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
    /// Anything in a set piece that looks as if the game would fill it in.
    Unfilled,
}

impl TextProblemKind {
    fn at(self, range: Range<usize>, message: impl Into<String>, help: impl Into<Help>) -> TextProblem {
        let severity = if self == Self::Braces { Severity::Error } else { Severity::Warning };
        TextProblem { kind: self, severity, range, message: message.into(), help: help.into(), replacement: None }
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
        let message = "Players read nothing here, because this translation is blank.";
        return vec![TextProblemKind::Blank.at(0..0, message, TRANSLATE_OR_DELETE)];
    }
    let text = Template::parse(translation);
    let mut found = text_problems(&text);
    let Some(english) = english else { return found };
    let named: Vec<_> = english.placeholders().iter().map(|it| it.slot.as_str()).collect();
    let is_safe = |slot: &str| ["self", "other"].contains(&slot) || named.iter().any(|it| family(it) == family(slot));
    let unsafe_slots = text.placeholders().iter().filter(|it| it.selector.is_none() && !is_safe(&it.slot));
    for Placeholder { range, slot, .. } in unsafe_slots {
        let usable = IndexSet::<_>::from_iter(["self", "other"].into_iter().chain(named.iter().copied()));
        let all = list(usable.iter().map(|it| format!("{{{it}}}")), "and");
        let help = did_you_mean(slot, usable)
            .unwrap_or(format!("Do not translate the names in braces. This line can use {all}.").into());
        let message = format!("Players may see a gap in place of {{{slot}}}. The English line does not use that slot.");
        found.push(TextProblemKind::MissingSlot.at(range.clone(), message, help));
    }
    found
}

/// What is wrong with the text of a set piece, in any language. The game prints it exactly as it is written.
pub(super) fn set_piece_problem(source: &str, is_english: bool) -> Option<TextProblem> {
    if source.trim().is_empty() {
        let message = "Players read nothing here, because the text of this set piece is blank.";
        let help = if is_english { "Write the line, or remove its key from the turn." } else { TRANSLATE_OR_DELETE };
        return Some(TextProblemKind::Blank.at(0..0, message, help));
    }
    let text = Template::parse(source);
    let placeholder = text.placeholders().first();
    let others = braces(&text).into_iter().chain(percent(source)).map(|problem| problem.range);
    let range = placeholder.map(|it| it.range.clone()).into_iter().chain(others).min_by_key(|range| range.start)?;
    let typed = &source[range.clone()];
    let message = format!("Players see {typed} just as you typed it. The game fills in nothing in a set piece.");
    let help = match placeholder.filter(|it| it.range == range) {
        Some(Placeholder { selector: Some(_), .. }) => "Choose words that fit every villager, and remove the selector.",
        _ if is_english => {
            "Write the line without it. Only a line in a pool, under dialogue_line/, can have a placeholder."
        }
        _ => "Translate the line without it.",
    };
    Some(TextProblemKind::Unfilled.at(range, message, help))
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

    if let Some(outer) = text.placeholders().iter().find(|it| source[it.range.start + 1..it.range.end].contains('{')) {
        let message = "Players see the braces inside this selector, because a selector ends at its first }.";
        let help = "Move the inner placeholder out of the selector.";
        return Some(TextProblemKind::Braces.at(outer.range.clone(), message, help));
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
    let is_whole = |it: &Placeholder| it.selector.is_none() && it.range.len() == meant.len();
    let help = match Template::parse(&meant).placeholders().first().is_some_and(is_whole) {
        true => format!("Write {meant}, in lower case, with plain braces and no spaces."),
        false => "Write a placeholder like {other}, or a selector like {other.gender:f=her|*=their}.".to_owned(),
    };
    let replacement = ["self", "other"].contains(&&*name).then_some(meant).filter(|_| typed.ends_with(['}', '｝']));
    let message = format!("Players see {typed} just as you typed it, because it is not a placeholder.");
    Some(TextProblem { replacement, ..TextProblemKind::Braces.at(start..start + typed.len(), message, help) })
}

/// The first `%s`, `%d` or `%1$s`.
fn percent(source: &str) -> Option<TextProblem> {
    source.match_indices('%').find_map(|(start, _)| {
        let after = &source[start + 1..];
        let numbered = after.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('$');
        let rest = numbered.unwrap_or(after).strip_prefix(['s', 'd'])?;
        let range = start..source.len() - rest.len();
        let typed = &source[range.clone()];
        let message = format!("Players see {typed} just as you typed it. The game does not fill it in for dialogue.");
        let help = "Write a slot's name in braces, such as {other} for the listener.";
        (!rest.starts_with(|it: char| it.is_ascii_alphabetic()))
            .then(|| TextProblemKind::Percent.at(range, message, help))
    })
}

fn of_selector(source: &str, placeholder: &Placeholder, Selector { fact, options }: &Selector) -> Option<TextProblem> {
    let (slot, range) = (placeholder.slot.as_str(), placeholder.range.clone());
    let found = |message: String, help: &str| Some(TextProblemKind::Selector.at(range.clone(), message, help));
    let values: &[&str] = match fact.as_str() {
        "gender" => &["m", "f", "n"],
        "number" => &["singular", "plural"],
        _ => {
            let near = did_you_mean(fact, ["gender", "number"]);
            let help = near.unwrap_or("Write gender for a person, or number for biome.".into());
            let message = format!("This selector never chooses an option. The game has no fact \"{fact}\".");
            return Some(TextProblemKind::Selector.at(range, message, help));
        }
    };
    let written = source[range.start..range.end - 1].split_once(':').map_or("", |(_, options)| options);
    if let Some(skipped) = written.split('|').find(|option| !option.contains('=')) {
        let message = format!("The game skips the option \"{skipped}\", because it has no = sign.");
        return found(message, "Write each option as value=text, such as f=sister.");
    }
    let has = |wanted: &str| options.iter().any(|(value, _)| value == wanted);
    let mut seen = Vec::new();
    for (value, _) in options {
        if value != "*" && !values.contains(&value.as_str()) {
            let message = format!("Players never see the option \"{value}\", because there is no such {fact}.");
            return found(message, &format!("Write {} or * before the = sign.", values.join(", ")));
        } else if seen.contains(&value) {
            let message = format!("Players never see the second option for \"{value}\", because the first one wins.");
            return found(message, "Remove it, or change the value before its = sign.");
        }
        seen.push(value);
    }
    let is_thing = ["biome", "mob", "a_mob", "home_demonym"].contains(&slot)
        || family(slot).ends_with("_demonym") && family(slot) != slot;
    if if fact == "gender" { is_thing } else { slot != "biome" } {
        let help = "Use gender with a person, self_demonym or other_demonym. Use number only with biome.";
        return found(format!("This selector never chooses an option, because {slot} has no {fact}."), help);
    }
    // One option that follows a word directly is an ending, which the other values are meant to go without.
    let is_ending = options.len() == 1 && source[..range.start].ends_with(char::is_alphabetic);
    let missing: Vec<_> = values.iter().filter(|value| !has(value)).collect();
    if has("*") || is_ending || missing.is_empty() {
        return None;
    }
    let missing = list(missing, "or");
    let message = format!("Players see a gap when the {fact} is {missing}. This selector has no option for that.");
    found(message, "Add a last option for every other case, such as |*=friend.")
}
