//! The conditions that could keep a reply from its rejected cues, judged on the occasions that one run had for it.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use serde_json::{Value, json};

use super::Obstacle;
use super::change::{Changes, entry};
use super::rarity::is_far_fewer;
use crate::catalog::{Names, PartId, Sayable, Sym};
use crate::follows::{Occasion, STATE_KEYS, Status, group_of};
use crate::project::Project;

/// Losing every occasion that nobody objected to is as large a change as editing this many lines.
const COST_OF_LOSS: f64 = 10.0;

/// A condition for a reply. It names things by their text, so that it outlasts a new load of the packs.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Condition {
    /// `subjects`, `variant`, `valence` or `state`.
    pub field: &'static str,
    pub value: Value,
    /// The keys of the cues that are to set the state key that it tests.
    pub set_by: Vec<String>,
}

/// A condition, and what it would do.
#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub condition: Condition,
    /// The places of the occasions on which the reply would no longer fit.
    pub closes: Vec<usize>,
    /// Going by the occasions alone. The trial decides.
    pub seems_far_rarer: bool,
    /// How many rejected cues it keeps the reply from.
    parted: usize,
    cost: f64,
}

/// One reply, with all that was seen of it.
pub(super) struct Planner<'p> {
    pub project: &'p Project,
    /// The names that occasions use.
    pub names: &'p Names,
    pub reply: PartId,
    /// Each with its place among those of the run.
    pub occasions: Vec<(usize, &'p Occasion)>,
    pub status: FxHashMap<Sayable, Status>,
    /// For each occasion of the run, how many parts still fit.
    pub fitting: &'p [u32],
    pub can_edit: &'p dyn Fn(PartId) -> bool,
    /// The state keys that other conditions have just been given.
    pub taken: &'p FxHashSet<String>,
}

impl Condition {
    /// The state key that it tests, if any.
    pub(super) fn key(&self) -> Option<&String> {
        self.value.as_object()?.keys().next()
    }

    /// Whether the reply then follows no line but those of `set_by`.
    pub fn follows_only_its_cues(&self) -> bool {
        !self.set_by.is_empty() && self.key().is_some_and(|key| self.value[key] == true)
    }

    /// In edited lines. Five values in a list count as one. To follow only some cues also shuts out all later ones.
    fn size(&self) -> f64 {
        let values = self.key().map_or(&self.value, |key| &self.value[key]);
        f64::from(self.follows_only_its_cues()) * COST_OF_LOSS
            + self.set_by.len() as f64
            + values.as_array().map_or(1, Vec::len) as f64 / 5.0
    }

    /// As it stands in the file.
    pub fn written(&self) -> String {
        entry(self.field, &self.value)
    }

    pub(super) fn add_to(&self, changes: &mut Changes, project: &Project, reply: PartId) {
        let Some(key) = self.key() else { return changes.set(reply, self.field, self.value.clone()) };
        changes.set_key(reply, self.field, key, self.value[key].clone());
        let cues = self.set_by.iter().filter_map(|cue| project.catalog.part_by_key(cue));
        cues.for_each(|cue| changes.set_key(cue, "sets", key, true.into()));
    }
}

