use rustc_hash::FxHashSet;

use crate::catalog::Context as Meeting;
use crate::format::Flag;
use crate::lint::prelude::*;

rule! {
    /// A setting of a pair, move, encounter, topic or voice that does nothing where it stands: `chance` on a
    /// required pair, limits on an opening, a pause in the street, `follow_up` on a move that is no topic's expansion,
    /// and the like. Settings that the game accepts and never reads, where a writer might count on them, are notes.
    ///
    /// ```json data/village/conversation_pair/pairs.json
    /// { "schema": "townstead:conversation_pair/v1", "pairs": { "townstead:joke": { "chance": 0.5 } } }
    /// ```
    ///
    /// Add what the setting needs (here `"uptake": "optional"`), or remove it.
    "ignored-setting", Warning, check
}

/// Collects findings that read "`key` does nothing `because`".
struct Ignored<'c>(&'c Context, Vec<Diagnostic>);

impl Ignored<'_> {
    fn finding(&self, scope: &Origin, key: &str, because: &str) -> Option<Diagnostic> {
        let place = self.0.is_own(scope).then(|| self.0.sources.key_place(&scope.key(key)))?;
        Some(Diagnostic::new(place, format!("\"{key}\" does nothing {because}")))
    }

    fn add(&mut self, scope: &Origin, key: &str, because: &str, help: &str) {
        self.1.extend(self.finding(scope, key, because).map(|found| found.help(help)));
    }

    fn add_unread(&mut self, scope: &Origin, key: &str, help: &str) {
        let found = self.finding(scope, key, "yet: the game accepts it and never reads it");
        self.1.extend(found.map(|found| found.help(help).severity(Severity::Note)));
    }
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (documents, mut ignored) = (&context.catalog.documents, Ignored(context, Vec::new()));
    for pair in
        documents.pairs.iter().filter(|it| it.value.chance.is_some() && it.value.uptake.as_deref() != Some("optional"))
    {
        ignored.add(
            &pair.origin,
            "chance",
            "on a required pair, which always gets its reply",
            "add \"uptake\": \"optional\"",
        );
    }
    for voice in &documents.voices {
        for (index, _) in
            voice.value.flatten.iter().enumerate().filter(|(_, it)| it.context.as_deref().is_none_or(<[_]>::is_empty))
        {
            ignored.add(
                &voice.origin.key("flatten").item(index),
                "max",
                "without a \"context\"",
                "list the facts under which the cap applies",
            );
        }
    }
    for subject in documents.subjects.iter().filter(|it| it.value.weight.is_some_and(|weight| weight != 1.0)) {
        ignored.add_unread(&subject.origin, "weight", "put the weight on the topic");
    }
    of_moves(&mut ignored);
    of_topics(&mut ignored);
    of_encounters(&mut ignored);
    ignored.1
}

fn of_moves(ignored: &mut Ignored) {
    let (context, catalog) = (ignored.0, &ignored.0.catalog);
    let expansions: FxHashSet<_> =
        catalog.topics.iter().flat_map(|it| &it.expansions).map(|&id| id_path(&catalog.moves[id].id)).collect();
    for file in catalog.documents.moves.iter().filter(|it| !expansions.contains(id_path(&it.id))) {
        let written = [
            ("follow_up", file.value.follow_up.is_some()),
            ("initiator_only", file.value.initiator_only == Some(Flag(true))),
        ];
        for (key, _) in written.into_iter().filter(|it| it.1 && !context.may_be_unloaded(&[Family::Topic], &file.id)) {
            ignored.add(
                &file.origin,
                key,
                "on a move that is no topic's expansion",
                "list the move under a topic's \"expansions\", or remove this",
            );
        }
    }
}

fn of_topics(ignored: &mut Ignored) {
    let catalog = &ignored.0.catalog;
    for (topic, file) in catalog.topics.iter().zip(&catalog.documents.topics) {
        if !topic.expansions.is_empty() && topic.max_expansions == 0 {
            ignored.add(
                &file.origin.key("expansions"),
                "moves",
                "while \"max\" is 0",
                "raise \"max\", or remove the expansions",
            );
        }
        if topic.turns[topic.start].weight != 1.0 {
            ignored.add(
                &topic.turn_origin(topic.start),
                "weight",
                "on the first turn, which has no rival",
                "put the weight on the topic",
            );
        }
    }
}

fn of_encounters(ignored: &mut Ignored) {
    let catalog = &ignored.0.catalog;
    for (encounter, file) in catalog.encounters.iter().zip(&catalog.documents.encounters) {
        let (origin, written) = (&file.origin, &file.value);
        for (field, sequences) in [("opening", &written.opening), ("opening_again", &written.opening_again)] {
            for (index, it) in sequences.iter().enumerate() {
                let limits = [
                    it.min_lines.is_some(),
                    it.max_lines.is_some(),
                    it.min_interest.is_some(),
                    it.max_interest.is_some(),
                ];
                if let Some((key, _)) =
                    ["min_lines", "max_lines", "min_interest", "max_interest"].into_iter().zip(limits).find(|it| it.1)
                {
                    ignored.add(
                        &origin.key(field).item(index),
                        key,
                        "in an opening",
                        "only closings have limits; an opening is drawn by weight",
                    );
                }
            }
        }
        for (index, _) in
            encounter.closing.iter().enumerate().filter(|(_, it)| it.lines.is_empty() || it.interest.is_empty())
        {
            ignored.add(
                &origin.key("closing").item(index),
                "sequence",
                "while another closing fits: its minimum is above its maximum",
                "swap the two limits",
            );
        }
        if written.topics.until.as_deref().is_some_and(|until| until != "departure") {
            ignored.add(&origin.key("topics"), "until", "with this value", "the only value is \"departure\"");
        }
        if encounter.context == Meeting::Idle && encounter.pause_chance > 0.0 {
            ignored.add(origin, "pause", "in the street: villagers pause only at a hangout", "remove it");
        } else if written.pause.remark_move.is_some() {
            ignored.add_unread(&origin.key("pause"), "remark_move", "a pause is always silent");
        }
    }
}
