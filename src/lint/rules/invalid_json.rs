use super::faults::finding;
use crate::format::{Fault, Problem};
use crate::lint::rule::rule;
use crate::lint::{Context, Diagnostic};
use crate::source::SyntaxProblem;
use crate::source::limits::NESTING;

rule! {
    /// A file that cannot be read as JSON. The game drops it and barely says so. The usual causes are a comma too many
    /// or too few, and the curly quotes that a word processor puts in. Comments, single quotes and unquoted keys are
    /// fine in every file but a topic.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", } }
    /// ```
    ///
    /// Mend the place shown; `check --fix` mends commas and curly quotes.
    "invalid-json", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.faults().filter_map(|fault| match &fault.problem {
        Problem::Syntax(problem) => Some(describe(fault, problem, &context.sources.file(fault.place.file).text)),
        _ => None,
    });
    findings.collect()
}

fn describe(fault: &Fault, problem: &SyntaxProblem, text: &str) -> Diagnostic {
    let span = fault.place.span.clone();
    let only_in_topics = "a topic must be standard JSON, though the other files need not be";
    match problem {
        SyntaxProblem::Empty => finding(fault, "it is empty").help("write it, or delete it"),
        SyntaxProblem::TrailingComma => {
            finding(fault, "there is a comma after the last item").label("remove this comma").fix(span, "")
        }
        SyntaxProblem::MissingComma => {
            let found = finding(fault, "a comma is missing").label("a comma belongs here");
            // Within one line, the cause may as well be a quote inside the text.
            let ends_its_line = text[span.start..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
            if ends_its_line {
                found.fix(span.start..span.start, ",")
            } else {
                found.help("if the text holds a \", write it as \\\"")
            }
        }
        SyntaxProblem::CurlyQuote => {
            let found = finding(fault, "JSON needs straight quotes around keys and text").label("a curly quote");
            let found = found.help("type \" instead; curly quotes are fine inside the text");
            closing_curly_quote(text, span.start).into_iter().fold(found, |found, end| {
                found.fix(span.start..span.start + '“'.len_utf8(), "\"").fix(end..end + '”'.len_utf8(), "\"")
            })
        }
        SyntaxProblem::Comment => finding(fault, "a topic cannot have comments").help(only_in_topics),
        SyntaxProblem::NotStandard => finding(fault, "keys and text need double quotes here").help(only_in_topics),
        SyntaxProblem::UnknownEscape => {
            finding(fault, "a backslash cannot stand before this").help("for a backslash itself, write \\\\")
        }
        SyntaxProblem::TooDeep => Diagnostic::new(
            fault.place.clone(),
            format!("this file was not checked: it nests more than {NESTING} deep"),
        ),
        SyntaxProblem::Other(words) => finding(fault, "it is not valid JSON").label(words.to_lowercase()),
    }
}

/// The curly quote that ends the string opened at `start`, if no other quote on the way leaves room for doubt.
fn closing_curly_quote(text: &str, start: usize) -> Option<usize> {
    let inside = text[start..].strip_prefix(['“', '”'])?;
    let length = inside.find(['“', '”', '"', '\n'])?;
    let after = inside[length..].strip_prefix(['“', '”'])?.trim_start_matches([' ', '\t']);
    let ends_value = |rest: &str| {
        rest.trim_start().starts_with(['"', '“', '”', '}', ']', '{', '['])
            || rest.trim_start_matches(' ').starts_with(['\r', '\n'])
    };
    (after.starts_with([':', '}', ']', '\r', '\n']) || after.strip_prefix(',').is_some_and(ends_value))
        .then(|| text.len() - inside.len() + length)
}
