use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::source::{Dialect, SyntaxProblem, mend_punctuation};

rule! {
    /// A file that cannot be read as JSON. The game drops it and barely says so. The usual causes are a comma too many
    /// or too few, a quote inside a text, and the curly quotes that a word processor puts in. Comments, single quotes
    /// and unquoted keys are fine in every file but a topic or a culture. A text that runs over two lines does load, so
    /// that is only a warning.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", } }
    /// ```
    ///
    /// Fix the place shown; `check --fix` fixes commas, curly quotes, full-width commas and colons, and no-break
    /// spaces.
    "invalid-json", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings =
        context.load_errors().filter(|load_error| load_error.why_unread().is_none()).filter_map(|load_error| {
            let place = load_error.place.clone();
            Some(match &load_error.problem {
                LoadErrorKind::Syntax(problem) => syntax_finding(
                    context,
                    place,
                    problem,
                    load_error.family.dialect(),
                    "the game ignores this whole file",
                ),
                LoadErrorKind::LineBreak => {
                    Diagnostic::new(place, "this text runs over two lines, and players see the line break")
                        .help("keep the text on one line, however long it is")
                        .severity(Severity::Warning)
                }
                _ => return None,
            })
        });
    findings.collect()
}

/// The finding for a file that is not JSON; `outcome` says what the game does about it.
pub(super) fn syntax_finding(
    context: &Context,
    place: Place,
    problem: &SyntaxProblem,
    dialect: Dialect,
    outcome: &str,
) -> Diagnostic {
    let text = &context.sources.file(place.file).text;
    let found = |what: &str, help: &str| Diagnostic::new(place.clone(), format!("{outcome}: {what}")).help(help);
    let standard_only = "topics, cultures and pack.mcmeta must be standard JSON, though the other files need not be";
    let finding = match problem {
        SyntaxProblem::Empty => found("it is empty", "write it, or delete it"),
        SyntaxProblem::TrailingComma => {
            found("there is a comma after the last item", "remove it; commas stand only between items")
                .label("remove this comma")
        }
        SyntaxProblem::ExtraComma => {
            found("a comma cannot stand here", "remove it, or write the item that is missing before it")
        }
        SyntaxProblem::MissingComma => {
            found("a comma is missing", "put a comma between the two items").label("a comma belongs here")
        }
        SyntaxProblem::MissingColon => found("a key has no colon after it", r#"write each entry as "key": value"#),
        SyntaxProblem::CurlyQuote => found(
            "JSON needs straight quotes around keys and text",
            "type \" instead; curly quotes are fine inside the text",
        )
        .label("a curly quote"),
        SyntaxProblem::InnerQuote(quote) => found(
            "a quote inside the text ends the text too early",
            &format!("write each quote inside the text as \\{quote}, or use curly quotes there"),
        )
        .label("the text ends here"),
        SyntaxProblem::FullWidth(wide, narrow) => found(
            &format!("{wide} is a full-width character, which JSON takes only inside a text"),
            &format!("switch the keyboard to English, and type {narrow} instead"),
        ),
        SyntaxProblem::ConflictMarker => found(
            "it has the conflict markers of an unfinished git merge",
            "keep the version that you want, and delete the lines with <<<<<<<, ======= and >>>>>>>",
        ),
        SyntaxProblem::MarkdownFence => found(
            "it has a Markdown code fence, which was copied along with the JSON",
            "delete the lines with ```, and all else outside the outermost { }",
        ),
        SyntaxProblem::NoOuterBraces => {
            found("the outer braces are missing", "put { at the start of the file, and } at its end")
        }
        SyntaxProblem::MissingBracket(bracket) => found(
            &format!("this bracket is never closed: a {bracket} is missing"),
            &format!("add the {bracket}; it may be missing from an inner part, or the end of the file may be cut off"),
        ),
        SyntaxProblem::EndsEarly => found(
            "the file goes on after its outermost braces are closed",
            "look for one } too many before this; two definitions need two files",
        ),
        SyntaxProblem::Comment => found("this kind of file cannot have comments", standard_only),
        SyntaxProblem::NotStandard => {
            found("keys and text need double quotes here, with a colon between", standard_only)
        }
        SyntaxProblem::UnknownEscape => {
            found("a backslash cannot stand before this", r"for a backslash itself, write \\")
        }
        SyntaxProblem::OddSpace => found(
            "this only looks like a space",
            "type a plain space instead; text copied from a web page often has no-break spaces",
        ),
        SyntaxProblem::UnclosedText => {
            found("a text is still open at the end of this line", "end it with a straight \" and keep it on one line")
        }
        SyntaxProblem::TooDeep | SyntaxProblem::ListTooLong | SyntaxProblem::KeyTooLong => {
            found("it is past what townstead reads", "make it smaller")
        }
        SyntaxProblem::Other(words) => {
            found("it is not valid JSON", "look at the quotes, commas and brackets just before this place")
                .label(words.to_lowercase())
        }
    };
    mend_punctuation(text, dialect).into_iter().fold(finding, |found, edit| found.fix(edit.span, edit.text))
}
