//! One conversation, written down.

use serde::Serialize;

use crate::catalog::{Sym, word};
use crate::engine::{Line, Observer};
use crate::text::Language;
use crate::world::{Scene, Side, Time, Weather};

/// A conversation as a player would read it, with what a writer needs to trace it.
#[derive(Debug, Clone, Serialize)]
pub struct Dialogue {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub seed: String,
    /// The venue's id; none in the street.
    pub venue: Option<String>,
    pub time: Time,
    pub weather: Weather,
    pub speakers: [Speaker; 2],
    pub lines: Vec<Utterance>,
}

/// One of the two.
#[derive(Debug, Clone, Serialize)]
pub struct Speaker {
    pub name: String,
    pub stage: String,
    pub personality: String,
    /// Their cultures, the largest first.
    pub cultures: Vec<String>,
    /// The tags that they hold toward the other.
    pub relationship: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Utterance {
    pub speaker: String,
    #[serde(rename = "move")]
    pub makes: String,
    pub text: String,
    /// The keys of its parts.
    pub parts: Vec<String>,
    /// The text of each of those parts.
    pub sentences: Vec<String>,
    /// The key of the whole line, if it is a set piece.
    pub set_piece: Option<String>,
    pub topic: Option<String>,
    /// The state's, after the line.
    pub thread: Option<String>,
    pub mood: Option<String>,
    pub interest: f64,
    /// The two were silent for a while before it.
    pub after_pause: bool,
}

/// Writes down each conversation that it hears.
pub struct Recorder<'r> {
    language: Language<'r>,
    paused: bool,
    /// Their seeds are left empty.
    pub dialogues: Vec<Dialogue>,
}

impl<'r> Recorder<'r> {
    pub fn new(language: Language<'r>) -> Self {
        Self { language, paused: false, dialogues: Vec::new() }
    }
}

impl Observer for Recorder<'_> {
    fn begin(&mut self, scene: &Scene) {
        let setup = scene.village.setup;
        let name = |symbol: Sym| setup.names.text(symbol).to_owned();
        let speakers = Side::BOTH.map(|side| {
            let villager = scene.villager(side);
            let cultures = villager.cultures.iter().filter_map(|it| setup.cultures_by_id.get_index(it.0));
            Speaker {
                name: villager.name.clone(),
                stage: name(villager.stage_id),
                personality: name(villager.personality),
                cultures: cultures.map(|it| name(*it.0)).collect(),
                relationship: scene.party(side).tags.iter().map(name).collect(),
            }
        });
        let (venue, time, weather) = (scene.venue.map(|venue| name(venue.id)), scene.moment.time, scene.moment.weather);
        self.paused = false;
        self.dialogues.push(Dialogue { seed: String::new(), venue, time, weather, speakers, lines: Vec::new() });
    }

    fn line(&mut self, line: &Line) {
        let (catalog, Some(dialogue)) = (line.catalog, self.dialogues.last_mut()) else { return };
        let in_state = |key: Sym| line.state.get(key).some().map(|value| catalog.name(value).to_owned());
        dialogue.lines.push(Utterance {
            speaker: line.scene.villager(line.side).name.clone(),
            makes: catalog.moves[line.makes].id.clone(),
            text: line.text(&self.language),
            parts: line.picks().iter().map(|pick| catalog.parts[pick.part].key.clone()).collect(),
            sentences: line.picks().iter().map(|pick| line.sentence(pick.part, &self.language)).collect(),
            set_piece: line.set_piece().map(|id| catalog.set_pieces[id].key.clone()),
            topic: line.topic.map(|topic| catalog.name(catalog.topics[topic].id).to_owned()),
            thread: in_state(word::THREAD),
            mood: in_state(word::MOOD),
            interest: (f64::from(line.interest) * 100.0).round() / 100.0,
            after_pause: std::mem::take(&mut self.paused),
        });
    }

    fn pause(&mut self) {
        self.paused = true;
    }
}
