//! A condition that a dead part never meets, in a writer's words.

use crate::catalog::{Part, PartId, Relation, StateTest, SubjectId, Sym, word};
use crate::engine::{Check, LineCheck, SceneCheck, SlotSource, SubjectCheck, survives_new_topic};
use crate::lint::prelude::*;

/// Reads as "it needs `words`, but `instead`".
pub struct Need {
    pub place: Place,
    pub words: String,
    pub instead: String,
    pub help: Option<String>,
}

struct DeadLine<'t> {
    context: &'t Context,
    id: PartId,
    part: &'t Part,
    /// Where the part is looked for: its pool, or its question or pair.
    pool: String,
}

pub fn need(context: &Context, id: PartId, check: &Check) -> Need {
    let part = &context.catalog.parts[id];
    let pool = match (part.traits.answers, part.traits.responds.first()) {
        _ if !context.proof.subjects_at(SlotSource::Pool(part.pool)).is_empty() => {
            pool_name(context, part.pool).to_owned()
        }
        (Some(question), _) => format!("an answer to {}", context.name(question)),
        (None, pair) => {
            format!("a reply to {}", pair.map_or("it", |&pair| context.name(context.catalog.pairs[pair].id)))
        }
    };
    let line = DeadLine { context, id, part, pool };
    match check {
        Check::Speaker(_) => line.need("voice", None, "its own voice", "the frames that use it are for another voice"),
        Check::Subject(check) => line.of_subject(check),
        Check::Scene(SceneCheck::Requires(requirement)) => {
            let text = context.name(requirement.text);
            line.need(
                "requires",
                Some(text),
                text,
                line.never_there(if text.starts_with("venue") { "at a hangout" } else { "then" }),
            )
        }
        Check::Scene(_) => line.need("context", None, "its \"context\"", line.never_there("while that holds")),
        Check::Line(check) => line.of_line(check),
    }
}

impl Need {
    fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl DeadLine<'_> {
    fn need(&self, field: &str, entry: Option<&str>, words: impl Into<String>, instead: impl Into<String>) -> Need {
        Need {
            place: self.context.at_field(self.part, field, entry),
            words: words.into(),
            instead: instead.into(),
            help: None,
        }
    }

    fn never_there(&self, when: &str) -> String {
        format!("{} is never used {when}", self.pool)
    }

    fn names(&self, symbols: &[Sym]) -> String {
        list(symbols.iter().map(|&symbol| self.context.name(symbol)), "or")
    }

    /// "there it is a, b or c", for the values that the subjects within reach give.
    fn values_there(&self, field: &str, wanted: &[Sym], there: impl Fn(SubjectId) -> Vec<Sym>) -> Need {
        let met = self.context.proof.subjects_met(self.id);
        let there = distinct(
            met.iter()
                .flatten()
                .flat_map(|&subject| there(subject))
                .filter_map(|it| Some(self.context.name(it.some()?))),
        );
        let instead = if there.is_empty() {
            format!("there is none in {}", self.pool)
        } else {
            format!("in {} it is {}", self.pool, list(&there, "or"))
        };
        // The subject can have it, only not at this point of the talk.
        let is_elsewhere = wanted.iter().any(|&it| there.contains(&self.context.name(it)));
        let instead = if is_elsewhere { self.never_there("when that is so") } else { instead };
        let near = wanted.iter().find_map(|&wrong| did_you_mean(self.context.name(wrong), there.iter().copied()));
        Need {
            help: near,
            ..self.need(field, None, format!("the {} {}", field.trim_end_matches('s'), self.names(wanted)), instead)
        }
    }

