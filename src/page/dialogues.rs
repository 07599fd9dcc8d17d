//! Dialogues in a scene of the writer's choosing.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use crate::editor::preview::{Choice, ChoiceOption, Chosen, Piece, Script, Spoken};
use crate::english::count;
use crate::format::short_id;
use crate::project::{Analysis, Project};
use crate::report::terminal::plain;
use crate::report::{dialogue, json};
use crate::run::Run;
use crate::simulate::{Dialogue, Filter, Replayable, SEARCHED, find_to_read, replay};
use crate::text::ENGLISH;

const DIALOGUES: usize = 6;
const TOPIC: &str = "topic";

#[derive(Debug, Deserialize)]
pub(super) struct Query {
    chosen: Chosen,
    seed: u64,
    /// The seed of the one dialogue to show, from the report.
    replay: Option<String>,
}

impl Query {
    /// The choices come even with a scene that cannot be had, so that the writer can choose another.
    pub fn answer(&self, analysis: &Analysis) -> Result<Value, Refusal> {
        let (project, found) = (&analysis.project, self.find(analysis));
        let refusal = found.as_ref().err().map(Refusal::shown);
        let dialogues = found.unwrap_or_default();
        let searched = count(SEARCHED, "conversation");
        let notes = [
            (project.has_load_errors())
                .then(|| "The game skips some of your files, so lines are missing. The tab Findings says why.".into()),
            (refusal.is_none() && dialogues.is_empty())
                .then(|| format!("We ran {searched}, and none had what you asked for.")),
        ];
        let mut choices = self.chosen.choices(analysis);
        choices.insert(0, self.topics(project));
        Ok(json!({
            "choices": choices,
            "refusal": refusal,
            "notes": Value::from_iter(notes.into_iter().flatten()),
            "json": json::document(&dialogue::document(project.base_name(), &dialogues)),
            "dialogues": Value::from_iter(dialogues.into_iter().map(|it| shown(project, it))),
        }))
    }

    fn topics(&self, Project { catalog, .. }: &Project) -> Choice {
        let option = |value: &str, label: &str| ChoiceOption { value: value.into(), label: label.into(), group: None };
        let ids = catalog.topics.iter().map(|topic| catalog.name(topic.id));
        let options = [option("", "Any")].into_iter().chain(ids.map(|id| option(id, short_id(id))));
        // It may have left the packs.
        let value = self.chosen.get(TOPIC).filter(|id| catalog.topics.find(id).is_some()).unwrap_or_default();
        Choice { name: TOPIC, label: "Topic", value, options: options.collect() }
    }

    fn find(&self, Analysis { project, tables, .. }: &Analysis) -> Result<Vec<Dialogue>, Refusal> {
        let locale = &self.chosen.get("locale").unwrap_or(ENGLISH.to_owned());
        if let Some(seed) = &self.replay {
            let seed: Replayable = seed.parse().map_err(|_| Refusal::NoSuchSeed)?;
            let dialogue = seed.replay(tables, &project.settings.setup(&tables.world)?, locale, &mut ())?;
            return Ok(vec![dialogue.ok_or(Refusal::NoSuchSeed)?]);
        }
        let scene = self.chosen.scene();
        let setup = &scene.setup(&project.settings, &tables.world)?;
        let topic = self.chosen.get(TOPIC).and_then(|id| project.catalog.topics.find(&id));
        let run = Run { tables, setup, seed: self.seed, conversations: SEARCHED };
        let seeds = find_to_read(project, &run, Filter { topic, ..Filter::default() }, &scene, DIALOGUES)?;
        let dialogues = seeds.into_iter().filter_map(|seed| replay(tables, setup, seed, locale).transpose());
        Ok(dialogues.collect::<Result<_, _>>()?)
    }
}

fn shown(project: &Project, dialogue: Dialogue) -> Value {
    let (sources, first) = (&project.sources, dialogue.speakers[0].name.clone());
    let piece = |Piece { text, place, .. }: &Piece| {
        let own = place.as_ref().filter(|place| sources.is_own(place.file));
        json!({ "text": plain(text), "place": own.map(|place| plain(&sources.locate(place)).into_owned()) })
    };
    let line = |Spoken { speaker, before, pieces, .. }: &Spoken| {
        let pieces = Value::from_iter(pieces.iter().map(piece));
        json!({ "speaker": plain(speaker), "isFirst": *speaker == first, "before": before, "pieces": pieces })
    };
    let script = Script::new(project, dialogue);
    json!({ "setting": plain(&script.setting), "lines": Value::from_iter(script.lines.iter().map(line)) })
}
