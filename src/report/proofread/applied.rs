//! What `--apply` did, and what it could not do.

use crate::catalog::Catalog;
use crate::english::{count, list, number};
use crate::proofread::{Applied, Obstacle, Parted, TimesSaid, Unparted};
use crate::report::terminal::{BAD, GOOD, HEADING, Page, styled};

fn why(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::LookAlike | Obstacle::NewTopic => {
            "A new topic can start between the two, and the game then forgets what the first line has set. Reword this \
             line so that it stands alone."
        }
        Obstacle::CueOfTheBase => {
            "The earlier line is not one that can be given a \"sets\", and the game sees no other difference between it \
             and the good ones. Write a line of your own for this one to follow, accept that pair, and apply again."
        }
        Obstacle::WouldDie => {
            "Every condition that would separate them also keeps this line from being said at all. Reword it, or write a \
             line for it to follow."
        }
        Obstacle::AcceptedLost => {
            "Every condition that would separate them also separates a pair that you accepted. Reword this line, or reject that \
             pair too."
        }
        Obstacle::NothingElseFits => {
            "Sometimes no other line fits there, so the villager would have nothing to say. Add a line that suits any \
             cue to this line's pool, and apply again."
        }
        Obstacle::FailedTrial => {
            "A condition was tried, but with it another line died, an accepted pair was lost, or more lines failed. \
             Reword this line."
        }
        Obstacle::FarRarer => "Or else reword this line, or write more lines for it to follow.",
        Obstacle::NoGoodCue => {
            "This line only ever follows lines that you rejected. Reword it, move it to another pool, or write a line for \
             it to follow."
        }
        Obstacle::NotEditable => "This line is in a zip, or in a file outside the pack. Unpack it into a folder first.",
    }
}

/// A paragraph for each condition, and for each line that got none.
pub fn changes(Applied { conversations, parted, unparted, .. }: &Applied, catalog: &Catalog) -> String {
    let quoted =
        |key: &String| format!("\"{}\"", catalog.sayable_by_key(key).map_or(key.as_str(), |it| catalog.english(it)));
    let (mut page, texts) = (Page::default(), |keys: &[String], last| list(keys.iter().map(quoted), last));
    let cost = |&TimesSaid { before, after }: &TimesSaid| {
        format!("from {} to {} in {}", number(before), count(after, "time"), count(*conversations, "conversation"))
    };
    for Parted { part, condition, from, also_from, said } in parted {
        page.raw(format!("{} {}", styled(GOOD, "Fixed"), styled(HEADING, quoted(part))));
        page.wrapped("  ", &format!("It no longer follows {}", texts(from, "or")));
        page.wrapped("  ", &format!("It gets {}.", condition.written()));
        if !condition.set_by.is_empty() {
            page.wrapped("  ", &format!("That key is set by {}", texts(&condition.set_by, "and")));
        }
        if condition.follows_only_its_cues() {
            page.wrapped("  ", "A line that you write later needs that \"sets\" too, if this one is to follow it.");
        }
        if condition.field == "subjects" {
            page.wrapped("  ", "If you write another subject that suits this line, add it to those.");
        }
        if !also_from.is_empty() {
            page.wrapped(
                "  ",
                &format!("It also stops following {} that you had not judged.", count(also_from.len(), "line")),
            );
        }
        page.wrapped("  ", &format!("How often it is said goes {}.", cost(said)));
        page.raw("");
    }
    for Unparted { part, after, why: obstacle, said } in unparted {
        page.raw(format!("{} {}", styled(BAD, "Not fixed"), styled(HEADING, quoted(part))));
        page.wrapped("  ", &format!("It can still follow {}", texts(after, "or")));
        if let Some(said) = said {
            page.wrapped(
                "  ",
                &format!("A condition would separate them, but make this line far rarer: {}.", cost(said)),
            );
            page.line("  If you want that, add --allow-rarer.");
        }
        page.wrapped("  ", why(*obstacle));
        page.raw("");
    }
    page.finish()
}

/// The last line. `is_written` is false for a preview.
pub fn total(Applied { edits, parted, unparted, .. }: &Applied, is_written: bool) -> String {
    let (done, left) =
        (parted.iter().map(|it| it.from.len()).sum::<usize>(), unparted.iter().map(|it| it.after.len()).sum::<usize>());
    let (pairs, files) = (count(done + left, "rejected pair"), count(edits.len(), "file"));
    match () {
        () if done + left == 0 => "No rejected pair can be heard, so there is nothing to change.\n".to_owned(),
        () if is_written => format!("Separated {done} of {pairs}, and changed {files}.\n"),
        () => format!("--apply would separate {done} of {pairs}, and change {files}.\n"),
    }
}