    fn of_subject(&self, check: &SubjectCheck) -> Need {
        let context = self.context;
        let cases = |subject: SubjectId| context.world.source_outputs[subject].cases.iter();
        match check {
            SubjectCheck::Subjects(filter) => {
                let wanted: Vec<_> = filter.0.iter().flatten().copied().map(Some).collect();
                let slot_sources = context
                    .proof
                    .tables
                    .places(self.id)
                    .map(|(block, _)| context.proof.tables.blocks[block].slot_source);
                let there = distinct(slot_sources.flat_map(|slot_source| context.proof.subjects_at(slot_source)));
                let words = if wanted.is_empty() {
                    "a subject that does not exist".to_owned()
                } else {
                    format!("the subject {}", subject_list(context, &wanted))
                };
                self.need(
                    "subjects",
                    None,
                    words,
                    format!("{} is only used with {}", self.pool, subject_list(context, &there)),
                )
            }
            SubjectCheck::Variants(wanted) => {
                self.values_there("variant", wanted, |it| cases(it).map(|case| case.variant).collect())
            }
            SubjectCheck::Valence(wanted) => {
                self.values_there("valence", wanted, |it| cases(it).map(|case| case.valence).collect())
            }
            SubjectCheck::Provenance(wanted) => self
                .values_there("provenance", wanted, |it| cases(it).flat_map(|case| case.provenance.words()).collect()),
            SubjectCheck::Registers { among, except } if among.is_empty() => self.need(
                "registers",
                None,
                format!("another register than {}", self.names(except)),
                self.never_there("in any other"),
            ),
            SubjectCheck::Registers { among, .. } => {
                let need = self.need(
                    "registers",
                    None,
                    format!("the register {}", self.names(among)),
                    self.never_there("in that register"),
                );
                need.help("a line's register is its turn's, else its subject's, else its topic's; greetings and farewells are ambient")
            }
            SubjectCheck::About(slot) => {
                self.need("about", None, format!("the slot \"{}\"", context.name(*slot)), "it is missing there")
            }
            SubjectCheck::Perspective(slot, relation) => {
                let (slot, who) =
                    (context.name(*slot), ["the speaker", "the listener", "someone else"][*relation as usize]);
                let others =
                    [Relation::Me, Relation::You, Relation::They].into_iter().filter(|other| other != relation);
                let need = self.need(
                    "persp",
                    Some(slot),
                    format!("\"{slot}\" to be {who}"),
                    self.never_there("when that is so"),
                );
                need.help(format!(
                    "the subject's source, or an earlier line that cannot be said, rules that out; try {}",
                    list(others.map(|it| format!("\"{}\"", it.word())), "or")
                ))
            }
            SubjectCheck::Placeholder { slot, .. } => {
                let slot = format!("{{{}}}", context.name(*slot));
                let place = context.sources.place_within(&context.catalog.text_origin(self.part), &slot);
                let need =
                    self.need("text", None, slot.clone(), "there it is missing, or is one of the two who are talking");
                Need {
                    place,
                    ..need.help(format!("to name the speaker or the listener with {slot}, say which under \"persp\""))
                }
            }
        }
    }

