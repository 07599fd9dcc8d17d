//! A few dialogues that use one line, in a scene of the writer's choosing.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::lines::Quoted;
use crate::cancel::{Cancel, Cancelled};
use crate::catalog::Sayable;
use crate::engine::Tables;
use crate::explain::WhyReport;
use crate::format::short_id;
use crate::project::{Analysis, Project};
use crate::report::{dialogue, explain, why};
use crate::run::Run;
use crate::simulate::{
    Dialogue, Filter, SEARCHED_FOR_A_LINE, SceneChoice, Utterance, example_dialogue, find_dialogues, replay,
};
use crate::source::Place;
use crate::text::ENGLISH;
use crate::world::{VillageSetup, Weather, WorldModel};

const DIALOGUES: usize = 3;
/// What a line of about fifty characters takes in the game.
const TICKS_A_LINE: u32 = 140;

/// The value of each [`Choice`] that was made, by its name.
#[derive(Debug, Default, serde::Deserialize)]
pub struct Chosen(BTreeMap<String, String>);

/// Something that the writer can choose about the dialogues.
#[derive(Debug, Serialize)]
pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
    pub value: String,
    /// The first is the default.
    pub options: Vec<ChoiceOption>,
}

#[derive(Debug, Serialize)]
pub struct ChoiceOption {
    pub value: String,
    pub label: String,
    pub group: Option<&'static str>,
}

#[derive(Debug, Default)]
pub struct Preview {
    /// Why there are no dialogues, or why they are not of the scene that was asked for.
    pub notes: Vec<String>,
    pub dialogues: Vec<Script>,
}

#[derive(Debug)]
pub struct Script {
    pub setting: String,
    pub lines: Vec<Spoken>,
}

#[derive(Debug)]
pub struct Spoken {
    pub speaker: String,
    /// What happens before it.
    pub before: Option<&'static str>,
    pub text: String,
    pub pieces: Vec<Piece>,
}

/// A part as it was said, a line of a set piece, or words that a language puts between parts.
#[derive(Debug)]
pub struct Piece {
    pub text: String,
    pub key: Option<String>,
    pub place: Option<Place>,
}

impl Chosen {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).filter(|value| !value.is_empty()).cloned()
    }

    pub fn scene(&self) -> SceneChoice {
        let [speaker, listener, weather, time, venue] =
            ["speaker", "listener", "weather", "time", "venue"].map(|name| self.get(name));
        SceneChoice { speaker, listener, weather, time, venue }
    }

    /// All that can be chosen in these packs.
    pub fn choices(&self, Analysis { project, tables, .. }: &Analysis) -> Vec<Choice> {
        let (catalog, world) = (&project.catalog, &tables.world);
        let option = |group, value: &str| ChoiceOption { value: value.into(), label: short_id(value).into(), group };
        let choice = |name, label, default: &str, values: Vec<(Option<&'static str>, &str)>| {
            let value = self.get(name).unwrap_or_default();
            let mut options = vec![ChoiceOption { label: default.to_owned(), ..option(None, "") }];
            options.extend(values.into_iter().map(|(group, value)| option(group, value)));
            // It may have left the packs, or be several traits.
            if options.iter().all(|option| option.value != value) {
                options.push(option(None, &value));
            }
            Choice { name, label, value, options }
        };
        let traits = project.settings.setup(world).unwrap_or_else(|_| VillageSetup::unpinned(world)).trait_choices();
        let traits = Vec::from_iter(traits.iter().map(|(kind, word)| (Some(*kind), word.as_str())));
        let locales = catalog.translations.locales().filter(|&locale| locale != ENGLISH);
        vec![
            choice("speaker", "Who starts", "Anyone", traits.clone()),
            choice("listener", "Who listens", "Anyone", traits),
            choice("weather", "Weather", "Any", Weather::ALL.map(|weather| (None, weather.word())).into()),
            choice("time", "Time", "Any", vec![(None, "day"), (None, "night")]),
            choice("venue", "Venue", "Anywhere", catalog.venues.iter().map(|it| (None, world.name(it.id))).collect()),
            choice("locale", "Language", ENGLISH, locales.map(|locale| (None, locale)).collect()),
        ]
    }
}

