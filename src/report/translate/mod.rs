//! What the `translate` commands say.

mod notes;

pub use notes::sheet_notes;

use super::check::base_note;
use super::terminal::{BAD, HEADING, Page, plain, styled};
use crate::english::{count, list, number, percent};
use crate::text::{Progress, is_minecraft_locale, locale_meant};
use crate::translate::{Export, Import, Locale, LocaleStatus, Missing, RowDiagnostic, RowProblem, Status, UnsavedWork};

/// Each locale, with the `top` missing keys that are said most often.
pub fn status(status: &Status, top: usize) -> String {
    let mut page = start(&status.unloaded_files);
    let (keys, run) = (count(status.keys, "line"), count(status.conversations, "conversation"));
    page.line(format!("You have {keys} to translate. They were tried in {run}, with --seed {}.", status.seed));
    page.aside(base_note(&status.base));
    status.locales.iter().for_each(|each| locale(&mut page, status, each, top));
    if status.locales.is_empty() {
        page.heading("No translations yet.", "To start one, run `townstead translate export --locale de_de`.");
    }
    page.finish()
}

fn locale(page: &mut Page, status: &Status, locale: &LocaleStatus, top: usize) {
    let (done, all, share) = (number(locale.translated), count(status.keys, "line"), percent(locale.translated_share));
    page.heading(&locale.locale, format!("has translations for {done} of {all} ({share})."));
    let whole = percent(locale.whole_share);
    page.line(format!("  When villagers use your lines, {whole} of what they say is fully translated."));
    if locale.missing.is_empty() && locale.whole_lines < status.lines_said {
        page.line("  The English comes from the base or from another pack. To list the base's, add --include-base.");
    } else if !locale.missing.is_empty() && top > 0 {
        page.line("  Translate these first. The number shows how many times each was said.");
    }
    to_do(page, &locale.missing, top);
    if !locale.stale.is_empty() {
        page.line(format!("  The English of {} has changed since the translation.", count(locale.stale.len(), "line")));
        to_do(page, &locale.stale, top);
    }
    odd_locale(&locale.locale).into_iter().for_each(|it| page.line(format!("  {it}")));
}

fn to_do(page: &mut Page, keys: &[Missing], top: usize) {
    for it in keys.iter().take(top) {
        let why = match it.state {
            Progress::Blank => " (blank)",
            Progress::Copy => " (same as the English)",
            _ => "",
        };
        page.row(number(it.times_said), &it.english, format!("{}{why}", it.key));
    }
    if let more @ 1.. = keys.len().saturating_sub(top) {
        page.line(format!("  And {} more. Add --top {} to see them all.", number(more), keys.len()));
    }
}

fn odd_locale(code: &str) -> Option<String> {
    let meant = locale_meant(code).map(|it| format!(" Did you mean {it}?")).unwrap_or_default();
    (!is_minecraft_locale(code)).then(|| format!("townstead does not know {code} as a language of Minecraft.{meant}"))
}

/// Why the English file is not current, given the keys that differ.
pub fn stale_english(path: &str, keys: &[&str]) -> String {
    const SHOWN: usize = 10;
    let mut page = Page::default();
    page.line(format!("{path} is out of date in {}.", count(keys.len(), "line")));
    keys.iter().take(SHOWN).for_each(|key| page.line(format!("  {key}")));
    page.line("Run this command again without --check, and commit the file.");
    page.finish()
}

/// A page that first names the files that the game would not load.
fn start(unloaded: &[String]) -> Page {
    let (mut page, files) = (Page::default(), list(unloaded, "and"));
    if !unloaded.is_empty() {
        page.raw(styled(BAD, format!("This leaves out {files}, which the game cannot load. Run `townstead check`.")));
    }
    page
}

/// What went into a sheet, and what to do with it.
pub fn export(export: &Export, locale: &Locale, path: &str, base: &str, commands: &super::command::Commands) -> String {
    let mut page = start(&export.unloaded_files);
    let (rows, empty) = (count(export.rows.len(), "row"), number(export.untranslated));
    page.line(format!("Wrote {path} for {}. It has {rows}, with {empty} still to translate.", locale.code()));
    if export.stale > 0 {
        page.line(format!(
            "The English of {} has changed. See the column \"to do\".",
            count(export.stale, "translation")
        ));
    }
    odd_locale(locale.code()).into_iter().for_each(|it| page.line(it));
    page.line("Open it in a spreadsheet, fill in the column \"translation\", and save it as \"CSV UTF-8\".");
    page.line(format!("Then run: {}", commands.import(path)));
    page.aside(base_note(base));
    page.finish()
}

