//! A condition that a dead part never meets, in a writer's words.

use crate::catalog::{Fact, Gate, Part, PartId, Relation, StateTest, SubjectId, Sym, word};
use crate::engine::{Check, LineCheck, SceneCheck, SlotSource, SubjectCheck, survives_new_topic};
use crate::lint::prelude::*;

/// Reads as "The `needs`, but `instead`."
pub struct UnmetCondition {
    pub place: Place,
    /// Such as `field "min_lines" needs 200 earlier lines`.
    pub needs: String,
    pub instead: String,
    pub help: Help,
}

struct DeadLine<'t> {
    context: &'t Context,
    id: PartId,
    part: &'t Part,
    /// Where the part is looked for: its pool, or its question or pair.
    pool: String,
}

pub fn unmet_condition(context: &Context, id: PartId, check: &Check) -> UnmetCondition {
    let part = &context.catalog.parts[id];
    let is_in_frame = !context.proof.subjects_at(SlotSource::Pool(part.pool)).is_empty();
    let pool = match (part.traits.answers, part.traits.responds.first()) {
        (Some(question), _) if !is_in_frame => format!("an answer to {}", context.name(question)),
        (_, Some(&pair)) if !is_in_frame => format!("a reply to {}", context.name(context.catalog.pairs[pair].id)),
        _ => format!("the pool {}", pool_name(context, part.pool)),
    };
    let line = DeadLine { context, id, part, pool };
    match check {
        Check::Speaker(_) => line.never("voice", None, "a speaker with that voice", "by such a speaker"),
        Check::Subject(check) => line.of_subject(check),
        Check::Scene(SceneCheck::Requires(requirement)) => {
            let text = context.name(requirement.text);
            line.never("requires", Some(text), text, "when that is true")
        }
        Check::Scene(SceneCheck::Gate(gate)) => line.of_gate(&context.catalog.gates[*gate]),
        Check::Scene(_) => line.never("context", None, "all its facts to be true", "when they are"),
        Check::Line(check) => line.of_line(check),
    }
}

impl UnmetCondition {
    fn help(self, help: impl Into<Help>) -> Self {
        Self { help: help.into(), ..self }
    }
}

