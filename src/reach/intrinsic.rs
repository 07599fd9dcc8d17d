//! Conditions that can hold for nobody, anywhere, whatever has been said.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::PossibleSpeakers;
use super::pheno::{Against, FailedTest, judge_pheno};
use super::possible_speakers::USUAL_STAGES;
use crate::catalog::{Catalog, Context, Fact, Gate, GateId, PartId, Requirement, RequirementKind, Sym, Table, word};
use crate::engine::{SceneCheck, SpeakerCheck, speaker_checks};
use crate::world::{Setting, VillageSetup};

/// Why some conditions can never hold.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Impossibility {
    /// No villager passes this, or passes it together with the part's other conditions on the speaker.
    Speaker(SpeakerCheck),
    Requirement(Requirement),
    /// Two `requires` entries that rule each other out.
    Requirements(Requirement, Requirement),
    /// A `context` fact that is never stated.
    Fact(Fact),
    /// A `context` fact that another condition rules out.
    Contradicted(Fact),
    /// A `relationship` tag that nobody holds.
    Tag(Sym),
    /// `stranger` beside this tag, which removes it.
    StrangerAnd(Sym),
    /// A part of the gate's `when` or `evaluation` cannot hold.
    Pheno(FailedTest),
}

impl Impossibility {
    /// Whether a mod, or a file that loads only with one, could make it possible.
    pub fn depends_on_mods(&self) -> bool {
        match self {
            Self::Requirement(requirement) => {
                !matches!(requirement.needs, RequirementKind::Unknown | RequirementKind::RealmMember)
            }
            Self::Pheno(test) => test.against == Against::Mods,
            other => matches!(other, Self::Speaker(_) | Self::Tag(_)),
        }
    }
}

/// For each part, why its own conditions can never hold, if so.
pub(super) fn judge_parts(
    setup: &VillageSetup,
    possible_speakers: &PossibleSpeakers,
) -> Table<PartId, Option<Arc<Impossibility>>> {
    let catalog = &setup.world.catalog;
    let mut judged = FxHashMap::default();
    let verdicts = catalog.parts.iter().map(|part| {
        let (traits, speaker) = (&part.traits, speaker_checks(part));
        let judge = |(speaker, ..): &(Vec<_>, _, _)| {
            let conditions = judge_conditions(setup, &traits.requires, traits.gate).err();
            let with_stages = || judge_pheno(setup, &traits.requires, traits.gate?, &traits.stages);
            let of_speaker = || judge_speaker(catalog, possible_speakers, speaker.clone(), traits.gate);
            conditions.or_else(of_speaker).or_else(|| with_stages().map(Impossibility::Pheno)).map(Arc::new)
        };
        judged.entry((speaker, &traits.requires, traits.gate)).or_insert_with_key(judge).clone()
    });
    verdicts.collect()
}

fn judge_speaker(
    catalog: &Catalog,
    possible_speakers: &PossibleSpeakers,
    mut checks: Vec<SpeakerCheck>,
    gate: Option<GateId>,
) -> Option<Impossibility> {
    let fails = |checks: &[SpeakerCheck]| possible_speakers.passing(catalog, checks).next().is_none();
    if let Some(last) = (0..checks.len()).find(|&last| fails(&checks[..=last])) {
        return Some(Impossibility::Speaker(checks.swap_remove(last)));
    }
    // A custom stage can stand on any of the four, so only those four rule each other out.
    let is_usual = |check: &SpeakerCheck| match check {
        SpeakerCheck::Stages(stages) => stages.iter().all(|stage| USUAL_STAGES.contains(stage)),
        _ => true,
    };
    checks.retain(is_usual);
    let facts = gate.iter().flat_map(|&gate| &catalog.gates[gate].context);
    facts.copied().find_map(|fact| match fact {
        Fact::Stage(stage) if USUAL_STAGES.contains(&stage) => {
            checks.push(SpeakerCheck::Stages(vec![stage]));
            fails(&checks).then_some(Impossibility::Contradicted(fact))
        }
        _ => None,
    })
}