/// Why a sheet was not replaced.
pub fn unsaved_work(work: &UnsavedWork) -> String {
    let reason = match work {
        UnsavedWork::Unknown => "It may hold someone's work".to_owned(),
        UnsavedWork::Translations(rows) => format!("It has {} that you have not imported", count(*rows, "translation")),
        UnsavedWork::Text { column, line } => format!("Someone typed in its column \"{column}\", on line {line}"),
        UnsavedWork::Notes => "Someone typed a title or notes in it".to_owned(),
    };
    format!("{reason}. Import it first, or choose another name with --out. To replace it anyway, add --force.")
}

/// Each row that needs a look, then what was written.
pub fn import(import: &Import, is_dry_run: bool) -> String {
    let mut page = Page::default();
    for row in &import.diagnostics {
        let verdict = if row.refused { styled(BAD, "not imported") } else { styled(HEADING, "note") };
        page.raw(format!("{}:{}: {verdict}: {}", plain(&import.sheet), row.line, plain(&row.key)));
        explanation(row).lines().for_each(|line| page.line(format!("    {line}")));
    }
    let (added, changed) = (count(import.added.len(), "translation"), number(import.changed.len()));
    let files = list(&import.files, "and");
    page.line(match (import.files.is_empty(), is_dry_run) {
        (true, _) => format!("There is nothing new to write for {}, so no lang file was changed.", import.locale),
        (false, true) => format!("Without --dry-run, this would add {added} and change {changed} in {files}."),
        (false, false) => format!("Added {added} and changed {changed} in {files}."),
    });
    if !import.confirmed.is_empty() {
        let kept = count(import.confirmed.len(), "translation");
        page.line(format!("The translator saw today's English and kept {kept}, which will now count as current."));
    }
    odd_locale(&import.locale).into_iter().for_each(|it| page.line(it));
    if let refused @ 1.. = import.refused() {
        let rows = count(refused, "row");
        page.raw(styled(BAD, format!("{rows} could not be imported. Fix the sheet, and import it again.")));
    }
    page.aside(base_note(&import.base));
    page.finish()
}

/// What is wrong, and on a second line what to do.
fn explanation(row: &RowDiagnostic) -> String {
    use RowProblem::*;
    const FORCE: &str = "To use the sheet's text instead, add --force.";
    const MOVE: &str = "If that is the translation, move it to the column \"translation\".";
    match &row.problem {
        ShiftedColumns => "Its cells have moved, or its stamp was changed.\nLook for an extra comma or quote.".into(),
        UnknownKey if row.key.is_empty() => "This row has no key.\nCopy the key from a new export.".into(),
        UnknownKey => "No line has this key. Perhaps it was renamed or removed.\nLook for it in a new export.".into(),
        NeedsRealBase => {
            "No line in these packs has this key.\nIf it is one of the mod's lines, add --base path/to/townstead.jar"
                .into()
        }
        RepeatedKey { other_line } if row.refused => {
            format!("Line {other_line} has the same key and a different translation.\nDelete one of the two rows.")
        }
        RepeatedKey { other_line } => format!("Line {other_line} has the same key, so this row was skipped."),
        FailedFormula => "The spreadsheet read this text as a formula.\nType it again with ' in front of it.".into(),
        WrongColumn { column } => {
            format!("Someone typed in the column \"{}\", which is not imported.\n{MOVE}", plain(column))
        }
        AddedColumn { column, rows } => {
            format!(
                "The column \"{}\" is not imported, but has text in {}.\n{MOVE}",
                plain(column),
                count(*rows, "row")
            )
        }
        EnglishChanged { english } => {
            format!("The English has changed to \"{}\"\nCheck that the translation fits.", plain(english))
        }
        Outdated { current } if current.is_empty() => {
            "The lang file no longer has this, so the row was skipped.".into()
        }
        Outdated { current } => format!("The lang file has a newer text, which was kept: \"{}\"", plain(current)),
        Conflict { current } => {
            format!(
                "Since this sheet was made, an edit or an import changed the lang file to \"{}\"\n{FORCE}",
                plain(current)
            )
        }
        Unstamped { current } => {
            format!(
                "This text has no stamp from an export, so it may be older than the lang file's \"{}\"\n{FORCE}",
                plain(current)
            )
        }
        Finding { rule, message, help } => format!("{} [{rule}]\n{}", plain(message), help.as_deref().unwrap_or("")),
        WouldNotShow => {
            "A later pack hides the lang file that this would go into.\nPut your folder last in the command.".into()
        }
    }
}