impl Planner<'_> {
    fn cues(&self, status: Status) -> BTreeSet<Sayable> {
        self.status.iter().filter(|it| *it.1 == status).map(|it| *it.0).collect()
    }

    fn is_rejected(&self, occasion: &Occasion) -> bool {
        occasion.cues.iter().any(|cue| self.status[cue] == Status::Rejected)
    }

    /// The ones that would work, the smallest change first; and what stood in the way of the others.
    pub fn proposals(&self) -> (Vec<Proposal>, BTreeSet<Obstacle>) {
        let (catalog, mut tried) = (&self.project.catalog, Vec::new());
        let subject = |it: &Occasion| it.subject.map_or(Sym::NONE, |id| catalog.subjects[id].id);
        self.by_value("subjects", None, &subject, &mut tried);
        self.by_value("variant", None, &|it| it.variant, &mut tried);
        self.by_value("valence", None, &|it| it.valence, &mut tried);
        self.by_new_key(&mut tried);
        for (place, key) in STATE_KEYS.into_iter().enumerate() {
            self.by_value("state", Some(key), &|it| it.state[place], &mut tried);
        }
        let obstacles = tried.iter().filter_map(|it| it.as_ref().err().copied()).collect();
        let mut proposals: Vec<_> = tried.into_iter().flatten().collect();
        proposals.sort_by(|one, other| other.parted.cmp(&one.parted).then(one.cost.total_cmp(&other.cost)));
        (proposals, obstacles)
    }

    /// `passes` says on which occasions the reply would still fit.
    fn assess(&self, condition: Condition, passes: &dyn Fn(&Occasion) -> bool) -> Result<Proposal, Obstacle> {
        let (kept, closed): (Vec<_>, Vec<_>) = self.occasions.iter().copied().partition(|it| passes(it.1));
        let left: FxHashSet<_> = kept.iter().flat_map(|it| it.1.cues.iter().copied()).collect();
        let parted = self.status.iter().filter(|(cue, it)| **it == Status::Rejected && !left.contains(cue)).count();
        let [good_kept, good_lost] =
            [&kept, &closed].map(|some| some.iter().filter(|it| !self.is_rejected(it.1)).count());
        // A rare cue may have been seen only beside a rejected one, and then nothing is known of it.
        let mut lost = closed.iter().filter(|it| !self.is_rejected(it.1)).flat_map(|it| &it.1.cues);
        let loses_accepted = lost.any(|cue| self.status[cue] == Status::Accepted && !left.contains(cue));
        match () {
            () if parted == 0 => Err(Obstacle::LookAlike),
            () if good_kept == 0 => Err(Obstacle::WouldDie),
            () if loses_accepted => Err(Obstacle::AcceptedLost),
            () if closed.iter().any(|it| self.fitting[it.0] <= 1) => Err(Obstacle::NothingElseFits),
            () => Ok(Proposal {
                cost: condition.size() + COST_OF_LOSS * good_lost as f64 / (good_kept + good_lost) as f64,
                condition,
                closes: closed.iter().map(|it| it.0).collect(),
                seems_far_rarer: is_far_fewer(good_kept as u64, (good_kept + good_lost) as u64),
                parted,
            }),
        }
    }

    /// Takes in each rejected cue in turn, for as long as the condition that they make together works.
    fn grow<T: Ord + Clone>(
        &self,
        of_cue: impl Fn(Sayable) -> BTreeSet<T>,
        assess: impl Fn(&BTreeSet<T>) -> Result<Proposal, Obstacle>,
        tried: &mut Vec<Result<Proposal, Obstacle>>,
    ) {
        let (mut taken, mut best) = (BTreeSet::new(), None);
        for more in BTreeSet::from_iter(self.cues(Status::Rejected).into_iter().map(of_cue)) {
            let wider = &taken | &more;
            match (wider.len() > taken.len()).then(|| assess(&wider)) {
                Some(Ok(proposal)) => (taken, best) = (wider, Some(proposal)),
                Some(refused) => tried.push(refused),
                None => {}
            }
        }
        tried.extend(best.map(Ok));
    }

    /// Rules out the values of a field or a state key that rejected cues come with.
    fn by_value(
        &self,
        field: &'static str,
        key: Option<Sym>,
        value: &dyn Fn(&Occasion) -> Sym,
        tried: &mut Vec<Result<Proposal, Obstacle>>,
    ) {
        let seen: BTreeSet<_> = self.occasions.iter().map(|it| value(it.1)).collect();
        let is_tested = self.project.catalog.parts[self.reply].traits.state.iter().any(|test| Some(test.key) == key);
        let of_cue = |cue| self.occasions.iter().filter(|it| it.1.cues.contains(&cue)).map(|it| value(it.1)).collect();
        let assess = |unwanted: &BTreeSet<Sym>| {
            // Only a state test can say "anything but", and that also lets through a key that is not set.
            let is_negated = key.is_some() && !is_tested && !unwanted.contains(&Sym::NONE);
            let listed: Vec<_> =
                seen.iter().copied().filter(|it| unwanted.contains(it) == is_negated && *it != Sym::NONE).collect();
            let mut texts: Vec<_> =
                listed.iter().map(|&it| [if is_negated { "!" } else { "" }, self.names.text(it)].concat()).collect();
            texts.sort();
            let texts = if let [only] = &texts[..] { json!(only) } else { json!(texts) };
            let value_written = key.map_or(texts.clone(), |key| json!({ self.names.text(key): texts }));
            let passes = |it: &Occasion| listed.contains(&value(it)) != is_negated;
            let assessed = self.assess(Condition { field, value: value_written, set_by: Vec::new() }, &passes);
            // A field that is the same on all occasions tells nothing apart.
            assessed.map_err(|obstacle| if obstacle == Obstacle::WouldDie { Obstacle::LookAlike } else { obstacle })
        };
        self.grow(of_cue, assess, tried);
    }

    /// Has some of the writer's cues set a state key: the rejected ones, or else the good ones.
    fn by_new_key(&self, tried: &mut Vec<Result<Proposal, Obstacle>>) {
        let catalog = &self.project.catalog;
        let editable = |cues: BTreeSet<Sayable>| -> BTreeSet<PartId> {
            cues.into_iter().filter_map(Sayable::part).filter(|&cue| (self.can_edit)(cue)).collect()
        };
        let assess = |cues: &BTreeSet<PartId>, is_wanted: bool| {
            let value = json!({ self.free_key(is_wanted): if is_wanted { json!(true) } else { json!("!true") } });
            let set_by = cues.iter().map(|&cue| catalog.parts[cue].key.clone()).collect();
            let passes = |it: &Occasion| it.in_topic.iter().any(|said| cues.contains(said)) == is_wanted;
            self.assess(Condition { field: "state", value, set_by }, &passes)
        };
        self.grow(|cue| editable([cue].into()), |cues| assess(cues, false), tried);

        let rejected = self.occasions.iter().filter(|it| self.is_rejected(it.1));
        let doubtful: FxHashSet<_> = rejected.flat_map(|it| it.1.in_topic.iter().copied()).collect();
        let pools: FxHashSet<_> = self.cues(Status::Rejected).into_iter().map(|cue| group_of(catalog, cue)).collect();
        let [accepted, unjudged] = [Status::Accepted, Status::New].map(|status| {
            BTreeSet::from_iter(editable(self.cues(status)).into_iter().filter(|cue| !doubtful.contains(cue)))
        });
        let beside = unjudged.iter().copied().filter(|&cue| pools.contains(group_of(catalog, cue.into()))).collect();
        let choices = BTreeSet::from([&accepted | &beside, &accepted | &unjudged, accepted]);
        tried.extend(choices.iter().filter(|cues| !cues.is_empty()).map(|cues| assess(cues, true)));
    }

    /// A reply keeps using the key that rules it out. Any other key must be new.
    fn free_key(&self, is_wanted: bool) -> String {
        let part = &self.project.catalog.parts[self.reply];
        let name = [if is_wanted { "cue_for_" } else { "rules_out_" }, part.line_id()].concat();
        let is_own = |key| !is_wanted && part.traits.state.iter().any(|test| test.key == key && test.negated);
        let mut keys = (1..).map(|number| if number == 1 { name.clone() } else { format!("{name}_{number}") });
        keys.find(|key| !self.taken.contains(key) && self.names.find(key).is_none_or(is_own)).unwrap_or(name)
    }
}
