//! What each type of test means, in readings.

use super::compile::bonds;
use super::{Compiler, Guess, Never, Number, Pheno, Reading, Scale};
use crate::catalog::{PERSONALITIES, Sym, TWO_NAMED_PERSONALITIES, stable_hash};
use crate::format::pheno::Node;
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, id_namespace, id_path, is_valid_id, qualify};

const UNLIMITED: f64 = f64::INFINITY;
/// The names of the moods, from the lowest. Where one ends and the next begins is not known.
const MOODS: [&str; 7] = ["depressed", "sad", "unhappy", "passive", "fine", "happy", "overjoyed"];
/// The pairs of fields that give the two ends of a range.
const RANGES: [[&str; 2]; 5] = [
    ["min", "max"],
    ["at_least", "at_most"],
    ["min_population", "max_population"],
    ["min_buildings", "max_buildings"],
    ["min_remaining", "max_remaining"],
];
const STATE_DETAILS: [&str; 8] =
    ["min", "max", "tier", "min_tier", "max_tier", "source", "min_remaining", "max_remaining"];
const VILLAGE_DETAILS: [&str; 11] = [
    "min_buildings",
    "max_buildings",
    "min_free_beds",
    "id",
    "village",
    "village_id",
    "name",
    "village_name",
    "within_border",
    "home",
    "player_founded",
];

type Meaning = Result<Pheno, Never>;

fn guessed(identity: &str) -> Pheno {
    Pheno::has(Reading::Guessed(Guess::new(identity, Scale::YesOrNo)))
}

fn assumed(identity: &str, simulated: Pheno) -> Pheno {
    Pheno::Assumed(Guess::new(identity, Scale::YesOrNo), Box::new(simulated))
}

/// Our villages have every need switched on.
pub(super) fn need_enabled(need: &str) -> Pheno {
    assumed(&["enabled ", need].concat(), Pheno::Constant(true))
}

fn ends(node: &Node, [least, most]: [&str; 2]) -> [f64; 2] {
    [node.number(least).unwrap_or(-UNLIMITED), node.number(most).unwrap_or(UNLIMITED)]
}

fn within(node: &Node, reading: Reading, fields: [&str; 2]) -> Meaning {
    let [least, most] = ends(node, fields);
    reading.can_be_within(least, most).then_some(Pheno::Within(reading, least, most)).ok_or(Never::OutOfRange(reading))
}

/// The reading is the place of `word` among `words`.
fn at_word(reading: Reading, words: &[&str], word: &str) -> Option<Pheno> {
    Some(Pheno::is(reading, words.iter().position(|each| *each == word)? as f64))
}

/// Any of a field's words holds. Those that `meaning` does not know never do.
fn any_word(node: &Node, field: &str, meaning: impl FnMut(&str) -> Option<Pheno>) -> Meaning {
    let members: Vec<_> = node.texts(field).iter().map(String::as_str).filter_map(meaning).collect();
    if members.is_empty() { Err(Never::UnknownWords) } else { Ok(Pheno::Any(members)) }
}

/// Refuses a test that has nothing in any of these fields.
fn needs_one_of(node: &Node, fields: &'static [&'static str]) -> Result<(), Never> {
    let is_given = |field: &&str| node.is_written(field);
    if fields.iter().any(is_given) { Ok(()) } else { Err(Never::NoFields(fields)) }
}

