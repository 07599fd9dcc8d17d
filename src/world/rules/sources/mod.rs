//! Subject sources, one a file. Each says what it can ever give, what it gives now, and how to make it give that, so
//! the simulator, the prover and the witness search share one account of it.

mod aspect_neighbor;
mod biome;
mod chronicle_account;
mod company;
mod condition;
mod general;
mod infection;
mod mob_sighting;
mod need;
mod no_data;
mod venue;
mod weather;

use std::fmt::Debug;

use serde_json::Value;

use crate::catalog::{Catalog, Names, Subject, SubjectId, Sym};
use crate::format::family::SubjectFile;
use crate::world::generate::mentions::Mentions;
use crate::world::rules::instance::{Fill, Fills};
use crate::world::{
    Changes, Instance, Provenance, ScenarioBuilder, Scene, Setting, Side, SlotRoles, SubjectShape, SubjectVariant,
    VillageSetup, Villager,
};

type Build = fn(&mut Settings) -> SourceOutputs;

const SOURCES: &[(&str, Build)] = &[
    ("townstead:aspect_neighbor", aspect_neighbor::build),
    ("townstead:biome", biome::build),
    ("townstead:chronicle_account", chronicle_account::build),
    ("townstead:company", company::build),
    ("townstead:condition", condition::build),
    ("townstead:general", general::build),
    ("townstead:infection", infection::build),
    ("townstead:mob_sighting", mob_sighting::build),
    ("townstead:need", need::build),
    ("townstead:project", no_data::build),
    ("townstead:quest_board", no_data::build),
    ("townstead:realm_rumour", no_data::build),
    ("townstead:venue", venue::build),
    ("townstead:weather", weather::build),
];

pub fn source_ids() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().map(|source| source.0)
}

/// What one subject's source gives.
#[derive(Debug)]
pub struct SourceOutputs {
    /// Every kind of instance; none if the source gives nothing.
    pub cases: Vec<SubjectVariant>,
    pub reads: Changes,
    source: Box<dyn Source>,
}

trait Source: Debug + Send + Sync {
    /// Offers each instance that the asker could bring up now.
    fn gather(&self, asker: &mut Asker);

    /// Writes a scenario in which the initiator is offered this shape.
    fn arrange(&self, _shape: &SubjectShape, _script: &mut ScenarioBuilder) {}

    /// The moments at which a case can be offered.
    fn narrow(&self, _case: usize, setting: Setting) -> Option<Setting> {
        Some(setting)
    }

    /// The event that a case is news of.
    fn event(&self, _case: usize) -> Option<Sym> {
        None
    }

    /// Whether a case can be offered in a frozen scenario's villages.
    fn fits_frozen(&self, _case: usize, _plan: &VillageSetup) -> bool {
        true
    }
}

/// What a source is built from.
struct Settings<'a> {
    catalog: &'a Catalog,
    file: &'a SubjectFile,
    names: &'a mut Names,
    mentions: &'a mut Mentions,
}

/// A villager looking for something to say.
struct Asker<'a, 'v> {
    scene: &'a Scene<'v>,
    side: Side,
    subject: SubjectId,
    offers: &'a mut Vec<Instance>,
}

pub(in crate::world) fn build(
    catalog: &Catalog,
    subject: &Subject,
    file: &SubjectFile,
    names: &mut Names,
    mentions: &mut Mentions,
) -> SourceOutputs {
    let fallback =
        if catalog.vocabulary.sources.contains(&subject.source) { no_data::build_foreign } else { no_data::build };
    let build = SOURCES.iter().find(|source| source.0 == subject.source).map_or(fallback as Build, |source| source.1);
    build(&mut Settings { catalog, file, names, mentions })
}

impl SourceOutputs {
    fn new(source: impl Source + 'static, cases: impl IntoIterator<Item = SubjectVariant>) -> Self {
        Self { cases: cases.into_iter().collect(), reads: Changes::empty(), source: Box::new(source) }
    }

    /// Adds each instance that a villager could bring up now.
    pub fn gather(&self, scene: &Scene, side: Side, subject: SubjectId, offers: &mut Vec<Instance>) {
        self.source.gather(&mut Asker { scene, side, subject, offers });
    }

    /// Writes a scenario in which the initiator is offered this shape.
    pub fn arrange(&self, shape: &SubjectShape, builder: &mut ScenarioBuilder) {
        self.source.arrange(shape, builder);
    }

    /// The event that a case is news of.
    pub fn event(&self, case: u32) -> Option<Sym> {
        self.source.event(case as usize)
    }

    /// The moments of a setting at which a case can come up under a setup, if there are any.
    pub fn narrow(&self, case: usize, setting: Setting, setup: &VillageSetup) -> Option<Setting> {
        self.source.narrow(case, setting).filter(|_| !setup.frozen || self.source.fits_frozen(case, setup))
    }
}

impl<'a> Settings<'a> {
    fn get(&self, key: &str) -> &'a Value {
        self.file.source.settings.get(key).unwrap_or(&Value::Null)
    }

    /// A setting that is a name.
    fn name(&mut self, value: &Value, default: Sym) -> Sym {
        value.as_str().map_or(default, |text| self.names.intern(text))
    }

    /// A case whose one slot is the person `who`.
    fn about_someone(&mut self, variant: &str, valence: Sym, casts: &[SlotRoles]) -> SubjectVariant {
        let (variant, slots) = (self.names.intern(variant), vec![(self.names.intern("who"), true)]);
        SubjectVariant { variant, valence, slots, provenance: Provenance::WITNESSED, casts: casts.to_vec() }
    }
}

impl<'v> Asker<'_, 'v> {
    fn speaker(&self) -> &'v Villager {
        self.scene.villager(self.side)
    }

    fn listener(&self) -> &'v Villager {
        self.scene.villager(self.side.other())
    }

    /// The speaker's and the listener's places in the village.
    #[inline]
    fn pair(&self) -> [usize; 2] {
        [self.side, self.side.other()].map(|side| self.scene.party(side).index)
    }

    /// Offers an instance with no slots and no provenance.
    #[inline]
    fn offer_plain(&mut self, case: usize, urgency: f32) {
        let shape = SubjectShape {
            subject: self.subject,
            case: case as u32,
            provenance: Provenance::default(),
            cast: SlotRoles::default(),
        };
        self.offers.push(Instance { shape, urgency, story: None, fills: Fills::new() });
    }

    #[inline]
    fn offer(&mut self, case: usize, urgency: f32, provenance: Provenance, fills: &[Fill]) {
        let shape = SubjectShape {
            subject: self.subject,
            case: case as u32,
            provenance,
            cast: SlotRoles::of(fills, self.pair()),
        };
        self.offers.push(Instance { shape, urgency, story: None, fills: Fills::from_slice(fills) });
    }

    /// Offers a case made by [`Settings::about_someone`].
    fn offer_about(&mut self, case: usize, urgency: f32, who: usize) {
        self.offer(case, urgency, Provenance::WITNESSED, &[Fill::Person(who as u32)]);
    }
}
