//! From a printed seed back to its dialogue.

use std::str::FromStr;
use std::sync::Arc;

use serde::Serialize;

use super::seeds::{Fingerprint, Transcript};
use super::{Dialogue, Recorder};
use crate::cancel::Cancelled;
use crate::catalog::{Sayable, stable_hash};
use crate::engine::{Engine, Favourites, Observer, Tables};
use crate::reach::{Proof, find_witness};
use crate::world::{BadDialogueSeed, ExampleSeed, Scene, VillageSetup};

const PART_PREFIX: &str = "part-";
/// A line lasts as long as its text is, so a corrected text can move the end of a visit by one line, and change all the
/// talk after it. To find the old dialogue, one visit at a time is made longer or shorter by these ticks.
const SHIFTS: [i32; 6] = [5, -5, 20, -20, 80, -80];
/// Only a visit whose talk came this close to its end can have been cut short by it.
const NEAR_THE_END: u32 = 500;
/// How many conversations that search may run.
const MOST_RETRIED: usize = 20_000;

type Found = Result<Option<Dialogue>, Cancelled>;

/// A seed as the user gives it back.
#[derive(Debug, Clone)]
pub struct Replayable {
    source: Source,
    /// Seeds from 0.1.0 have none.
    fingerprint: Option<String>,
}

#[derive(Debug, Clone)]
enum Source {
    InRun(ExampleSeed),
    /// It names a part or a set piece line, whose search for an example gives the same dialogue each time; so it needs no scenario.
    OfPart(String),
}

/// Whether a replay is the dialogue that its seed was printed with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
    Same,
    Different,
    Unchecked,
}

/// One run of a village, up to a seed's conversation.
struct Replay<'r> {
    tables: &'r Tables,
    setup: &'r VillageSetup,
    seed: ExampleSeed,
    locale: &'r str,
    /// A conversation's number, and the ticks that are added to its visit.
    shift: Option<(u32, i32)>,
}

impl Replay<'_> {
    /// The dialogue, and the conversations on the way that lasted to the end of a visit.
    fn run(&self, observer: &mut dyn Observer) -> Result<(Option<Dialogue>, Vec<u32>), Cancelled> {
        let (ExampleSeed { dialogue: seed, mut rerolls, favoured }, mut observer) = (self.seed.clone(), observer);
        let mut favourites = Favourites::named(self.tables, favoured);
        let mut recorder = Recorder::new(self.tables.catalog.translations.language(self.locale));
        let (mut transcript, mut print, mut long_visits) = (Transcript::default(), None, Vec::new());
        Engine::new(self.tables).run_until(self.setup, seed.village, |engine, village, conversation| {
            let mut meeting = village.next_meeting();
            let ticks = self.shift.filter(|shift| shift.0 == conversation).map_or(0, |shift| shift.1);
            meeting.moment.visit_ticks = meeting.moment.visit_ticks.saturating_add_signed(ticks);
            let (scene, is_last) = (Scene::new(village, &meeting), conversation == seed.conversation);
            let (mut choices, mut own) = ((&mut rerolls, &mut favourites), (&mut recorder, &mut transcript));
            let aftermath = match is_last {
                true => engine.converse(scene, true, &mut (&mut choices, &mut (&mut own, &mut observer))),
                false => engine.converse(scene, true, &mut ()),
            };
            if meeting.moment.venue.is_some() && aftermath.ticks + NEAR_THE_END > meeting.moment.visit_ticks {
                long_visits.push(conversation);
            }
            print = is_last.then(|| transcript.fingerprint(village));
            village.conclude(&meeting, &aftermath);
            is_last
        })?;
        Ok((
            recorder.dialogues.pop().zip(print).map(|(it, print)| Dialogue { seed: print.after(&self.seed), ..it }),
            long_visits,
        ))
    }

    /// Sets the shift that gives the dialogue with this fingerprint, if it needs one and there is one.
    fn seek(&mut self, fingerprint: &str) -> Result<(), Cancelled> {
        let is_it = |dialogue: Option<Dialogue>| dialogue.is_none_or(|it| it.seed.ends_with(fingerprint));
        let (dialogue, long_visits) = self.run(&mut ())?;
        if is_it(dialogue) {
            return Ok(());
        }
        let shifts = SHIFTS.iter().flat_map(|&ticks| long_visits.iter().map(move |&visit| (visit, ticks)));
        for shift in shifts.take(MOST_RETRIED / (self.seed.dialogue.conversation as usize + 1)) {
            self.shift = Some(shift);
            if is_it(self.run(&mut ())?.0) {
                return Ok(());
            }
        }
        self.shift = None;
        Ok(())
    }
}

