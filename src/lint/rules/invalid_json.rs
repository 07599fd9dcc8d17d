use super::faults::finding;
use crate::format::{Fault, Problem};
use crate::lint::rule::rule;
use crate::lint::{Context, Diagnostic};
use crate::source::limits::{KEY_BYTES, LIST_TEXTS, NESTING};
use crate::source::{SyntaxProblem, mend_punctuation};

rule! {
    /// A file that cannot be read as JSON. The game drops it and barely says so. The usual causes are a comma too many
    /// or too few, and the curly quotes that a word processor puts in. Comments, single quotes and unquoted keys are
    /// fine in every file but a topic.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", } }
    /// ```
    ///
    /// Mend the place shown; `check --fix` mends commas, curly quotes and no-break spaces.
    "invalid-json", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.faults().filter_map(|fault| match &fault.problem {
        Problem::Syntax(problem) => {
            let text = &context.sources.file(fault.place.file).text;
            let edits = mend_punctuation(text, fault.family.dialect()).into_iter();
            Some(edits.fold(describe(fault, problem, text), |found, edit| found.fix(edit.span, edit.text)))
        }
        _ => None,
    });
    findings.collect()
}

fn describe(fault: &Fault, problem: &SyntaxProblem, text: &str) -> Diagnostic {
    let only_in_topics = "a topic must be standard JSON, though the other files need not be";
    match problem {
        SyntaxProblem::Empty => finding(fault, "it is empty").help("write it, or delete it"),
        SyntaxProblem::TrailingComma => {
            finding(fault, "there is a comma after the last item").label("remove this comma")
        }
        SyntaxProblem::MissingComma => {
            // Within one line, the cause may as well be a quote inside the text.
            let ends_its_line =
                text[fault.place.span.start..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
            let help = (!ends_its_line).then(|| "if the text holds a \", write it as \\\"".to_owned());
            finding(fault, "a comma is missing").label("a comma belongs here").maybe_help(help)
        }
        SyntaxProblem::CurlyQuote => finding(fault, "JSON needs straight quotes around keys and text")
            .label("a curly quote")
            .help("type \" instead; curly quotes are fine inside the text"),
        SyntaxProblem::Comment => finding(fault, "a topic cannot have comments").help(only_in_topics),
        SyntaxProblem::NotStandard => finding(fault, "keys and text need double quotes here").help(only_in_topics),
        SyntaxProblem::UnknownEscape => {
            finding(fault, "a backslash cannot stand before this").help("for a backslash itself, write \\\\")
        }
        SyntaxProblem::ListTooLong => Diagnostic::new(
            fault.place.clone(),
            format!("this file was not checked: a list has over {LIST_TEXTS} entries"),
        ),
        SyntaxProblem::TooDeep => Diagnostic::new(
            fault.place.clone(),
            format!("this file was not checked: it nests more than {NESTING} deep"),
        ),
        SyntaxProblem::KeyTooLong => Diagnostic::new(
            fault.place.clone(),
            format!("this file was not checked: a key is over {KEY_BYTES} bytes long"),
        ),
        SyntaxProblem::OddSpace => finding(fault, "this only looks like a space")
            .help("type a plain space instead; text copied from a web page often has no-break spaces"),
        SyntaxProblem::UnclosedText => finding(fault, "a text is still open at the end of this line")
            .help("end it with a straight \" and keep it on one line"),
        SyntaxProblem::Other(words) => finding(fault, "it is not valid JSON").label(words.to_lowercase()),
    }
}
