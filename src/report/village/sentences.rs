//! A stay's findings in words, as the terminal and the page have them.

use crate::english::{count, list, number};
use crate::fellowship::{LogEvent, PLAYER};
use crate::format::short_id;
use crate::village::{Entry, EntryKind, FOLLOWED, Fatigue, LogLine, StandingRow, Summary};

pub(super) const MODEL: &str =
    "What is said follows the game's rules. Who meets, how feelings move and where the player stands are our model.";
pub(super) const NO_STANDING: &str = "The player is unknown to every group; a scenario's [[event]] can change that.";

pub(super) fn stay(summary: &Summary) -> String {
    format!("{} for {}, seed {}", count(summary.villagers.len(), "villager"), count(summary.days, "day"), summary.seed)
}

pub(super) fn census(summary: &Summary) -> String {
    let census = &summary.census;
    format!(
        "{}, {} and {} among {} at the end; {} and {} on the way",
        count(census.friends, "friendship"),
        count(census.strained, "feud"),
        count(census.partners, "couple"),
        count(census.pairs, "pair"),
        count(census.quarrels, "quarrel"),
        count(census.weddings, "wedding")
    )
}

pub(super) fn followed(summary: &Summary) -> Option<String> {
    (summary.villagers.len() > FOLLOWED)
        .then(|| format!("Friendships, feuds and forgetting are told for the first {FOLLOWED} villagers."))
}

pub(super) fn turn(entry: &Entry) -> String {
    let who = list(entry.who.iter().map(|name| if name == PLAYER { "the player" } else { name }), "and");
    let did = match entry.kind {
        EntryKind::Friendship => "become friends",
        EntryKind::Cooling => "are friends no more",
        EntryKind::Feud => "fall out",
        EntryKind::Truce => "make up",
        EntryKind::Wedding => "wed",
        EntryKind::Parting => "part",
        EntryKind::Forgotten => "forget each other",
        EntryKind::Event => return entry.label.clone().unwrap_or_default(),
    };
    format!("{who} {did}")
}

pub(super) fn reasons(entry: &Entry) -> String {
    if entry.kind == EntryKind::Event {
        return entry.who.join(", ");
    }
    let talks = (entry.conversations > 0).then(|| format!("after {}", count(entry.conversations, "conversation")));
    let moved = entry.reasons.iter().map(|reason| format!("{} {:+.2}", short_id(&reason.what), reason.regard));
    let idle = match entry.kind {
        EntryKind::Forgotten => Some("long apart, with little between them"),
        EntryKind::Cooling if entry.reasons.is_empty() => Some("it wore off"),
        EntryKind::Truce if entry.reasons.is_empty() && entry.conversations == 0 => Some("it wore off"),
        _ => None,
    };
    Vec::from_iter(talks.into_iter().chain(moved).chain(idle.map(str::to_owned))).join(", ")
}

/// The groups that have a view of the player.
pub(super) fn player_standing<'s>(summary: &'s Summary) -> impl Iterator<Item = &'s StandingRow<'s>> {
    summary.standing.iter().filter(|row| row.subject == PLAYER && !row.reasons.is_empty())
}

pub(super) fn standing(row: &StandingRow) -> String {
    format!("{}: {} (fame {:.2}, infamy {:.2})", row.group_label, row.label, row.fame, row.infamy)
}

pub(super) fn standing_reasons(row: &StandingRow) -> String {
    let reasons = row.reasons.iter().map(|reason| match reason.times {
        1 => format!("{} on day {}", reason.what, reason.first_day),
        times => format!("{} {} times from day {}", reason.what, number(times), reason.first_day),
    });
    Vec::from_iter(reasons).join("; ")
}

pub(super) fn freshness(summary: &Summary) -> String {
    match (summary.fatigue.fresh_days, summary.fatigue.days.last().and_then(|day| day.recent_new_share)) {
        (Some(0), _) => "Stale within a day".to_owned(),
        (Some(days), _) => format!("Fresh for about {}", count(days, "day")),
        (None, Some(_)) => format!("Still fresh after {}", count(summary.days, "day")),
        (None, None) => "Too little heard to judge freshness".to_owned(),
    }
}

pub(super) fn heard(fatigue: &Fatigue) -> String {
    let all = fatigue.conversations_heard + fatigue.conversations_watched + fatigue.conversations_unheard;
    format!(
        "the player read {} of {}: {}, made of {}",
        number(fatigue.conversations_heard),
        count(all, "conversation"),
        count(fatigue.lines, "line"),
        count(fatigue.parts_heard, "different part")
    )
}

pub(super) fn day(day: Option<i32>) -> String {
    day.map_or_else(|| "never".to_owned(), |day| format!("day {day}"))
}

pub(super) fn log_line(line: &LogLine) -> String {
    let (from, to) = (&line.from, &line.to);
    match &line.event {
        LogEvent::Met { minutes } => format!("{from} met {to} for {minutes:.0} minutes"),
        LogEvent::Regard { amount, reason } => format!("{from} regards {to} {amount:+.2}: {}", short_id(reason)),
        LogEvent::Sentiment { label, size, .. } => format!("{from} feels {size:+.2} toward {to}: {label}"),
    }
}