/// The conversation that a seed names, unless the setup's villages end before it.
pub fn replay(tables: &Tables, setup: &VillageSetup, seed: impl Into<ExampleSeed>, locale: &str) -> Found {
    Ok(Replay { tables, setup, seed: seed.into(), locale, shift: None }.run(&mut ())?.0)
}

fn part_name(key: &str) -> String {
    format!("{PART_PREFIX}{:012x}", stable_hash(key) >> 16)
}

/// The seed by which a part's [example](example_dialogue) is had without its scenario.
pub fn part_seed(key: &str, example: &Dialogue) -> String {
    format!("{}-{}", part_name(key), Fingerprint::split(&example.seed).1.unwrap_or_default())
}

/// A dialogue that says something, in a village built for it.
pub fn example_dialogue(tables: &Arc<Tables>, target: impl Into<Sayable>, locale: &str) -> Found {
    observed_example(tables, target.into(), locale, &mut ())
}

fn observed_example(tables: &Arc<Tables>, target: Sayable, locale: &str, observer: &mut dyn Observer) -> Found {
    let proof = Proof::new(tables, &VillageSetup::unpinned(&tables.world))?;
    let Some(witness) = find_witness(&proof, target)? else { return Ok(None) };
    let Ok(setup) = &VillageSetup::new(&tables.world, &witness.scenario) else { return Ok(None) };
    let (dialogue, _) = Replay { tables, setup, seed: witness.seed, locale, shift: None }.run(observer)?;
    Ok(dialogue.map(|it| Dialogue { seed: part_seed(tables.catalog.key(target), &it), ..it }))
}

impl Replayable {
    /// The dialogue, if these packs and this setup have it. The observer hears it too.
    pub fn replay(
        &self,
        tables: &Arc<Tables>,
        setup: &VillageSetup,
        locale: &str,
        observer: &mut dyn Observer,
    ) -> Found {
        match &self.source {
            Source::InRun(seed) => {
                let mut replay = Replay { tables, setup, seed: seed.clone(), locale, shift: None };
                self.fingerprint.iter().try_for_each(|fingerprint| replay.seek(fingerprint))?;
                Ok(replay.run(observer)?.0)
            }
            Source::OfPart(name) => {
                let found = tables.catalog.sayables().find(|&it| part_name(tables.catalog.key(it)) == *name);
                found.map_or(Ok(None), |found| observed_example(tables, found, locale, observer))
            }
        }
    }

    /// Judges what [`Self::replay`] gave.
    pub fn likeness(&self, dialogue: &Dialogue) -> Likeness {
        match &self.fingerprint {
            Some(fingerprint) if dialogue.seed.ends_with(fingerprint) => Likeness::Same,
            Some(_) => Likeness::Different,
            None => Likeness::Unchecked,
        }
    }
}

impl FromStr for Replayable {
    type Err = BadDialogueSeed;

    fn from_str(text: &str) -> Result<Self, BadDialogueSeed> {
        let text = text.trim().to_lowercase();
        let (seed, fingerprint) = Fingerprint::split(&text);
        let source =
            if seed.starts_with(PART_PREFIX) { Source::OfPart(seed.to_owned()) } else { Source::InRun(seed.parse()?) };
        Ok(Self { source, fingerprint: fingerprint.map(str::to_owned) })
    }
}
