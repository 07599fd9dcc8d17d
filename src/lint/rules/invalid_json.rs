use crate::format::LoadErrorKind;
use crate::lint::prelude::*;
use crate::source::{Dialect, SyntaxProblem, fix_punctuation};

rule! {
    /// A file is not valid JSON, so the game ignores it. The usual causes are an extra or missing comma, a quote inside
    /// a text, and the curly quotes of a word processor. Comments, single quotes and keys without quotes are fine,
    /// except in a topic or a culture. A text that runs over two lines does load, so that is only a warning. While a
    /// file is empty or cut short, nothing that it might have defined is reported as missing.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "hail": "Hail!", } }
    /// ```
    ///
    /// Here, remove the comma after `"Hail!"`. `townstead check --fix` fixes commas, curly quotes, full-width commas
    /// and colons, and no-break spaces.
    "invalid-json", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.load_errors().filter(|it| it.why_unread().is_none()).filter_map(|it| match &it.problem {
        LoadErrorKind::Syntax(problem) => {
            let found = syntax_finding(context, it.place.clone(), problem, it.family.dialect());
            Some(found.outcome("The game ignores this whole file."))
        }
        LoadErrorKind::LineBreak => {
            let found = Diagnostic::new(it.place.clone(), "Players see a line break, because this text has one.");
            Some(found.help("Keep the text on one line, however long it is.").severity(Severity::Warning))
        }
        _ => None,
    });
    findings.collect()
}

/// The finding for a file that is not JSON, without its outcome.
pub(super) fn syntax_finding(context: &Context, place: Place, problem: &SyntaxProblem, dialect: Dialect) -> Diagnostic {
    let text = &context.sources.file(place.file).text;
    let found = |why: &str, help: &str| Diagnostic::new(place.clone(), why).help(help);
    let finding = match problem {
        SyntaxProblem::Empty => found("The file is empty.", "Fill it in, or delete it."),
        SyntaxProblem::TrailingComma => {
            found("There is a comma after the last item.", "Remove it. Commas go only between items.")
                .label("remove this comma")
        }
        SyntaxProblem::ExtraComma => {
            found("There is a comma too many.", "Remove it, or write the missing item before it.")
        }
        SyntaxProblem::MissingComma => {
            found("A comma is missing.", "Put a comma between the two items.").label("a comma belongs here")
        }
        SyntaxProblem::MissingColon => found("A key has no colon after it.", r#"Write each entry as "key": value."#),
        SyntaxProblem::CurlyQuote => {
            let help = "Type \" instead. Curly quotes are fine inside a text.";
            found("JSON needs straight quotes around keys and texts.", help).label("a curly quote")
        }
        SyntaxProblem::InnerQuote(quote) => {
            let help = format!("Write each quote inside the text as \\{quote}, or use curly quotes there.");
            found("A quote inside the text ends the text too early.", &help).label("the text ends here")
        }
        SyntaxProblem::FullWidth(wide, narrow) => found(
            &format!("The sign {wide} is a full-width character, which JSON allows only inside a text."),
            &format!("Switch the keyboard to English, and type {narrow} instead."),
        ),
        SyntaxProblem::ConflictMarker => found(
            "The file has conflict markers from an unfinished git merge.",
            "Keep the version that you want. Delete the lines with <<<<<<<, ======= and >>>>>>>.",
        ),
        SyntaxProblem::MarkdownFence => found(
            "A Markdown code fence was copied together with the JSON.",
            "Delete the lines with ```, and everything else outside the outer { }.",
        ),
        SyntaxProblem::NoOuterBraces => {
            found("The outer braces are missing.", "Start the file with { and end it with }.")
        }
        SyntaxProblem::MissingBracket(bracket) => found(
            &format!("This bracket is never closed, so a {bracket} is missing."),
            &format!("Add the {bracket}. It may be missing further inside, or the end of the file may be cut off."),
        ),
        SyntaxProblem::EndsEarly => found(
            "There is more text after the outer braces are closed.",
            "Look for one } too many before this place. If these are two definitions, save them as two files.",
        ),
        SyntaxProblem::Comment => {
            found("Topics, cultures and pack.mcmeta cannot have comments.", "Delete the comment.")
        }
        SyntaxProblem::NotStandard => found(
            "Topics, cultures and pack.mcmeta must be standard JSON.",
            r#"Put double quotes around keys and texts, with a colon between them: "key": "text"."#,
        ),
        SyntaxProblem::UnknownEscape => {
            found("A backslash cannot come before this.", r"To show a backslash, write \\.")
        }
        SyntaxProblem::OddSpace => found(
            "This character looks like a space, but it is not one.",
            "Delete it and type a normal space. Text from a web page often has these no-break spaces.",
        ),
        SyntaxProblem::UnclosedText => {
            found("A text has no closing quote on this line.", "End it with a straight \", and keep it on one line.")
        }
        SyntaxProblem::TooDeep | SyntaxProblem::ListTooLong | SyntaxProblem::KeyTooLong => {
            found("The file is too large for townstead to read.", "Make it smaller.")
        }
        SyntaxProblem::Other(words) => {
            let help = "Check the quotes, commas and brackets just before this place.";
            found("The file is not valid JSON.", help).label(words.to_lowercase())
        }
    };
    fix_punctuation(text, dialect).into_iter().fold(finding, |found, edit| found.fix(edit.span, edit.text))
}