    fn of_line(&self, check: &LineCheck) -> Need {
        let name = |symbol: Sym| self.context.name(symbol);
        let demand = if self.part.traits.asks.is_some() { "asks" } else { "opens" };
        match check {
            LineCheck::MinLines(least) => {
                self.need("min_lines", None, format!("{least} lines before it"), self.never_there("that late"))
            }
            LineCheck::LineCount { .. } => {
                self.need("state", Some("lines"), "that number of lines before it", self.never_there("then"))
            }
            LineCheck::NotFinal => {
                let need = self.need(
                    demand,
                    None,
                    "the listener to reply",
                    format!("{} is only used for a last word", self.pool),
                );
                need.help(format!("remove \"{demand}\", or move the line to an earlier pool"))
            }
            LineCheck::State(test) => self.of_state(test),
            LineCheck::Stance(own) => {
                let words = own.some().map_or_else(
                    || "a slot that takes a line with no stance".to_owned(),
                    |own| format!("a slot that takes the stance {}", name(own)),
                );
                let need =
                    self.need("stance", None, words, format!("{} always has to match or oppose another", self.pool));
                need.help("an \"oppose\" slot takes only \"+\" after \"-\" and \"-\" after \"+\"; a \"match\" slot takes the same stance, or none")
            }
            LineCheck::AboutUnsaid(slot) => self
                .need(
                    "about",
                    None,
                    format!("\"{}\" to be unsaid", name(slot.name)),
                    "an earlier line has always said it",
                )
                .help("remove \"about\""),
            LineCheck::Introduced { slot, said: false } => {
                let slot = name(slot.name);
                let need = self.need(
                    "persp",
                    Some(slot),
                    format!("\"{slot}\" to be unsaid, as a question with \"persp\" does"),
                    "an earlier line has always said it",
                );
                need.help("add \"introduces\": true, which lifts that rule")
            }
            LineCheck::Introduced { slot, .. } => {
                let slot = name(slot.name);
                let need = self.need(
                    "persp",
                    Some(slot),
                    format!("\"{slot}\" to have been brought up"),
                    format!("nothing before {} does that", self.pool),
                );
                need.help("add \"introduces\": true, so that this line may be the first to")
            }
            LineCheck::LastSlot => self.need(
                "asks",
                None,
                "to end its line, as a question does",
                self.never_there("in a frame's last slot"),
            ),
            LineCheck::FirstGreeting => self
                .need("act", None, "to be its line's only greeting", "another always comes first")
                .help("give it another \"act\""),
            LineCheck::Consistent { .. } | LineCheck::NotSilent => {
                self.need("stance", None, "its place in the line", "that never comes")
            }
        }
    }

    fn of_state(&self, test: &StateTest) -> Need {
        let (context, key) = (self.context, self.context.name(test.key));
        let words =
            format!("the state \"{key}\" {}to be {}", if test.negated { "not " } else { "" }, self.names(&test.values));
        let tables = &context.proof.tables;
        let writes = context.catalog.parts.ids().flat_map(|part| &tables.effect(part).writes);
        let fixed: &[Sym] = match test.key {
            word::MOOD => &[word::TENSE, word::WARM, word::FLAT],
            word::VENUE => &[word::CAFE, word::TAVERN, word::OUTDOORS],
            word::IS_INITIATOR => &[word::TRUE, word::FALSE],
            word::ASSOC | word::EXPECTS_REQUIRED => &[word::TRUE],
            _ => &[],
        };
        let values =
            distinct(writes.filter(|write| write.0 == test.key).map(|write| write.1).chain(fixed.iter().copied()));
        let is_engines = test.key < word::LINES && test.key != word::REACTION;
        let need = |instead: String| self.need("state", Some(key), words.clone(), instead);
        if values.is_empty() && !is_engines {
            let keys = distinct(
                context.catalog.parts.iter().flat_map(|part| &part.traits.sets).map(|set| context.name(set.0)),
            );
            let engines = (1..=word::LINES.0).map(|key| context.name(Sym(key)));
            let help = did_you_mean(key, keys.into_iter().chain(engines))
                .unwrap_or_else(|| format!("give an earlier line \"sets\": {{\"{key}\": ...}}"));
            need("nothing ever sets it".to_owned()).help(help)
        } else if !values.is_empty() && !values.iter().any(|&value| test.accepts(value)) {
            let near = test
                .values
                .iter()
                .find_map(|&wrong| did_you_mean(context.name(wrong), values.iter().map(|&it| context.name(it))));
            Need { help: near, ..need(format!("it is only ever {}", self.names(&values))) }
        } else {
            let is_bridge = context.catalog.encounters.iter().any(|encounter| encounter.bridge == Some(self.part.pool));
            match is_bridge && !survives_new_topic(test.key) {
                true => need("a new topic clears it before the bridge".to_owned())
                    .help("a bridge can look back through \"after\", \"assoc\" and \"mood\""),
                false => need(format!("it never is when {} is used", self.pool))
                    .help("no line that leaves it so can come before this one in the same topic"),
            }
        }
    }
}
