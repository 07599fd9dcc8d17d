//! Writing a scenario in which Pheno conditions hold.

use super::builder::ScenarioBuilder;
use super::file::Mood;
use crate::catalog::{Fact, Pheno, Reading, Requirement, RequirementKind, Solver, Sym, Variable, word};
use crate::world::{Gender, Time, Weather};

impl ScenarioBuilder<'_> {
    /// Asks for conditions to hold of one speaker, if they can beside what was asked for before.
    pub(in crate::world) fn satisfy(&mut self, who: usize, conditions: &[&Pheno]) {
        if conditions.is_empty() {
            return;
        }
        let (world, so_far) = (self.world, self.clone());
        let at_time =
            self.scenario.moment.time.map(|time| if time == Time::Night { Pheno::night() } else { !Pheno::night() });
        let known = |Variable { of_other, reading }| so_far.settled(who ^ usize::from(of_other), reading);
        let solver = Solver { known: &known, variation: self.variation, ..Solver::new(&world.names) };
        let wanted = Vec::from_iter(conditions.iter().copied().chain(&at_time));
        // Where no village of ours will do, the scenario says how the tests come out.
        let in_our_villages = Solver { trusts_assumptions: true, ..solver }.solve(&wanted);
        let Some(solution) = in_our_villages.or_else(|| solver.solve(&wanted)) else { return };
        let mut unsettled = Vec::new();
        for (&Variable { of_other, reading }, &value) in &solution.values {
            if !self.settle(who ^ usize::from(of_other), reading, value) {
                unsettled.push(reading);
            }
        }
        let is_unsettled = |test: &Pheno| match test {
            Pheno::Within(reading, ..) => unsettled.contains(reading),
            Pheno::Assumed(guess, _) => unsettled.contains(&Reading::Guessed(*guess)),
            Pheno::Compare(..) => test.readings().iter().any(|it| unsettled.contains(&it.0)),
            _ => false,
        };
        let mut tests: Vec<_> = conditions.iter().map(|&condition| (condition, false)).collect();
        while let Some((test, of_other)) = tests.pop() {
            match test {
                Pheno::Written(leaf) if leaf.is_leaf => {
                    let mut needs_override = false;
                    test.walk(&mut |inner| needs_override |= is_unsettled(inner));
                    if let (true, Ok(holds)) = (needs_override, test.holds(&solution, of_other)) {
                        self.override_tests(leaf.kind, holds);
                    }
                }
                _ => {
                    tests.extend(test.members().into_iter().map(|it| (it, of_other != matches!(test, Pheno::Other(_)))))
                }
            }
        }
    }

    /// Tests of one type that are wanted both ways are left to chance.
    fn override_tests(&mut self, kind: Sym, holds: bool) {
        let (kind, chance) = (self.text(kind), f64::from(holds));
        let earlier = self.scenario.conditions.entry(kind).or_insert(chance);
        *earlier = if *earlier == chance { chance } else { 0.5 };
    }

    /// A reading that the scenario fixes already.
    fn settled(&self, who: usize, reading: Reading) -> Option<f64> {
        let villager = self.scenario.villager.get(who)?;
        let is = |written: &Option<String>, name: Sym| Some(f64::from(written.as_ref()? == self.world.name(name)));
        match reading {
            Reading::Hunger => villager.hunger.map(f64::from),
            Reading::Thirst => villager.thirst.map(f64::from),
            Reading::Energy => villager.energy.map(f64::from),
            Reading::Mood => villager.mood.map(|mood| mood.level().into()),
            Reading::Gender => villager.gender.map(|gender| (gender as u8).into()),
            Reading::Stage => {
                Reading::STAGES.iter().position(|&it| Some(it) == villager.stage.as_deref()).map(|it| it as f64)
            }
            Reading::Profession(id) => is(&villager.profession, id),
            Reading::Personality(name) => is(&villager.personality, name),
            Reading::State(id) => villager.states.iter().any(|state| state == self.world.name(id)).then_some(1.0),
            Reading::Weather => self.scenario.moment.weather.map(|weather| (weather as u8).into()),
            Reading::Mod(id) => self.world.catalog.documents.mods.loaded_with(self.world.name(id)).map(f64::from),
            _ => None,
        }
    }

    /// Fixes a reading; false if a scenario has no way to.
    fn settle(&mut self, who: usize, reading: Reading, value: f64) -> bool {
        let (catalog, is_yes) = (&self.world.catalog, value == 1.0);
        let requirement = |needs| Requirement { text: Sym::NONE, negated: !is_yes, needs };
        match reading {
            Reading::Hunger => self.villager(who).hunger = Some(value as u8),
            Reading::Thirst => self.villager(who).thirst = Some(value as u8),
            Reading::Energy => self.villager(who).energy = Some(value as u8),
            Reading::Mood => self.villager(who).mood = Some(Mood::at_level(value as i8)),
            Reading::Gender => self.villager(who).gender = Some([Gender::M, Gender::F, Gender::N][value as usize]),
            Reading::Stage => _ = self.villager(who).stage.get_or_insert(Reading::STAGES[value as usize].to_owned()),
            // Most of the villagers that are drawn lack any one of these.
            Reading::Profession(_) | Reading::Personality(_) | Reading::Biome(_) if !is_yes => {}
            Reading::State(_) | Reading::Persona(_) | Reading::HasChild { .. } if !is_yes => {}
            Reading::Remembered(_) | Reading::Marriages { .. } if value == 0.0 => {}
            Reading::Profession(id) => self.state(who, Fact::Profession(id)),
            Reading::Personality(name) if catalog.personalities.contains(&name) => self.personality(who, name),
            Reading::State(id) => {
                let id = self.text(id);
                self.villager(who).states.push(id);
            }
            Reading::Persona(id) => {
                let mut personas = self.world.mentions.personas.iter().copied();
                let found = personas.find(|&voice| id == Sym::NONE || catalog.voices[voice].id == self.world.name(id));
                return found.map(|voice| self.persona(who, voice)).is_some();
            }
            // The edge of a range is too fine to survive rounding.
            Reading::Sentiment | Reading::Affection if value.abs() <= 50.0 && value.fract() == 0.0 => {
                return *self.relationship(who).affection.get_or_insert(value) == value;
            }
            Reading::Remembered(key) if is_yes => self.state(who, Fact::Memory(key)),
            Reading::Marriages { .. } if is_yes => self.tag(who, word::PARTNER),
            Reading::Tick => {
                let is_night = (Reading::NIGHT[0]..=Reading::NIGHT[1]).contains(&value);
                self.scenario.moment.time.get_or_insert(if is_night { Time::Night } else { Time::Day });
            }
            Reading::Weather => self.scenario.moment.weather = Some(Weather::ALL[value as usize]),
            Reading::Biome(id) => self.scenario.place.biome = Some(self.text(id)),
            Reading::BiomeTag(tag) => self.require(&requirement(RequirementKind::BiomeTag(tag))),
            Reading::Building(kind) | Reading::BuildingCalled(kind) => {
                self.require(&requirement(RequirementKind::Building(kind)));
            }
            _ => return false,
        }
        true
    }
}