impl DeadLine<'_> {
    fn unmet(&self, field: &str, entry: Option<&str>, needs: &str, instead: &str) -> UnmetCondition {
        UnmetCondition {
            place: self.context.at_field(self.part, field, entry),
            needs: format!("field \"{field}\" needs {needs}"),
            instead: instead.to_owned(),
            help: format!("Change or remove \"{field}\", or move the line to another pool.").into(),
        }
    }

    fn never(&self, field: &str, entry: Option<&str>, needs: &str, when: &str) -> UnmetCondition {
        self.unmet(field, entry, needs, &format!("{} is never used {when}", self.pool))
    }

    fn names(&self, symbols: &[Sym]) -> String {
        list(symbols.iter().map(|&symbol| self.context.name(symbol)), "or")
    }

    /// For a field that wants other values than the subjects within reach give.
    fn of_values(&self, field: &str, wanted: &[Sym], given: impl Fn(SubjectId) -> Vec<Sym>) -> UnmetCondition {
        let (context, met) = (self.context, self.context.proof.subjects_met(self.id));
        let given = met.into_iter().flatten().flat_map(given);
        let there = distinct(given.filter_map(|it| Some(context.name(it.some()?))));
        let instead = match there[..] {
            [] => format!("{} has no {field}", self.pool),
            // The subject can have it, only not at this point of the talk.
            _ if wanted.iter().any(|&it| there.contains(&context.name(it))) => {
                format!("{} is never used then", self.pool)
            }
            _ => format!("{} only has {}", self.pool, list(&there, "or")),
        };
        let near = wanted.iter().find_map(|&wrong| did_you_mean(context.name(wrong), there.iter().copied()));
        near.into_iter().fold(self.unmet(field, None, &self.names(wanted), &instead), UnmetCondition::help)
    }

    fn of_gate(&self, gate: &Gate) -> UnmetCondition {
        match gate.context.iter().find(|fact| matches!(fact, Fact::Hangout | Fact::Venue(_) | Fact::VenueTag(_))) {
            Some(fact) if gate.context.len() == 1 && gate.when.is_none() => self
                .never("context", None, &fact.spelling(&self.context.world.names), "at a hangout")
                .help("Move the line to a pool that hangouts use. There, villagers part with hangout_leave."),
            _ if gate.moments != [[true; 4]; 2] => self.never("when", None, "a certain time or weather", "then"),
            _ => self.never("context", None, "all its facts to be true", "when they are"),
        }
    }

    fn of_subject(&self, check: &SubjectCheck) -> UnmetCondition {
        let (context, tables) = (self.context, &self.context.proof.tables);
        let cases = |subject: SubjectId| context.world.source_outputs[subject].cases.iter();
        match check {
            SubjectCheck::Subjects(filter) => {
                let wanted: Vec<_> = filter.0.iter().flatten().copied().map(Some).collect();
                let slot_sources = tables.places(self.id).map(|(block, _)| tables.blocks[block].slot_source);
                let there = subject_list(context, &distinct(slot_sources.flat_map(|it| context.proof.subjects_at(it))));
                let needs = if wanted.is_empty() { "an unknown subject" } else { &subject_list(context, &wanted) };
                self.unmet("subjects", None, needs, &format!("{} is only used with {there}", self.pool))
            }
            SubjectCheck::Variants(wanted) => {
                self.of_values("variant", wanted, |it| cases(it).map(|case| case.variant).collect())
            }
            SubjectCheck::Valence(wanted) => {
                self.of_values("valence", wanted, |it| cases(it).map(|case| case.valence).collect())
            }
            SubjectCheck::Provenance(wanted) => {
                self.of_values("provenance", wanted, |it| cases(it).flat_map(|case| case.provenance.words()).collect())
            }
            SubjectCheck::Registers { among, except } if among.is_empty() => {
                self.never("registers", None, &format!("a register other than {}", self.names(except)), "in another")
            }
            SubjectCheck::Registers { among, .. } => {
                let help = "Change or remove \"registers\".\nA turn's register wins over its subject's, and that wins \
                            over its topic's. Greetings and farewells are always ambient.";
                self.never("registers", None, &self.names(among), "in that register").help(help)
            }
            SubjectCheck::About(slot) => {
                self.never("about", None, &format!("the slot \"{}\"", context.name(*slot)), "with that slot")
            }
            SubjectCheck::Perspective(slot, relation) => self.of_perspective(*slot, *relation),
            SubjectCheck::Placeholder { slot, .. } => {
                let (name, there) = (context.name(*slot), context.proof.relations_at(self.id, *slot));
                let slot = format!("{{{name}}}");
                let help = match there.into_iter().find(|&it| it != Relation::They).map(Relation::word) {
                    Some(it) => format!("If the line is for that case, add \"persp\": {{\"{name}\": \"{it}\"}}."),
                    None => format!("Take {slot} out of the text, or move the line to another pool."),
                };
                UnmetCondition {
                    place: context.sources.place_within(&context.catalog.text_origin(self.part), &slot),
                    needs: format!("text needs {slot}"),
                    instead: "there that slot is empty, or is one of the two who are talking".to_owned(),
                    help: help.into(),
                }
            }
        }
    }

    /// It offers only what is true there, so that following the advice cannot lead back to this finding.
    fn of_perspective(&self, slot: Sym, relation: Relation) -> UnmetCondition {
        let who = |it: Relation| ["the speaker", "the listener", "someone else"][it as usize];
        let (name, mut there) = (self.context.name(slot), self.context.proof.relations_at(self.id, slot));
        there.retain(|&it| it != relation);
        let unmet = self.never("persp", Some(name), &format!("\"{name}\" to be {}", who(relation)), "then");
        let lead_up = "write an earlier line that brings up this line's case, or delete this one.";
        unmet.help(match there[..] {
            [] => format!("No other \"persp\" would help. Either {lead_up}"),
            _ => format!(
                "There, \"{name}\" can be {}. If the words suit that, write {}.\nIf they do not, {lead_up}",
                list(there.iter().map(|&it| who(it)), "or"),
                list(there.iter().map(|it| quoted(it.word())), "or")
            ),
        })
    }

    fn of_line(&self, check: &LineCheck) -> UnmetCondition {
        const SAID: &str = "an earlier line always mentions it";
        let name = |symbol: Sym| self.context.name(symbol);
        let unsaid = |slot: Sym| format!("\"{}\" not to be mentioned yet", name(slot));
        let demand = if self.part.traits.asks.is_some() { "asks" } else { "opens" };
        match check {
            LineCheck::MinLines(least) => self
                .never("min_lines", None, &count(*least, "earlier line"), "that late in a conversation")
                .help("Lower \"min_lines\", or remove it."),
            LineCheck::LineCount { .. } => self.never("state", Some("lines"), "that many earlier lines", "then"),
            LineCheck::NotFinal => self
                .unmet(demand, None, "the listener to reply", &format!("nobody speaks after {}", self.pool))
                .help(format!("Remove \"{demand}\", or move the line to a pool that is used earlier.")),
            LineCheck::State(test) => self.of_state(test),
            LineCheck::Stance(own) => {
                let needs =
                    format!("a slot that accepts {}", own.some().map_or("no stance".into(), |it| quoted(name(it))));
                self.unmet("stance", None, &needs, &format!("{} must match or oppose another stance", self.pool)).help(
                    "Change \"stance\". A \"match\" slot takes the same stance as the line before, or none.\n\
                     An \"oppose\" slot takes only \"+\" after \"-\", and \"-\" after \"+\".",
                )
            }
            LineCheck::AboutUnsaid(slot) => {
                self.unmet("about", None, &unsaid(slot.name), SAID).help("Remove \"about\".")
            }
            LineCheck::Introduced { slot, said: false } => self
                .unmet("persp", Some(name(slot.name)), &unsaid(slot.name), SAID)
                .help("Add \"introduces\": true. Then the question can be asked whether or not it was mentioned."),
            LineCheck::Introduced { slot, .. } => {
                let needs = format!("an earlier line to mention \"{}\"", name(slot.name));
                self.unmet("persp", Some(name(slot.name)), &needs, &format!("no line before {} does", self.pool))
                    .help("Add \"introduces\": true. Then this line may be the first to mention that person.")
            }
            LineCheck::LastSlot => self.never("asks", None, "the last slot of a frame", "there"),
            LineCheck::FirstGreeting => self
                .unmet("act", None, "this greeting to be the first", "another greeting always comes before it")
                .help("Give the line another \"act\"."),
            LineCheck::Consistent { .. } | LineCheck::NotSilent => {
                self.never("stance", None, "to fit what the speaker has already said", "when it does")
            }
        }
    }

    fn of_state(&self, test: &StateTest) -> UnmetCondition {
        let (context, catalog, key) = (self.context, &self.context.catalog, self.context.name(test.key));
        let needs = format!("\"{key}\" {}to be {}", if test.negated { "not " } else { "" }, self.names(&test.values));
        let writes = catalog.parts.ids().flat_map(|part| &context.proof.tables.effect(part).writes);
        let fixed: &[Sym] = match test.key {
            word::MOOD => &[word::TENSE, word::WARM, word::FLAT],
            word::VENUE => &[word::CAFE, word::TAVERN, word::OUTDOORS],
            word::IS_INITIATOR => &[word::TRUE, word::FALSE],
            word::ASSOC | word::EXPECTS_REQUIRED => &[word::TRUE],
            _ => &[],
        };
        let values = distinct(writes.filter(|it| it.0 == test.key).map(|it| it.1).chain(fixed.iter().copied()));
        let is_engines = test.key < word::LINES && test.key != word::REACTION;
        let unmet = |instead: &str| self.unmet("state", Some(key), &needs, instead);
        if values.is_empty() && !is_engines {
            let keys = catalog.parts.iter().flat_map(|part| &part.traits.sets).map(|set| set.0);
            let keys = distinct(keys.chain((1..=word::LINES.0).map(Sym)).map(|key| context.name(key)));
            unmet("no line ever sets it").help(did_you_mean(key, keys).unwrap_or_else(|| how_to_set(key).into()))
        } else if !values.is_empty() && !values.iter().any(|&value| test.accepts(value)) {
            let known = || values.iter().map(|&it| context.name(it));
            let near = test.values.iter().find_map(|&wrong| did_you_mean(context.name(wrong), known()));
            near.into_iter().fold(unmet(&format!("it is only ever {}", self.names(&values))), UnmetCondition::help)
        } else if catalog.encounters.iter().any(|it| it.bridge == Some(self.part.pool)) && !survives_new_topic(test.key)
        {
            unmet("a new topic clears it before the bridge is said")
                .help("Test \"after\", \"assoc\" or \"mood\" instead. A bridge can still read those.")
        } else {
            self.never("state", Some(key), &needs, "then")
                .help("Change or remove this condition, or write a line that sets it earlier in the same topic.")
        }
    }
}

/// Help for a state key that nothing sets.
pub fn how_to_set(key: &str) -> String {
    format!("Add \"sets\": {{\"{key}\": \"your value\"}} to a line that is said earlier.")
}