impl Preview {
    /// Rewording a line does not change which dialogues these are.
    pub fn new(
        analysis: &Analysis,
        line: Sayable,
        chosen: &Chosen,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let note = |notes| Ok(Self { notes, dialogues: Vec::new() });
        if let Some(dead) = analysis.why_dead(line) {
            return note(explain::dead_sentences(&dead));
        }
        let (mut project, key) = (analysis.project.with_cancel(cancel), analysis.project.catalog.key(line));
        if analysis.proof.is_dead(line) {
            project = project.with_mods_for(key)?;
        }
        let Some(line) = project.catalog.sayable_by_key(key) else { return note(vec![explain::UNRESOLVED.into()]) };
        let mut world = WorldModel::new(project.catalog.clone());
        // Otherwise a longer text would end some visit sooner, and change all the talk after it.
        world.ticks_a_line = Some(TICKS_A_LINE);
        let (tables, scene) = (&Arc::new(Tables::new(world.into(), cancel.clone())), chosen.scene());
        cancel.check()?;
        let setup = &match scene.setup(&project.settings, &tables.world) {
            Ok(setup) => setup,
            Err(error) => return note(vec![error.to_string()]),
        };
        let locale = &chosen.get("locale").unwrap_or(ENGLISH.to_owned());
        let run = Run { tables, setup, seed, conversations: SEARCHED_FOR_A_LINE };
        let seeds = find_dialogues(&run, &Filter { part: Some(line), ..Filter::default() }, DIALOGUES)?;
        let found = seeds.into_iter().filter_map(|seed| replay(tables, setup, seed, locale).transpose());
        let (mut dialogues, mut notes) = (found.collect::<Result<Vec<_>, _>>()?, Vec::new());
        if dialogues.is_empty() && scene.is_empty() {
            dialogues.extend(example_dialogue(tables, line, locale)?);
            let why = dialogue::why_an_example(project.settings.scenario.is_some());
            notes.push(if dialogues.is_empty() { explain::UNRESOLVED } else { why }.to_owned());
        } else if dialogues.is_empty() {
            let report = WhyReport::new(&project, &run, line, &[])?;
            notes.push("Nobody said this line in this scene.".to_owned());
            notes.extend(report.elsewhere.iter().map(|why| why::outcome(&report, why)));
            notes.extend(report.elsewhere.iter().flat_map(|why| &why.conditions).map(why::condition));
        }
        Ok(Self { notes, dialogues: dialogues.into_iter().map(|it| Script::new(&project, it)).collect() })
    }
}

impl Script {
    pub fn new(project: &Project, dialogue: Dialogue) -> Self {
        let spoken = |line: Utterance| Spoken {
            pieces: pieces(project, &line),
            before: line.after_pause.then_some(dialogue::PAUSE),
            speaker: line.speaker,
            text: line.text,
        };
        Self { setting: dialogue::setting(&dialogue), lines: dialogue.lines.into_iter().map(spoken).collect() }
    }
}

/// A language can put the parts in another order, and words between them.
fn pieces(project: &Project, line: &Utterance) -> Vec<Piece> {
    let piece = |text: &str, key: Option<&String>| {
        let place = key.and_then(|key| project.catalog.sayable_by_key(key)).map(|it| Quoted::new(project, it).place);
        Piece { text: text.trim().to_owned(), key: key.cloned(), place }
    };
    let (mut rest, mut pieces) = (line.text.as_str(), Vec::new());
    let mut parts = Vec::from_iter(line.sentences.iter().zip(&line.parts));
    while let Some((start, index)) =
        parts.iter().zip(0..).filter_map(|(it, index)| Some((rest.find(it.0)?, index))).min()
    {
        let (text, key) = parts.remove(index);
        pieces.extend([piece(&rest[..start], None), piece(text, Some(key))]);
        rest = &rest[start + text.len()..];
    }
    pieces.push(piece(rest, line.set_piece.as_ref()));
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

/// Whose the other lines are.
pub fn base_note(project: &Project) -> String {
    if !project.is_on_built_in_base() {
        return crate::report::check::base_note(project.base_name());
    }
    "This used the built-in base. To use the mod's own lines, give the path of its jar as base in townstead.toml."
        .into()
}
