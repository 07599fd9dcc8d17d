//! A village's report in words, as the terminal and the page have them.

use crate::english::{count, list, number, percent};
use crate::fellowship::PLAYER;
use crate::format::{id_path, is_valid_id};
use crate::report::check::base_note;
use crate::run::share;
use crate::village::{Event, EventKind, FOLLOWED, Report};

pub(super) const NO_HISTORY_TALK: &str = "Your packs have no line or topic that waits for a relationship or news.";

pub(super) fn introduction(report: &Report) -> [String; 3] {
    let (villagers, days) = (count(report.villagers.len(), "villager"), count(report.days, "day"));
    [
        format!("Followed {villagers} for {days}, with seed {}.", report.seed),
        base_note(report.base),
        "What is said follows the game's rules. Who meets and how they feel is our model, so days are estimates."
            .into(),
    ]
}

pub(super) fn totals(Report { totals, villagers, .. }: &Report) -> String {
    let counts = [(totals.friends, "friendship"), (totals.strained, "feud"), (totals.partners, "couple")];
    let (end, pairs) = (list(counts.map(|(it, noun)| count(it, noun)), "and"), count(totals.pairs, "pair"));
    let (quarrels, weddings) = (count(totals.quarrels, "quarrel"), count(totals.weddings, "wedding"));
    let mut text = format!("The village ends with {end} among {pairs}. It saw {quarrels} and {weddings}.");
    let limit = || format!(" Friendships and feuds are listed only for the first {FOLLOWED} villagers.");
    text.extend((villagers.len() > FOLLOWED).then(limit));
    text
}

/// What happened, and why.
pub(super) fn event(event: &Event) -> [String; 2] {
    let who = list(event.who.iter().map(|name| if name == PLAYER { "the player" } else { name }), "and");
    let did = match event.kind {
        EventKind::Friendship => "become friends",
        EventKind::Cooling => "are no longer friends",
        EventKind::Feud => "start a feud",
        EventKind::Truce => "end their feud",
        EventKind::Wedding => "marry",
        EventKind::Breakup => "break up",
        EventKind::Forgotten => "forget each other",
        EventKind::Scripted => return [event.label.clone().unwrap_or_default(), String::new()],
    };
    let causes = list(event.reasons.iter().map(|it| format!("{} ({:+.2})", reason(&it.what), it.regard)), "and");
    let cause = match event.kind {
        _ if !causes.is_empty() => Some(format!("Their feelings changed because of {causes}.")),
        EventKind::Forgotten => Some("They have not met for a long time.".into()),
        EventKind::Cooling => Some("The feeling faded.".into()),
        _ => (event.kind == EventKind::Truce && event.conversations == 0).then(|| "The feeling faded.".into()),
    };
    let talks = (event.conversations > 1).then(|| format!("They talked {}.", count(event.conversations, "time")));
    [format!("{who} {did}."), Vec::from_iter(talks.into_iter().chain(cause)).join(" ")]
}

/// An id as words: `mypack:little_pleasures` is "little pleasures".
pub(super) fn in_words(id: &str) -> String {
    id_path(id).replace(['_', '/'], " ")
}

/// Topics have a namespace. Anything else is a deed or a label, which is in words already.
fn reason(what: &str) -> String {
    match what {
        "quarrel" => "quarrelling".to_owned(),
        _ if what.contains(':') && is_valid_id(what) => format!("talk of \"{}\"", in_words(what)),
        _ => what.to_owned(),
    }
}

/// What some talk waits for, from the names that its conditions have.
pub(super) fn needs(names: &str) -> String {
    let words = names.split(" + ").map(|name| match name.split_once(':') {
        Some(("memory", memory)) => format!("the memory \"{}\"", in_words(memory)),
        None if ["affection", "news"].contains(&name) => name.to_owned(),
        _ => format!("the relationship \"{}\"", in_words(name)),
    });
    list(words, "and")
}

/// Each group that has a view of the player, with its reasons.
pub(super) fn standing(report: &Report) -> Vec<(String, Vec<String>)> {
    let rows = report.standing.iter().filter(|row| row.subject == PLAYER && !row.reasons.is_empty()).map(|row| {
        let reasons = row.reasons.iter().map(|reason| match reason.times {
            1 => format!("Day {}: {}", reason.first_day, reason.what),
            times => format!("{} times from day {}: {}", number(times), reason.first_day, reason.what),
        });
        let figures = format!("fame {:.2} and infamy {:.2}", row.fame, row.infamy);
        (format!("{}: the player is \"{}\", with {figures}.", row.group_label, row.label), reasons.collect())
    });
    let unknown =
        || vec![("No group knows the player. An [[event]] in a scenario can change that.".into(), Vec::new())];
    Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty()).unwrap_or_else(unknown)
}

pub(super) fn repetition(Report { repetition: it, .. }: &Report) -> String {
    let verdict = match (it.fresh_lines, it.days.last().and_then(|day| day.recent_new_share)) {
        (Some(lines), _) => {
            // Seeds agree on the first two digits at best.
            let unit = 10_u64.pow(lines.max(10).ilog10() - 1);
            let about = number((lines + unit / 2) / unit * unit);
            format!("After about {about} lines, half of all that the player has read is repeats.")
        }
        (None, Some(_)) => {
            let new = share(it.days.iter().map(|day| u64::from(day.heard.new_lines)).sum(), it.lines);
            format!("So far, {} of the lines that the player has read were new.", percent(new))
        }
        (None, None) => "The player read too little to judge the repetition. Raise --days.".to_owned(),
    };
    let all = count(it.conversations_heard + it.conversations_watched + it.conversations_unheard, "conversation");
    let (read, lines, parts) =
        (number(it.conversations_heard), count(it.lines, "line"), count(it.parts_heard, "different part"));
    format!("{verdict} The player was near enough to read {read} of {all}. That was {lines}, made of {parts}.")
}
