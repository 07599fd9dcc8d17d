//! What `explain` knows of a line without searching for an example, which can take long.

use super::neighbours::{CountedPart, counted};
use super::observer::PartObserver;
use super::part::{self, Field};
use super::set_piece::LineObserver;
use crate::cancel::Cancelled;
use crate::catalog::{Catalog, Children, Part, Sayable, Sym};
use crate::engine::{SpeakerCheck, speaker_checks};
use crate::follows::group_of;
use crate::project::{Analysis, DeadCause};
use crate::run::{Run, ranked};

#[derive(Debug)]
pub struct Summary {
    pub key: String,
    pub text: String,
    /// A part's pool, or a set piece's topic.
    pub group: String,
    /// None for a line of a set piece.
    pub speakers: Option<Speakers>,
    pub fields: Vec<Field>,
    pub dead: Option<DeadCause>,
    pub heard: Option<Heard>,
}

/// What a part's own fields ask of its speaker. An empty list asks nothing.
#[derive(Debug, Default)]
pub struct Speakers {
    pub voice: String,
    /// Nothing for the common voice and for a persona's.
    pub cultures: Vec<String>,
    pub is_everyones_voice: bool,
    pub stages: Vec<String>,
    pub personalities: Vec<String>,
    /// It is marked, and its voice keeps that from children.
    pub is_not_for_children: bool,
}

#[derive(Debug)]
pub struct Heard {
    pub said: u64,
    pub conversations: u64,
    /// The most frequent first.
    pub follows: Vec<CountedPart>,
}

impl Summary {
    /// Without a run, it has only what the files say.
    pub fn new(analysis: &Analysis, run: Option<&Run>, line: Sayable) -> Result<Self, Cancelled> {
        let catalog = &analysis.project.catalog;
        let part = line.part().map(|id| &catalog.parts[id]);
        let heard = run.filter(|_| !analysis.proof.is_dead(line)).map(|run| {
            let (said, follows) = match line {
                Sayable::Part(id) => {
                    let seen = PartObserver::run(run, &[id], Vec::new())?;
                    (seen.said(id), part::follows(run, &seen, id)?)
                }
                Sayable::SetPiece(_) => {
                    run.collect(|| LineObserver::new(line), |_| ()).map(|it| (it.said, it.before))?
                }
            };
            let follows = ranked(follows).into_iter().map(|cue| counted(&analysis.proof, cue)).collect();
            Ok(Heard { said, conversations: run.conversations, follows })
        });
        Ok(Self {
            key: catalog.key(line).to_owned(),
            text: catalog.english(line).to_owned(),
            group: group_of(catalog, line).to_owned(),
            speakers: part.map(|part| Speakers::of(catalog, part)),
            fields: part.iter().flat_map(|part| catalog.written(part)).map(|it| Field::of(analysis, it)).collect(),
            dead: analysis.why_dead(line),
            heard: heard.transpose()?,
        })
    }
}

impl Speakers {
    fn of(catalog: &Catalog, part: &Part) -> Self {
        let names = |names: Vec<Sym>| names.into_iter().map(|name| catalog.name(name).to_owned()).collect();
        let voice = &catalog.voices[part.voice];
        let mut speakers = Self { voice: voice.id.clone(), is_everyones_voice: true, ..Self::default() };
        for check in speaker_checks(part) {
            match check {
                SpeakerCheck::Voice(id) => {
                    let cultures =
                        catalog.cultures.iter().filter(|it| catalog.voices[it.1.voice].lineage.contains(&id));
                    (speakers.cultures, speakers.is_everyones_voice) =
                        (names(cultures.map(|it| *it.0).collect()), false);
                }
                SpeakerCheck::Stages(stages) => speakers.stages = names(stages),
                SpeakerCheck::Personalities(personalities) => speakers.personalities = names(personalities),
                SpeakerCheck::FitForChildren { simple } => {
                    // The speaker's own voice decides, and it may be one that extends the part's.
                    let mut voices = catalog.voices.iter().filter(|it| it.lineage.contains(&part.voice)).peekable();
                    let refuses = |children| children == Children::None || children == Children::Simple && !simple;
                    speakers.is_not_for_children = voices.peek().is_some() && voices.all(|it| refuses(it.children));
                }
            }
        }
        speakers
    }
}