impl Compiler<'_> {
    pub(super) fn leaf(&mut self, node: &Node) -> Meaning {
        let identity = self.identity(node);
        if !node.is_declared() {
            return Ok(guessed(&identity));
        }
        node.never().map(Never::Because).map_or(Ok(()), Err)?;
        let kind = node.name.strip_prefix("pheno:").unwrap_or_default();
        let ignores_range =
            kind == "state" && (node.flag("active") == Some(false) || node.flag("eligible") == Some(true));
        if let Some([least, most]) =
            RANGES.into_iter().find(|&it| ends(node, it)[0] > ends(node, it)[1] && !ignores_range)
        {
            return Err(Never::Reversed { least, most });
        }
        let range = |reading| within(node, reading, RANGES[0]);
        let measured = |scale| range(Reading::Guessed(Guess::new(kind, scale)));
        let text = |field: &str| node.texts(field).pop().unwrap_or_default();
        match kind {
            "chance" => match node.number("chance").unwrap_or(0.5) {
                ..=0.0 => Err(Never::Because("its chance is not above 0")),
                chance => Ok(Pheno::Within(Reading::Roll(stable_hash(&identity)), 0.0, chance.next_down())),
            },
            "value" | "bond_count" => {
                let mut side = |field| node.value(field).map_or(Number::Constant(1.0), |it| self.number(it));
                let left = if kind == "value" { side("value") } else { Number::Reading(bonds(node)) };
                Ok(left.compared(node.comparison(), side("compare_to"), Guess::new(&identity, Scale::YesOrNo)))
            }
            "hunger" => range(Reading::Hunger),
            "thirst" => range(Reading::Thirst),
            "energy" => range(Reading::Energy),
            "need_enabled" => Ok(need_enabled(&text("need").replace("fatigue", "energy"))),
            "mood" if node.texts("is").is_empty() => range(Reading::Mood),
            "mood" => Ok(Pheno::All(vec![range(Reading::Mood)?, any_word(node, "is", mood)?])),
            "health" => range(if node.flag("relative") == Some(true) { Reading::HealthShare } else { Reading::Health }),
            "profession" => self.profession(node),
            "life_stage" if !node.is_written("tag") => life_stage(node),
            "gender" => any_word(node, "is", |word| {
                at_word(
                    Reading::Gender,
                    &Reading::GENDERS,
                    &word.replace("masculine", "male").replace("feminine", "female"),
                )
            }),
            "personality" => any_word(node, "personality", |id| Some(self.personality(id, &text("match")))),
            "state" if node.flag("eligible") != Some(true) => {
                let has = Pheno::has(Reading::State(self.names.intern(&text("state"))));
                Ok(match STATE_DETAILS.iter().any(|field| node.is_written(field)) {
                    _ if node.flag("active") == Some(false) => !has,
                    true => Pheno::All(vec![has, guessed(&identity)]),
                    false => has,
                })
            }
            "persona" => {
                let id = Some(qualify(&text("persona"), DEFAULT_NAMESPACE));
                let id = id.filter(|id| !id_path(id).is_empty() && is_valid_id(id));
                let voice = id.map(|id| self.names.intern(&format!("{}:persona/{}", id_namespace(&id), id_path(&id))));
                Ok(Pheno::has(Reading::Persona(voice.unwrap_or(Sym::NONE))))
            }
            "has_child" => Ok(Pheno::has(Reading::HasChild { young: node.flag("young").unwrap_or(true) })),
            "daytime" => Ok(!Pheno::night()),
            "time_of_day" => range(Reading::Tick),
            "environment" => Ok(self.environment(node, &identity)),
            "season" => needs_one_of(node, &["season"]).and(any_word(node, "season", |word| {
                at_word(Reading::Season, &Reading::SEASONS, word).or(at_word(
                    Reading::IsWetSeason,
                    &["dry", "wet"],
                    word,
                ))
            })),
            "moon_phase" => range(Reading::MoonPhase),
            "weekday" => weekday(node, &identity),
            "shift_state" => needs_one_of(node, &["state"])
                .and(any_word(node, "state", |word| at_word(Reading::Shift, &Reading::SHIFTS, word))),
            "biome" if !node.is_written("condition") => Ok(Pheno::has(match node.texts("biome_tag").pop() {
                Some(tag) => Reading::BiomeTag(self.names.intern(&tag)),
                None => Reading::Biome(self.names.intern(&text("biome"))),
            })),
            "village" => self.village(node, &identity),
            "mod_loaded" => any_word(node, "mod", |id| Some(Pheno::has(Reading::Mod(self.names.intern(id))))),
            "dimension" => Ok(dimension(&text("dimension"))),
            "alive" => Ok(Pheno::Constant(true)),
            "movement" if text("movement") == "sleeping" => Err(Never::NotTalking),
            "interaction" if text("interaction").starts_with("in_dialogue") => Err(Never::NotTalking),
            "attack_strength" => {
                let [least, most] = ends(node, RANGES[0]);
                (least..=most)
                    .contains(&1.0)
                    .then_some(Pheno::Constant(true))
                    .ok_or(Never::Because("a villager's is always 1"))
            }
            "persona_roll" => needs_one_of(node, &["persona"]).map(|()| guessed(&identity)),
            "village_spirit" => needs_one_of(node, &["dominant", "axis"]).map(|()| guessed(&identity)),
            "brightness" => measured(Scale::Light),
            "thermal_trend" => measured(Scale::Trend),
            "thermal_wetness" => measured(Scale::Share),
            "air_supply"
            | "fall_distance"
            | "max_health"
            | "ambient_temperature"
            | "body_temperature"
            | "thermal_load"
            | "thermal_strain"
            | "thermal_stress" => measured(Scale::AnyOrUnavailable),
            _ => Ok(guessed(&identity)),
        }
    }

    fn profession(&mut self, node: &Node) -> Meaning {
        needs_one_of(node, &["profession", "path"])?;
        let one_of = |members: Vec<Pheno>| if members.is_empty() { Pheno::All(members) } else { Pheno::Any(members) };
        let professions = node.texts("profession").into_iter().map(|id| match id.starts_with('#') {
            true => guessed(&["profession ", &id].concat()),
            false => Pheno::has(Reading::Profession(self.names.intern(&qualify(&id, MINECRAFT)))),
        });
        let paths = node.texts("path").into_iter().map(|path| guessed(&["path ", &path].concat()));
        Ok(Pheno::All(vec![one_of(professions.collect()), one_of(paths.collect())]))
    }

    /// A villager has one base personality, and may have an id of a data pack's beside it.
    fn personality(&mut self, id: &str, how: &str) -> Pheno {
        let name = id.strip_prefix("mca:").unwrap_or(id);
        let (base, exact) =
            (Pheno::has(Reading::Personality(self.names.intern(name))), ["personality ", name].concat());
        let is_known = PERSONALITIES.contains(&name) || TWO_NAMED_PERSONALITIES.as_flattened().contains(&name);
        match how {
            "base" => base,
            _ if !is_known => guessed(&exact),
            "exact" => assumed(&exact, base),
            _ => Pheno::Any(vec![base.clone(), assumed(&exact, base)]),
        }
    }

    fn environment(&mut self, node: &Node, identity: &str) -> Pheno {
        let thunder = || Pheno::is(Reading::Weather, 3.0);
        let in_rain = || vec![!Pheno::clear(), guessed("in the rain")];
        let fields = [
            any_word(node, "weather", |word| match word {
                "clear" => Some(Pheno::clear()),
                "rain" => Some(!Pheno::clear()),
                _ => Some(thunder()),
            }),
            any_word(node, "time", |word| Some(if word == "day" { !Pheno::night() } else { Pheno::night() })),
            any_word(node, "exposure", |word| match word {
                "sun" => Some(Pheno::All(vec![!Pheno::night(), Pheno::clear(), guessed("exposure sky")])),
                "rain" => Some(Pheno::All(in_rain())),
                "thunder" | "thunderstorm" => Some(Pheno::All([vec![thunder()], in_rain()].concat())),
                _ => Some(guessed(&["exposure ", word].concat())),
            }),
            any_word(node, "biome", |id| Some(Pheno::has(Reading::Biome(self.names.intern(id))))),
            any_word(node, "dimension", |id| Some(dimension(id))),
        ];
        let effects = node.is_written("effects").then(|| guessed(identity));
        Pheno::All(fields.into_iter().flatten().chain(effects).collect())
    }

    fn village(&mut self, node: &Node, identity: &str) -> Meaning {
        let mut members =
            vec![assumed("at a village", Pheno::Constant(true)), within(node, Reading::Population, RANGES[2])?];
        members.extend(any_word(node, "has_building", |name| {
            let name = self.names.intern(name);
            Some(Pheno::Any([Reading::Building(name), Reading::BuildingCalled(name)].map(Pheno::has).into()))
        }));
        members.extend(VILLAGE_DETAILS.iter().any(|field| node.is_written(field)).then(|| guessed(identity)));
        Ok(Pheno::All(members))
    }
}

