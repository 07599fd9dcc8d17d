//! The rules for topics and encounters that a schema cannot state.

use std::collections::HashSet;

use super::LoadErrorKind;
use super::family::{EncounterFile, TopicFile, TurnEntry};
use super::validate::SchemaError;
use crate::source::Origin;

const LONGEST_PATH: usize = 8;
const TICKS: std::ops::RangeInclusive<i64> = 20..=200;

fn bad_value(origin: Origin, field: &str, expected: &str) -> SchemaError {
    SchemaError {
        origin,
        is_key: false,
        problem: LoadErrorKind::BadValue {
            field: Some(field.to_owned()),
            expected: expected.to_owned(),
            options: Vec::new(),
        },
    }
}

fn complaint(origin: Origin, is_key: bool, complaint: String, help: &'static str) -> SchemaError {
    SchemaError { origin, is_key, problem: LoadErrorKind::Turns { complaint, help, options: Vec::new() } }
}

pub(super) fn of_encounter(encounter: &EncounterFile, root: &Origin) -> Vec<SchemaError> {
    let (least, most) = encounter.topics.bounds();
    let expected = "a range in which max is at least 1 and not under min";
    Vec::from_iter((most < least.max(1)).then(|| bad_value(root.key("topics"), "topics", expected)))
}

pub(super) fn of_topic(topic: &TopicFile, root: &Origin) -> Vec<SchemaError> {
    let mut found = Vec::new();
    let no_such_turn = |origin: Origin, name: &str| {
        let options = topic.turns.keys().cloned().collect();
        SchemaError {
            origin,
            is_key: false,
            problem: LoadErrorKind::Turns {
                complaint: format!("There is no turn called \"{name}\"."),
                help: "Write the name of one of the \"turns\", or add a turn with this name.",
                options,
            },
        }
    };
    let start = topic.start.as_deref().map_or(Some(0), |start| topic.turns.get_index_of(start));
    found.extend(start.is_none().then(|| no_such_turn(root.key("start"), topic.start.as_deref().unwrap_or_default())));
    for (name, turn) in &topic.turns {
        let unknown = replies(turn).iter().enumerate().filter(|(_, reply)| !topic.turns.contains_key(*reply));
        found.extend(
            unknown.map(|(index, reply)| no_such_turn(root.key("turns").key(name).key("replies").item(index), reply)),
        );
    }
    // A misspelt name leaves a turn unreachable too; that is the same mistake.
    if let Some(start) = start.filter(|_| found.is_empty()) {
        let mut walk =
            Walk { topic, turns: root.key("turns"), path: Vec::new(), seen: HashSet::new(), found: Vec::new() };
        walk.visit(start, [false; 2]);
        let stray = topic.turns.keys().enumerate().filter(|(index, _)| !walk.seen.iter().any(|seen| seen.0 == *index));
        let stray: Vec<_> = stray.filter(|_| walk.found.is_empty()).map(|(_, name)| name).collect();
        found.extend(stray.first().map(|name| {
            complaint(
                walk.turns.key(name),
                true,
                format!("No reply leads to the turn \"{name}\"."),
                "List it under another turn's \"replies\", or delete it.",
            )
        }));
        found.extend(walk.found);
    }
    topic.turns.iter().for_each(|(name, turn)| of_turn(turn, &root.key("turns").key(name), &mut found));
    found
}

fn replies(turn: &TurnEntry) -> &[String] {
    turn.replies.as_deref().unwrap_or(&[])
}

fn of_turn(turn: &TurnEntry, origin: &Origin, found: &mut Vec<SchemaError>) {
    if turn.duration.is_some() && !turn.duration_ticks().is_some_and(|ticks| TICKS.contains(&ticks)) {
        found.push(bad_value(
            origin.key("duration"),
            "duration",
            "from 20 to 200 ticks, written as 80, \"80t\" or \"4s\"",
        ));
    }
    let Some(outcome) = &turn.outcome else { return };
    if !replies(turn).is_empty() {
        found.push(complaint(
            origin.key("outcome"),
            true,
            "A turn with an \"outcome\" ends the topic, so it cannot have \"replies\".".to_owned(),
            "Remove \"replies\", or move \"outcome\" to the last turn.",
        ));
    }
    for (field, changes) in [
        ("initiator_relationship", &outcome.initiator_relationship),
        ("responder_relationship", &outcome.responder_relationship),
    ] {
        let mut qualities = HashSet::new();
        let repeated = changes.iter().position(|change| !qualities.insert(&change.quality));
        found.extend(repeated.map(|at| {
            bad_value(origin.key("outcome").key(field).item(at), field, "a list that names each quality once")
        }));
    }
}

/// A walk along every path. A turn is walked once for each depth and set of speakers, so many paths cost no more.
struct Walk<'t> {
    topic: &'t TopicFile,
    turns: Origin,
    path: Vec<usize>,
    seen: HashSet<(usize, usize, [bool; 2])>,
    found: Vec<SchemaError>,
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, mut spoke: [bool; 2]) {
        let Some((name, turn)) = self.topic.turns.get_index(index).filter(|_| self.found.is_empty()) else { return };
        spoke[usize::from(turn.speaker.eq_ignore_ascii_case("initiator"))] = true;
        let wrong = if self.path.contains(&index) {
            let help = "Remove the entry of \"replies\" that leads back to it.";
            Some((format!("The replies go in a circle, back to the turn \"{name}\"."), help))
        } else if self.path.len() == LONGEST_PATH {
            let why = format!("The turn \"{name}\" can come after {LONGEST_PATH} others, which is too many in a row.");
            Some((why, "End the topic earlier, or split it into two topics."))
        } else {
            let why = || format!("The \"outcome\" of \"{name}\" can happen before both villagers have spoken.");
            let help = "Add a turn for the other \"speaker\" before it, or remove \"outcome\".";
            (turn.outcome.is_some() && spoke != [true; 2]).then(|| (why(), help))
        };
        self.found.extend(wrong.map(|(why, help)| complaint(self.turns.key(name), true, why, help)));
        if self.seen.insert((index, self.path.len(), spoke)) {
            self.path.push(index);
            replies(turn)
                .iter()
                .filter_map(|reply| self.topic.turns.get_index_of(reply))
                .for_each(|reply| self.visit(reply, spoke));
            self.path.pop();
        }
    }
}
