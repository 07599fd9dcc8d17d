//! The arguments as the user meant them. PowerShell and cmd leave to the program what a Unix shell does itself.

use std::ffi::OsString;
use std::path::Path;

use glob::{MatchOptions, Pattern};

use super::system;
use crate::cli::disk::ordinary;

/// With the program's name first.
pub fn arguments() -> Vec<OsString> {
    let mut given = Vec::from_iter(std::env::args_os());
    let Some(line) = system::command_line() else { return given };
    if given.iter().filter_map(|word| word.to_str()).any(has_lost_its_closing_quote) {
        given = split(&line);
    }
    let mut words = given.into_iter();
    let program = words.next();
    let expanded = words.flat_map(|word| word.to_str().map(expand).unwrap_or_else(|| vec![word]));
    program.into_iter().chain(expanded).collect()
}

/// The Tab key writes `'.\my pack\'`, and Windows PowerShell passes it on as `".\my pack\"`. By the usual rules that
/// `\"` is a quote in the name, which then runs on to the end of the line.
fn has_lost_its_closing_quote(word: &str) -> bool {
    word.split_once('"').is_some_and(|(path, rest)| {
        (rest.is_empty() || rest.starts_with(' ')) && (path.contains('\\') || Path::new(path).is_dir())
    })
}

/// The words of a command line in which a backslash escapes nothing.
fn split(line: &str) -> Vec<OsString> {
    let mut is_quoted = false;
    let words = line.split(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && matches!(letter, ' ' | '\t')
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "").into()).collect()
}

fn expand(word: &str) -> Vec<OsString> {
    let in_home = word.strip_prefix("~\\").or(word.strip_prefix("~/"));
    let path = match (word.as_bytes(), in_home.zip(std::env::home_dir())) {
        (_, Some((rest, home))) => home.join(rest),
        // `C:` is the current folder of that drive, but `C:/data` would be at its top.
        ([drive, b':'] | [drive, b':', b'.', ..], _) if drive.is_ascii_alphabetic() => {
            std::path::absolute(word).unwrap_or_else(|_| word.into())
        }
        _ => ordinary(word.into()),
    };
    let found = path.to_str().filter(|_| word.contains('*')).map(matching).unwrap_or_default();
    if found.is_empty() { vec![path.into()] } else { found }
}

/// In order of name. Only `*` is special, as brackets are common in the names of packs.
fn matching(pattern: &str) -> Vec<OsString> {
    let pattern = Vec::from_iter(pattern.split('*').map(Pattern::escape)).join("*");
    let options = MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..MatchOptions::new() };
    glob::glob_with(&pattern, options).into_iter().flatten().flatten().map(OsString::from).collect()
}
