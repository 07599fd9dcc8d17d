//! The dead lines of set pieces, each traced to the finding that names its cause.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Context, Diagnostic, Severity};
use crate::catalog::{Listing, Sayable, SetPieceId, TopicId};
use crate::english::count;
use crate::format::short_id;
use crate::reach::TurnCause;
use crate::source::Place;

/// The fields that can keep a topic from being picked, or a turn from being tried.
const CONDITIONS: [&str; 6] = ["subjects", "requires", "context", "relationship", "when", "evaluation"];

/// Why a line of a set piece is dead.
#[derive(Debug, Clone, Serialize)]
pub struct DeadSetPiece {
    pub reason: &'static str,
    pub detail: String,
    /// Where the cause is written.
    #[serde(skip)]
    pub place: Place,
    /// That of the finding there, if there is one.
    #[serde(skip)]
    pub rule: Option<&'static str>,
    #[serde(skip)]
    pub help: Option<String>,
}

/// By key: the writer's dead lines, and those of the base that the packs make dead. The finding that names a cause is
/// made to point at its lines.
pub(super) fn explain(context: &Context, diagnostics: &mut [Diagnostic]) -> BTreeMap<String, DeadSetPiece> {
    let (catalog, mut groups) = (&context.catalog, IndexMap::<_, Vec<(SetPieceId, Listing)>>::new());
    for (id, line) in catalog.set_pieces.entries().filter(|(id, _)| context.is_dead(*id)) {
        let own = line.listings.iter().find(|it| context.is_own(&catalog.topics[it.topic].origin));
        let is_harmed = context.elsewhere.on_base_alone.has_set_piece(&line.key);
        let Some(&listing) = own.or(line.listings.first().filter(|_| is_harmed)) else { continue };
        let cause = context.proof.turn_cause(listing.topic, listing.turn);
        groups.entry((listing.topic, cause)).or_default().push((id, listing));
    }
    let mut dead = BTreeMap::new();
    for ((topic, cause), lines) in groups {
        let (mut why, places) = (describe(context, topic, cause), cause_places(context, topic, cause));
        let is_at_cause =
            |found: &Place| places.iter().any(|at| at.file == found.file && at.span.contains(&found.span.start));
        let at_cause = diagnostics.iter_mut().filter(|it| it.severity != Severity::Note && is_at_cause(&it.place));
        if let Some(finding) = at_cause.min_by_key(|it| it.severity) {
            let label = format!("{} that can never be said", count(lines.len(), "set piece line"));
            finding.related.push((context.at(&catalog.listing_origin(lines[0].1)), label));
            why.detail = format!("{} {}", why.detail, finding.why);
            (why.place, why.rule, why.help) = (finding.place.clone(), Some(finding.rule), finding.help.clone());
        }
        dead.extend(lines.iter().map(|&(id, _)| (catalog.key(Sayable::SetPiece(id)).to_owned(), why.clone())));
    }
    dead
}

fn describe(context: &Context, id: TopicId, cause: TurnCause) -> DeadSetPiece {
    let topic = &context.catalog.topics[id];
    let name = short_id(context.name(topic.id));
    let (origin, detail, help) = match cause {
        TurnCause::NeverPicked => (
            topic.origin.clone(),
            format!("Villagers never talk about the topic {name}."),
            "Look at the topic's \"subjects\", and at its conditions and those of its first turn.",
        ),
        TurnCause::Closed(turn) => (
            topic.turn_origin(turn),
            format!("The topic {name} never gets to its turn \"{}\".", topic.turns[turn].name),
            "Change or remove the conditions of that turn.",
        ),
        TurnCause::Fails(turn) => (
            topic.turn_origin(turn),
            format!("The topic {name} stops at its turn \"{}\", where no line fits.", topic.turns[turn].name),
            "Add a frame and lines for the move of that turn, or use another move.",
        ),
    };
    let place = context.sources.key_place(&origin);
    DeadSetPiece { reason: cause.word(), detail, place, rule: None, help: Some(help.to_owned()) }
}

/// Where a finding about a cause would stand.
fn cause_places(context: &Context, id: TopicId, cause: TurnCause) -> Vec<Place> {
    let topic = &context.catalog.topics[id];
    let (scopes, fields) = match cause {
        TurnCause::NeverPicked => (vec![topic.origin.clone(), topic.turn_origin(topic.start)], &CONDITIONS[..]),
        TurnCause::Closed(turn) => (vec![topic.turn_origin(turn)], &CONDITIONS[..]),
        TurnCause::Fails(turn) => (vec![topic.turn_origin(turn)], &["move"][..]),
    };
    let places = scopes.iter().flat_map(|scope| {
        // A field that is not written has the place of its scope, and only a finding about all of that scope counts.
        let whole = context.at(scope);
        let start = Place { file: whole.file, span: whole.span.start..whole.span.start + 1 };
        fields.iter().map(|field| context.at(&scope.key(field))).filter(move |at| *at != whole).chain([start])
    });
    places.collect()
}
