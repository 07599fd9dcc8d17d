use rustc_hash::FxHashSet;

use crate::catalog::Context as Meeting;
use crate::format::Flag;
use crate::lint::prelude::*;

rule! {
    /// A setting of a pair, move, encounter, topic or voice does nothing where it is. Examples are `chance` on a
    /// required pair, limits on an opening, and a pause in the street. A setting that the game accepts but does not
    /// read yet is only a note.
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
        Some(Diagnostic::new(place, format!("The setting \"{key}\" does nothing {because}.")))
    }

    fn add(&mut self, scope: &Origin, key: &str, because: &str, help: &str) {
        self.1.extend(self.finding(scope, key, because).map(|found| found.help(help)));
    }

    fn add_unread(&mut self, scope: &Origin, key: &str, help: &str) {
        let found = self.finding(scope, key, "yet. The game accepts it, but never reads it");
        self.1.extend(found.map(|found| found.help(help).severity(Severity::Note)));
    }
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (documents, mut ignored) = (&context.catalog.documents, Ignored(context, Vec::new()));
    for pair in &documents.pairs {
        if pair.value.chance.is_some() && pair.value.uptake.as_deref() != Some("optional") {
            let because = "on a required pair, which always gets its reply";
            ignored.add(&pair.origin, "chance", because, "Add \"uptake\": \"optional\", or remove \"chance\".");
        }
    }
    for voice in &documents.voices {
        let caps = voice.value.flatten.iter().enumerate();
        for (index, _) in caps.filter(|(_, it)| it.context.as_deref().is_none_or(<[_]>::is_empty)) {
            let help = "Add \"context\" with the facts that turn this limit on.";
            ignored.add(&voice.origin.key("flatten").item(index), "max", "without a \"context\"", help);
        }
    }
    for subject in documents.subjects.iter().filter(|it| it.value.weight.is_some_and(|weight| weight != 1.0)) {
        ignored.add_unread(&subject.origin, "weight", "Put the weight on the topic.");
    }
    of_moves(&mut ignored);
    of_topics(&mut ignored);
    of_encounters(&mut ignored);
    ignored.1
}

fn of_moves(ignored: &mut Ignored) {
    let (context, catalog) = (ignored.0, &ignored.0.catalog);
    let expansions = catalog.topics.iter().flat_map(|it| &it.expansions);
    let expansions: FxHashSet<_> = expansions.map(|&id| id_path(&catalog.moves[id].id)).collect();
    for file in catalog.documents.moves.iter().filter(|it| !expansions.contains(id_path(&it.id))) {
        let it = &file.value;
        let written =
            [("follow_up", it.follow_up.is_some()), ("initiator_only", it.initiator_only == Some(Flag(true)))];
        for (key, _) in written.into_iter().filter(|it| it.1 && !context.may_be_unloaded(&[Family::Topic], &file.id)) {
            let help = "List the move under a topic's \"expansions\", or remove this setting.";
            ignored.add(&file.origin, key, "on a move that no topic uses as an expansion", help);
        }
    }
}

fn of_topics(ignored: &mut Ignored) {
    let catalog = &ignored.0.catalog;
    for (topic, file) in catalog.topics.iter().zip(&catalog.documents.topics) {
        if !topic.expansions.is_empty() && topic.max_expansions == 0 {
            let help = "Raise \"max\", or remove \"expansions\".";
            ignored.add(&file.origin.key("expansions"), "moves", "while \"max\" is 0", help);
        }
        if topic.turns[topic.start].weight != 1.0 {
            let because = "on the first turn, because the topic always starts with it";
            ignored.add(&topic.turn_origin(topic.start), "weight", because, "Put the weight on the topic.");
        }
    }
}

fn of_encounters(ignored: &mut Ignored) {
    const LIMITS: [&str; 4] = ["min_lines", "max_lines", "min_interest", "max_interest"];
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
                if let Some((key, _)) = LIMITS.into_iter().zip(limits).find(|it| it.1) {
                    let help = "Remove it. The game picks an opening by its \"weight\" alone.";
                    ignored.add(&origin.key(field).item(index), key, "in an opening", help);
                }
            }
        }
        let closings = encounter.closing.iter().enumerate();
        for (index, _) in closings.filter(|(_, it)| it.lines.is_empty() || it.interest.is_empty()) {
            let because = "while another closing fits. This closing's minimum is above its maximum";
            ignored.add(&origin.key("closing").item(index), "sequence", because, "Swap the two limits.");
        }
        if written.topics.until.as_deref().is_some_and(|until| until != "departure") {
            ignored.add(&origin.key("topics"), "until", "with this value", "Write \"departure\", or remove \"until\".");
        }
        if encounter.context == Meeting::Idle && encounter.pause_chance > 0.0 {
            ignored.add(origin, "pause", "in the street. Villagers pause only at a hangout", "Remove it.");
        } else if written.pause.remark_move.is_some() {
            ignored.add_unread(&origin.key("pause"), "remark_move", "Remove it. A pause is always silent.");
        }
    }
}
