//! What context facts, requirements and stages say of the readings that Pheno tests.

use super::leaf::need_enabled;
use super::{Pheno, Reading};
use crate::catalog::{Fact, Requirement, RequirementKind, Sym, word};

impl Pheno {
    pub fn night() -> Self {
        Self::Within(Reading::Tick, Reading::NIGHT[0], Reading::NIGHT[1])
    }

    pub(super) fn clear() -> Self {
        Self::is(Reading::Weather, 0.0)
    }

    /// Neither villager is too hungry, thirsty or tired to talk.
    pub fn fit_to_talk() -> Self {
        let own = Reading::NEEDS.map(|(need, least, _)| Self::Within(need, least.into(), f64::INFINITY));
        Self::All([&own[..], &[Self::Other(Box::new(Self::All(own.to_vec())))]].concat())
    }

    /// What follows from a stage's name, unless it is a custom one, which can stand on any stage.
    pub fn of_stage(stage: Sym) -> Option<Self> {
        Some(match stage {
            word::CHILD => Self::Within(Reading::Stage, 0.0, 2.0),
            word::TEEN => Self::is(Reading::Stage, 3.0),
            word::ADULT => Self::is(Reading::Stage, 4.0),
            word::SENIOR => Self::is(Reading::Stage, 5.0),
            _ => return None,
        })
    }

    /// What follows from a fact, if anything.
    pub fn of_fact(fact: Fact) -> Option<Self> {
        Some(match fact {
            Fact::Day => !Self::night(),
            Fact::Night => Self::night(),
            Fact::Rain => !Self::clear(),
            Fact::Clear => Self::clear(),
            Fact::Need(kind) => {
                let place = (kind.0 - word::HUNGRY.0) as usize;
                let (need, _, most) = *Reading::NEEDS.get(place)?;
                Self::All(vec![
                    Self::Within(need, 0.0, most.into()),
                    need_enabled(["hunger", "thirst", "energy"][place]),
                ])
            }
            Fact::LowMood => Self::Within(Reading::Mood, f64::NEG_INFINITY, -1.0),
            Fact::Content => Self::Within(Reading::Mood, 0.0, f64::INFINITY),
            Fact::Stage(stage) => Self::of_stage(stage)?,
            Fact::OtherStage(stage) => Self::Other(Box::new(Self::of_stage(stage)?)),
            Fact::Profession(id) => Self::has(Reading::Profession(id)),
            Fact::Memory(key) => Self::Within(Reading::Remembered(key), 1.0, f64::INFINITY),
            _ => return None,
        })
    }

    /// What follows from a `requires` entry, if anything.
    pub fn of_requirement(requirement: &Requirement) -> Option<Self> {
        let plain = match requirement.needs {
            RequirementKind::Day => !Self::night(),
            RequirementKind::Night => Self::night(),
            RequirementKind::Building(kind) => Self::has(Reading::Building(kind)),
            RequirementKind::BiomeTag(tag) => Self::has(Reading::BiomeTag(tag)),
            RequirementKind::Mod(id) => Self::has(Reading::Mod(id)),
            _ => return None,
        };
        Some(if requirement.negated { !plain } else { plain })
    }
}
