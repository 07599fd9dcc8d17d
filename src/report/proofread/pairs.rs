//! Each line under the lines that it follows.

use crate::english::{count, number};
use crate::follows::Status;
use crate::format::short_id;
use crate::proofread::{Cue, Figures, Reply, Report};
use crate::report::command::Commands;
use crate::report::terminal::{HEADING, NAME, Page, styled};

/// How many of a pool's other lines a question shows.
const SHOWN_WITH_A_QUESTION: usize = 12;

/// The end of a key is enough to name a line in a command.
fn short_key(key: &str) -> &str {
    key.rmatch_indices('.').nth(1).map_or(key, |(at, _)| &key[at + 1..])
}

fn row(page: &mut Page, cue: &Cue) {
    let note = match cue.status {
        Status::Accepted => " (accepted)",
        Status::Rejected if cue.heard == 0 => " (rejected, and no longer heard)",
        Status::Rejected => " (rejected, but still heard)",
        Status::New if cue.reworded => " (reworded)",
        Status::New => "",
    };
    page.row(format!("{}×", number(cue.heard)), format!("\"{}\"{note}", cue.text), short_key(&cue.part));
}

/// The new pairs, or with `all` the judged ones too.
pub fn pairs(report: &Report, commands: &Commands, all: bool) -> String {
    let (mut page, is_shown) = (Page::default(), |cue: &&Cue| all || cue.status == Status::New);
    for reply in report.lines.iter().filter(|reply| all || reply.after.iter().any(|cue| is_shown(&cue))) {
        page.heading(format!("\"{}\"", reply.text), "");
        page.aside(format!("  {}, at {}", short_key(&reply.part), reply.place));
        if reply.after.is_empty() {
            page.line(if reply.said == 0 { "  It was not said." } else { "  It only starts conversations." });
        }
        for pool in reply.pools().filter(|pool| pool.iter().any(|cue| is_shown(&cue))) {
            page.raw(format!("  after {}", styled(NAME, short_id(&pool[0].pool))));
            pool.iter().filter(is_shown).for_each(|cue| row(&mut page, cue));
        }
    }
    let listing = page.finish();
    [listing.as_str(), if listing.is_empty() { "" } else { "\n" }, &summary(report, commands)].concat()
}

/// How much is left, and what to do next.
pub fn summary(report: &Report, commands: &Commands) -> String {
    let (mut page, Figures { new, accepted, rejected, rejected_and_heard }) = (Page::default(), &report.pairs);
    let first_new = |reply: &Reply| reply.after.iter().position(|cue| cue.status == Status::New);
    let left = report.lines.iter().filter_map(|reply| Some((reply, &reply.after[first_new(reply)?])));
    let heard = count(report.conversations, "conversation");
    page.raw(styled(
        HEADING,
        match new {
            0 => format!("There is nothing new to read in {heard}."),
            _ => format!("You have {} left to read, for {}.", count(*new, "pair"), count(left.clone().count(), "line")),
        },
    ));
    page.line(format!("So far you have accepted {} and rejected {}.", number(*accepted), number(*rejected)));
    if let Some((reply, cue)) = left.clone().next_back() {
        let (reply, cue) = (short_key(&reply.part), short_key(&cue.part));
        page.line("Judge them by single keys, on a page, or with commands like the last two:");
        let html = ["--html", "proofread.html"];
        for flags in [&["--ask"][..], &html, &["--reject", reply, "--after", cue], &["--accept", reply]] {
            page.line(format!("  {}", commands.proofread(flags)));
        }
    }
    if *rejected_and_heard > 0 {
        page.line(format!(
            "Players can still hear {}. To part the lines, run:",
            count(*rejected_and_heard, "rejected pair")
        ));
        page.line(format!("  {}", commands.proofread(&["--apply"])));
    }
    page.finish()
}

/// One screen of `--ask`, about the first of these cues, which are all of one pool.
pub fn question(reply: &Reply, cues: &[&Cue], left: usize) -> String {
    let mut page = Page::default();
    let [cue, others @ ..] = cues else { return String::new() };
    page.aside(format!("{} left. Does the second line make sense after the first?", count(left, "pair")));
    page.raw("");
    page.raw(format!("    {}", styled(NAME, &cue.text)));
    page.raw(format!("    {}", styled(HEADING, &reply.text)));
    page.raw("");
    let pool = short_id(&cue.pool);
    if !others.is_empty() {
        page.line(format!("It also follows these lines of {pool}:"));
        others.iter().take(SHOWN_WITH_A_QUESTION).for_each(|cue| row(&mut page, cue));
    }
    if others.len() > SHOWN_WITH_A_QUESTION {
        page.row("", format!("and {} more", number(others.len() - SHOWN_WITH_A_QUESTION)), "");
    }
    page.raw("");
    page.line(format!("y  yes        a  yes, and after the rest of {pool} too"));
    page.line(format!("n  no         r  no, and not after the rest of {pool} either"));
    page.line("u  undo       s  skip to the next line       q  stop (your answers are saved)");
    page.finish()
}
