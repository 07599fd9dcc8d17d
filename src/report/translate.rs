//! What the `translate` commands say.

use super::check::base_note;
use super::terminal::{BAD, HEADING, Page, plain, styled};
use crate::english::percent;
use crate::english::{count, list, number};
use crate::translate::{Export, Import, Locale, LocaleStatus, RowDiagnostic, RowProblem, Status};

/// Each locale, with its `rows` most heard missing keys.
pub fn status(status: &Status, rows: usize) -> String {
    let mut page = Page::default();
    unloaded(&mut page, &status.unloaded_files);
    page.line(format!(
        "{} to translate, heard in {} of {}, seed {}",
        count(status.keys, "key"),
        count(status.lines_heard, "line"),
        count(status.conversations, "conversation"),
        status.seed
    ));
    page.aside(base_note(&status.base));
    status.locales.iter().for_each(|each| locale(&mut page, status, each, rows));
    if status.locales.is_empty() {
        page.heading("No translations yet.", "Start one with `townstead translate export --locale de_de`.");
    }
    page.finish()
}

fn locale(page: &mut Page, status: &Status, locale: &LocaleStatus, rows: usize) {
    page.heading(
        &locale.locale,
        format!(
            "{} of keys ({} of {}); {} of heard lines come out wholly translated",
            percent(locale.translated_share),
            number(locale.translated),
            number(status.keys),
            percent(locale.whole_share)
        ),
    );
    if locale.missing.is_empty() && locale.whole_lines < status.lines_heard {
        page.aside("  The rest hold English from the base or from another pack; --include-base lists the base's.");
    }
    if !locale.missing.is_empty() && rows > 0 {
        page.aside(format!("{:>9}  missing", "heard"));
    }
    locale.missing.iter().take(rows).for_each(|it| page.row(number(it.heard), &it.english, &it.key));
    if let more @ 1.. = locale.missing.len().saturating_sub(rows) {
        page.row("", format!("and {} more", number(more)), "");
    }
}

fn unloaded(page: &mut Page, files: &[String]) {
    if !files.is_empty() {
        let files = list(files, "and");
        page.raw(styled(BAD, format!("Left out, as the game would not load it: {files}. `townstead check` says why.")));
    }
}

/// What went into a sheet, and what to do with it.
pub fn export(export: &Export, locale: &Locale, path: &str, base: &str) -> String {
    let mut page = Page::default();
    unloaded(&mut page, &export.unloaded_files);
    let (rows, empty) = (count(export.rows(), "row"), number(export.untranslated));
    page.line(format!("Wrote {path}: {rows} for {}, {empty} of them untranslated.", locale.code()));
    page.line("Fill in the translation column, save as CSV UTF-8, and give the file to `townstead translate import`.");
    page.aside(base_note(base));
    page.finish()
}

/// Each row that needs a look, then what was written.
pub fn import(import: &Import, is_dry_run: bool) -> String {
    let mut page = Page::default();
    for remark in &import.remarks {
        let verdict = if remark.refused { styled(BAD, "not imported") } else { styled(HEADING, "note") };
        page.raw(format!("{}:{}: {verdict}: {}", plain(&import.sheet), remark.line, plain(&remark.key)));
        explanation(remark, import).iter().flat_map(|it| it.lines()).for_each(|line| page.line(format!("    {line}")));
    }
    let (added, changed) = (number(import.added.len()), count(import.changed.len(), "changed translation"));
    let verb = if is_dry_run { "Would write" } else { "Wrote" };
    page.line(match import.files.is_empty() {
        true => format!("Nothing to write for {}; no file was changed.", import.locale),
        false => format!("{verb} {added} new and {changed} to {}.", list(&import.files, "and")),
    });
    if let refused @ 1.. = import.refused() {
        page.raw(styled(BAD, format!("{} not imported; the sheet still holds that work.", count(refused, "row"))));
    }
    page.aside(base_note(&import.base));
    page.finish()
}

fn explanation(remark: &RowDiagnostic, import: &Import) -> Vec<String> {
    let in_lang_file = |current: &str| match current {
        "" => "the lang file no longer has it".to_owned(),
        _ => format!("the lang file has \"{}\"", plain(current)),
    };
    let force = || "to write the sheet's text all the same, add --force".to_owned();
    match &remark.snag {
        RowProblem::ShiftedColumns => {
            vec!["its cells have slipped or its stamp was edited; look for a stray separator or quote".into()]
        }
        RowProblem::UnknownKey if remark.key.is_empty() => vec!["the row has no key".into()],
        RowProblem::UnknownKey if import.base == "builtin" && remark.key.starts_with("dialogue.townstead") => {
            vec![
                "no line of these packs has this key; for the mod's own lines, add --base path/to/townstead.jar".into(),
            ]
        }
        RowProblem::UnknownKey => {
            vec!["no line has this key; it may have been renamed or removed since the export".into()]
        }
        RowProblem::RepeatedKey { other_line } if remark.refused => {
            vec![format!("line {other_line} has the same key, and the translations differ; keep one")]
        }
        RowProblem::RepeatedKey { other_line } => {
            vec![format!("line {other_line} has the same key, and is the one used")]
        }
        RowProblem::FailedFormula => {
            vec!["the spreadsheet took the text for a formula; type it again with an apostrophe in front".into()]
        }
        RowProblem::WrongColumn { column } => vec![
            format!(
                "someone typed in the column \"{}\", and only the column \"translation\" is imported",
                plain(column)
            ),
            "if that text is the translation, move it there and import again".into(),
        ],
        RowProblem::AddedColumn { column, rows } => vec![
            format!("the column \"{}\" has text in {} with no new translation", plain(column), count(*rows, "row")),
            "if it holds the translations, move them into the column \"translation\" and import again".into(),
        ],
        RowProblem::EnglishChanged { english } => {
            vec![format!("the English has changed since the export, and is now \"{}\"", plain(english))]
        }
        RowProblem::Outdated { current } => {
            vec![format!("this cell is out of date, and was skipped: {}", in_lang_file(current))]
        }
        RowProblem::Conflict { current } => {
            vec![format!("both have changed since the export: {}", in_lang_file(current)), force()]
        }
        RowProblem::Unstamped { current } => {
            vec![format!("{}, and with no stamp the row may be the older", in_lang_file(current)), force()]
        }
        RowProblem::Finding { rule, message, help } => {
            [format!("{message} [{rule}]")].into_iter().chain(help.clone()).collect()
        }
        RowProblem::WouldNotShow => {
            vec!["the game would not show it, as a zip or jar above your folder translates this key; put the folder last".into()]
        }
    }
}
