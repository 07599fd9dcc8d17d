//! Fitting text to the console or the shell that receives it.

use std::borrow::Cow;
use std::env;
use std::fmt::Write;
use std::io::IsTerminal;
use std::path::Path;

use clap::CommandFactory;

use super::system::was_started_by;
use crate::cli::Cli;
use crate::report::command::single_quoted;

/// The signs of our drawings that the fonts of the old console lack.
const RARE_SIGNS: [(char, char); 5] = [('⚠', '!'), ('☞', '>'), ('╭', '┌'), ('╰', '└'), ('▲', '^')];
const OTHER_SIGNS: [(char, char); 8] =
    [('┌', ','), ('└', '`'), ('─', '-'), ('│', '|'), ('┬', '|'), ('├', '|'), ('·', ':'), ('×', 'x')];

/// Text that is about to be written to a stream. Files and other programs get it unchanged, as on any system.
pub fn adapted<'t>(text: &'t str, stream: &impl IsTerminal) -> Cow<'t, str> {
    if !cfg!(windows) {
        return text.into();
    }
    let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if !stream.is_terminal() {
        // PowerShell decodes what it pipes or redirects by an old code page, which only ASCII survives.
        return match !text.is_ascii() && was_started_by(&["powershell.exe", "pwsh.exe"]) {
            true if is_json() => escaped(text).into(),
            true if text.contains('╭') => replaced(&replaced(text, &RARE_SIGNS), &OTHER_SIGNS).into(),
            _ => text.into(),
        };
    }
    if is_json() {
        return text.into();
    }
    let is_old_console = ["WT_SESSION", "TERM_PROGRAM", "TERM"].iter().all(|name| env::var_os(name).is_none());
    let text = replaced(text, if is_old_console { &RARE_SIGNS } else { &[] });
    match text.contains("townstead ").then(program_off_the_path).flatten() {
        Some(program) => with_program(&text, &program).into(),
        None => text.into(),
    }
}

fn replaced(text: &str, signs: &[(char, char)]) -> String {
    text.chars().map(|letter| signs.iter().find(|(sign, _)| *sign == letter).map_or(letter, |(_, it)| *it)).collect()
}

/// The same JSON, in ASCII.
fn escaped(json: &str) -> String {
    json.encode_utf16().fold(String::new(), |mut ascii, unit| {
        match unit {
            ..0x80 => ascii.push(char::from(unit as u8)),
            _ => _ = write!(ascii, "\\u{unit:04x}"),
        }
        ascii
    })
}

/// What to type to start this program, if `townstead` alone would not.
fn program_off_the_path() -> Option<String> {
    let has_it = |folder: &Path| ["exe", "cmd", "bat"].iter().any(|it| folder.join(format!("townstead.{it}")).exists());
    if env::split_paths(&env::var_os("PATH")?).any(|folder| folder.is_absolute() && has_it(&folder)) {
        return None;
    }
    let program = env::current_exe().ok()?;
    let nearby = program.strip_prefix(env::current_dir().ok()?).map(|rest| Path::new(".").join(rest));
    Some(call(nearby.as_ref().unwrap_or(&program).to_str()?, was_started_by(&["cmd.exe"])))
}

/// PowerShell takes a quoted path for text, unless `&` comes first; cmd does not allow the `&`.
fn call(path: &str, is_for_cmd: bool) -> String {
    match path.chars().all(|letter| letter.is_alphanumeric() || r"-_.:\".contains(letter)) {
        true => path.to_owned(),
        false if is_for_cmd => format!("\"{path}\""),
        false => format!("& {}", single_quoted(path, true)),
    }
}

/// Starts each command in the text with `program`.
fn with_program(text: &str, program: &str) -> String {
    let cli = Cli::command();
    let mut pieces = text.split("townstead ");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, rest| {
        let word = rest.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_command = cli.find_subcommand(word).is_some() && !done.ends_with(['/', '\\']);
        done + if is_command { program } else { "townstead" } + " " + rest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_start_with_the_path_of_the_program_and_prose_is_kept() {
        let text = "Run `townstead check`, as townstead reads all.\nAgain: townstead sample --replay 1";
        let expected = r"Run `.\townstead.exe check`, as townstead reads all.
Again: .\townstead.exe sample --replay 1";
        assert_eq!(with_program(text, &call(r".\townstead.exe", false)), expected);
        assert_eq!(call(r"C:\Zoë’s $5\it's.exe", false), r"& 'C:\Zoë’’s $5\it''s.exe'");
        assert_eq!(call(r"C:\My tools\townstead.exe", true), r#""C:\My tools\townstead.exe""#);
    }
}
