//! One scene, chosen in a few words instead of a scenario file.

use std::sync::Arc;

use crate::catalog::Context;
use crate::config::choices;
use crate::format::find_typed_id;
use crate::project::{ProjectError, Settings};
use crate::suggest::Help;
use crate::world::{ScenarioError, Time, VenueChoice, VillageSetup, Weather, WorldModel};

/// Who talks, where and when, as the user typed it. Each choice wins over the scenario's.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SceneChoice {
    /// The traits of the one who starts the talk, with commas between.
    pub speaker: Option<String>,
    pub listener: Option<String>,
    pub weather: Option<String>,
    pub time: Option<String>,
    pub venue: Option<String>,
}

impl SceneChoice {
    /// Each choice that was made, with its name.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let values = [&self.speaker, &self.listener, &self.weather, &self.time, &self.venue];
        let named = ["speaker", "listener", "weather", "time", "venue"].into_iter().zip(values);
        named.filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none()
    }

    /// The setup of the user's scenario, with this scene on top.
    pub fn setup(&self, settings: &Settings, world: &Arc<WorldModel>) -> Result<VillageSetup, ProjectError> {
        // A mistake in the file is shown at its place there, so any later one is in the choice.
        let of_file = settings.setup(world)?;
        if self.is_empty() {
            return Ok(of_file);
        }
        let mut scenario = settings.scenario.as_ref().map(|it| it.scenario.clone()).unwrap_or_default();
        let moment = &mut scenario.moment;
        moment.speaker = self.speaker.clone().or(moment.speaker.take());
        moment.listener = self.listener.clone().or(moment.listener.take());
        let weathers = Weather::ALL.map(|weather| (weather.word(), weather));
        moment.weather = one_of("weather", &self.weather, &weathers)?.or(moment.weather);
        moment.time = one_of("time", &self.time, &[("day", Time::Day), ("night", Time::Night)])?.or(moment.time);
        if let Some(typed) = &self.venue {
            let ids = world.catalog.venues.iter().map(|venue| world.name(venue.id));
            let id = find_typed_id(typed, ids.map(|id| (id, id))).unwrap_or(typed);
            (moment.context, moment.venue) = (Some(Context::Hangout), Some(VenueChoice::Id(id.to_owned())));
        }
        VillageSetup::new(world, &scenario).map_err(|ScenarioError { message, unknown, .. }| {
            let known = unknown.iter().flat_map(|it| &it.1).map(String::as_str).collect::<Vec<_>>();
            refusal(message, unknown.as_ref().and_then(|it| choices(&it.0, &known)))
        })
    }
}

fn one_of<T: Copy>(what: &str, typed: &Option<String>, known: &[(&str, T)]) -> Result<Option<T>, ProjectError> {
    let Some(typed) = typed else { return Ok(None) };
    let found = known.iter().find(|it| it.0.eq_ignore_ascii_case(typed.trim())).map(|it| Some(it.1));
    found.ok_or_else(|| {
        let help = choices(typed, &Vec::from_iter(known.iter().map(|it| it.0)));
        refusal(format!("There is no {what} called \"{typed}\"."), help)
    })
}

fn refusal(message: String, help: Option<Help>) -> ProjectError {
    ProjectError::Scene(help.into_iter().fold(message, |message, help| format!("{message} {}", help.text)))
}
