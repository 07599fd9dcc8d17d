//! Each line under the lines that it follows.

use crate::catalog::Catalog;
use crate::english::{count, list, number};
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

fn row(page: &mut Page, catalog: &Catalog, cue: &Cue) {
    let note = match cue.status {
        Status::Accepted if cue.heard == 0 => " (accepted, but not heard: check the conditions of both)",
        Status::Accepted => " (accepted)",
        Status::Rejected if cue.heard == 0 => " (rejected, and no longer heard)",
        Status::Rejected => " (rejected, but still heard)",
        Status::New if cue.reworded => " (one of the two was reworded)",
        Status::New => "",
    };
    let (text, key) = (catalog.english(cue.id), catalog.key(cue.id));
    page.row(format!("{}×", number(cue.heard)), format!("\"{text}\"{note}"), short_key(key));
}

fn rows(page: &mut Page, catalog: &Catalog, cues: &[&Cue], most: usize) {
    cues.iter().take(most).for_each(|cue| row(page, catalog, cue));
    if cues.len() > most {
        page.row("", format!("and {} more", number(cues.len() - most)), "");
    }
}

/// The new pairs, or with `all` the judged ones too. No list has more than `top` entries.
pub fn pairs(catalog: &Catalog, report: &Report, commands: &Commands, all: bool, top: usize) -> String {
    let (mut page, is_shown) = (Page::default(), |cue: &&Cue| all || cue.status == Status::New);
    for reply in report.lines.iter().filter(|reply| all || reply.after.iter().any(|cue| is_shown(&cue))) {
        page.heading(format!("\"{}\"", reply.text), "");
        page.aside(format!("  {}, at {}", short_key(&reply.part), reply.place));
        if reply.after.is_empty() {
            page.line(if reply.said == 0 { "  It was not said." } else { "  It only starts conversations." });
        }
        let pools: Vec<_> = reply.pools(catalog).map(|pool| Vec::from_iter(pool.iter().filter(is_shown))).collect();
        let pools: Vec<_> = pools.iter().filter(|pool| !pool.is_empty()).collect();
        for pool in pools.iter().take(top) {
            page.raw(format!("  after {}", styled(NAME, short_id(pool[0].pool(catalog)))));
            rows(&mut page, catalog, pool, top);
        }
        if let Some(rest) = pools.get(top..).filter(|rest| !rest.is_empty()) {
            let names = list(rest.iter().map(|pool| short_id(pool[0].pool(catalog))), "and");
            page.wrapped("  ", &format!("and after {names}"));
        }
    }
    let listing = page.finish();
    let gap = if listing.is_empty() { "" } else { "\n" };
    listing + gap + &summary(catalog, report, commands)
}

/// How much is left, and what to do next.
pub fn summary(catalog: &Catalog, report: &Report, commands: &Commands) -> String {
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
    if let Some((reply, cue)) = left.clone().next() {
        let (reply, cue) = (short_key(&reply.part), short_key(catalog.key(cue.id)));
        page.line("Those that follow the fewest lines come first. To see all that one follows, run:");
        page.line(format!("  {}", commands.proofread(&["--part", reply])));
        page.line("Judge them by single keys, on a page, or with commands like the last two:");
        let html = ["--html", "proofread.html"];
        for flags in [&["--ask"][..], &html, &["--reject", reply, "--after", cue], &["--accept", reply]] {
            page.line(format!("  {}", commands.proofread(flags)));
        }
    }
    if *rejected_and_heard > 0 {
        page.line(format!(
            "Players can still hear {}. To keep the lines apart, run:",
            count(*rejected_and_heard, "rejected pair")
        ));
        page.line(format!("  {}", commands.proofread(&["--apply"])));
    }
    page.finish()
}

/// One screen of `--ask`, about the first of these cues, which are all of one pool.
pub fn question(catalog: &Catalog, reply: &Reply, cues: &[&Cue], left: usize) -> String {
    let mut page = Page::default();
    let [cue, others @ ..] = cues else { return String::new() };
    page.aside(format!("{} left. Does the second line make sense after the first?", count(left, "pair")));
    page.raw("");
    page.raw(format!("    {}", styled(NAME, catalog.english(cue.id))));
    page.raw(format!("    {}", styled(HEADING, &reply.text)));
    page.raw("");
    let pool = short_id(cue.pool(catalog));
    if !others.is_empty() {
        page.line(format!("It also follows these lines of {pool}:"));
        rows(&mut page, catalog, others, SHOWN_WITH_A_QUESTION);
    }
    page.raw("");
    page.line(format!("y  yes        a  yes, and after the rest of {pool} too"));
    page.line(format!("n  no         r  no, and not after the rest of {pool} either"));
    page.line("s  skip it    e  yes, and after everything else too");
    page.line("u  undo       q  stop (your answers are saved)");
    page.finish()
}