/// Whether `requires` and a gate can hold together at some moment.
pub(super) fn judge_conditions(
    setup: &VillageSetup,
    requires: &[Requirement],
    gate: Option<GateId>,
) -> Result<(), Impossibility> {
    let anywhere = Setting::new(Context::Hangout);
    let mut setting = anywhere;
    for (index, requirement) in requires.iter().enumerate() {
        if fixed_truth(setup, requirement.needs) == Some(requirement.negated) {
            return Err(Impossibility::Requirement(*requirement));
        }
        let excludes = |earlier: &&Requirement| {
            let at_odds = anywhere.requiring(earlier).and_then(|it| it.requiring(requirement)).is_none();
            at_odds || earlier.needs == requirement.needs && earlier.negated != requirement.negated
        };
        if let Some(earlier) = requires[..index].iter().find(excludes) {
            return Err(Impossibility::Requirements(*earlier, *requirement));
        }
        setting = setting.requiring(requirement).unwrap_or(setting);
    }
    let Some(gate) = gate else { return Ok(()) };
    judge_gate(&setup.world.catalog, &setup.world.catalog.gates[gate], setting)?;
    judge_pheno(setup, requires, gate, &[]).map(Impossibility::Pheno).map_or(Ok(()), Err)
}

/// Whether something is there in every village, or in none, if that is settled.
fn fixed_truth(setup: &VillageSetup, needs: RequirementKind) -> Option<bool> {
    let pinned = setup.pins(needs);
    match needs {
        RequirementKind::Unknown | RequirementKind::RealmMember => Some(false),
        RequirementKind::Mod(id) => setup.world.catalog.documents.mods.has(setup.world.name(id)),
        RequirementKind::TalkTag(tag) | RequirementKind::HomeTalkTag(tag)
            if !setup.world.catalog.talk_tags.contains(&tag) =>
        {
            pinned.or(Some(false))
        }
        _ => pinned,
    }
}

fn judge_gate(catalog: &Catalog, gate: &Gate, mut setting: Setting) -> Result<(), Impossibility> {
    for (index, &fact) in gate.context.iter().enumerate() {
        let is_stated = match fact {
            Fact::Unknown(_) => false,
            Fact::Culture(id) | Fact::OtherCulture(id) => catalog.cultures.get(&id).is_none_or(|it| it.top == id),
            _ => true,
        };
        if !is_stated {
            return Err(Impossibility::Fact(fact));
        }
        let is_free = !gate.context[..index].iter().any(|&earlier| exclusive(earlier, fact));
        setting = setting.given(fact).filter(|_| is_free).ok_or(Impossibility::Contradicted(fact))?;
    }
    for &tag in &gate.relationship {
        if !catalog.relationship_tags.contains(&tag) {
            return Err(Impossibility::Tag(tag));
        }
        if gate.relationship.contains(&word::STRANGER) && catalog.rules_out_stranger(tag) {
            return Err(Impossibility::StrangerAnd(tag));
        }
    }
    Ok(())
}

fn exclusive(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::LowMood, Fact::Content) | (Fact::Content, Fact::LowMood) => true,
        (Fact::Stage(a), Fact::Stage(b)) | (Fact::OtherStage(a), Fact::OtherStage(b)) => {
            a != b && USUAL_STAGES.contains(&a) && USUAL_STAGES.contains(&b)
        }
        (Fact::Profession(a), Fact::Profession(b))
        | (Fact::Culture(a), Fact::Culture(b))
        | (Fact::OtherCulture(a), Fact::OtherCulture(b))
        | (Fact::Venue(a), Fact::Venue(b)) => a != b,
        _ => false,
    }
}

/// The moments of a setting at which `requires` and a gate can hold, if there are any.
pub(super) fn narrow(
    catalog: &Catalog,
    setting: Setting,
    requires: &[Requirement],
    gate: Option<GateId>,
) -> Option<Setting> {
    let setting = requires.iter().try_fold(setting, Setting::requiring)?;
    gate.map_or(Some(setting), |gate| setting.opening(&catalog.gates[gate]))
}

/// Whether a condition that is possible somewhere is possible in this setting.
pub(super) fn fits(catalog: &Catalog, check: &SceneCheck, setting: Setting) -> bool {
    match check {
        SceneCheck::Requires(requirement) => setting.requiring(requirement).is_some(),
        SceneCheck::Gate(gate) => narrow(catalog, setting, &[], Some(*gate)).is_some(),
        SceneCheck::Demonym(_) => true,
    }
}