/// The simulator gives the moods equal shares of the scale.
fn mood(word: &str) -> Option<Pheno> {
    let (place, [least, most]) = (MOODS.iter().position(|each| *each == word)? as f64, Reading::Mood.limits());
    let start = |place: f64| least + (place * (most - least + 1.0) / MOODS.len() as f64).ceil();
    Some(assumed(&["mood ", word].concat(), Pheno::Within(Reading::Mood, start(place), start(place + 1.0) - 1.0)))
}

fn life_stage(node: &Node) -> Meaning {
    let mut words = node.texts("stage");
    if words.iter().any(|word| word == "adult") && node.flag("senior_counts_as_adult") != Some(false) {
        words.push("senior".to_owned());
    }
    let talking = words.iter().filter(|word| *word != "baby");
    let members: Vec<_> = talking.filter_map(|word| at_word(Reading::Stage, &Reading::STAGES, word)).collect();
    if members.is_empty() { Err(Never::NotTalking) } else { Ok(Pheno::Any(members)) }
}

fn weekday(node: &Node, identity: &str) -> Meaning {
    needs_one_of(node, &["day", "name", "first", "last"])?;
    let first = node.flag("first").filter(|&first| first).map(|_| 0.0);
    let days = node.numbers("day").iter().copied().chain(first).map(|day| Pheno::is(Reading::Weekday, day));
    let is_open_ended = node.flag("last") == Some(true) || !node.texts("name").is_empty();
    Ok(Pheno::Any(days.chain(is_open_ended.then(|| guessed(identity))).collect()))
}

/// Our villages are in the overworld.
fn dimension(id: &str) -> Pheno {
    assumed(&["dimension ", id].concat(), Pheno::Constant(id == "minecraft:overworld"))
}
