//! The combinations of a base and a set of mods that one job covers.

use super::{Analysis, Base, Project, ProjectError, Settings};
use crate::config::Matrix;
use crate::format::Mods;
use crate::source::slashed;

/// One base with one set of mods. Either is none if the job does not vary it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Combination {
    pub base: Option<Base>,
    pub mods: Option<Vec<String>>,
}

impl Combination {
    /// The flags that choose it; empty if there is nothing to choose.
    pub fn name(&self) -> String {
        let base = self.base.as_ref().map(|base| match base {
            Base::Auto | Base::BuiltIn => "--base builtin".to_owned(),
            Base::None => "--base none".to_owned(),
            Base::Path(path) => format!("--base {}", slashed(path)),
        });
        let mods = self.mods.as_ref().map(|ids| if ids.is_empty() { "none".to_owned() } else { ids.join(",") });
        Vec::from_iter(base.into_iter().chain(mods.map(|ids| format!("--mods {ids}")))).join(" ")
    }
}

impl Settings {
    /// Each combination of a matrix once; never none.
    pub fn combinations(&self, matrix: &Matrix) -> Vec<Combination> {
        fn axis<T>(items: impl ExactSizeIterator<Item = T>) -> Vec<Option<T>> {
            if items.len() == 0 { vec![None] } else { items.map(Some).collect() }
        }
        let mut all = Vec::new();
        for base in axis(matrix.bases.iter().map(|base| Base::parse(base, |path| self.config.resolve(path)))) {
            for mods in axis(matrix.mods.iter().cloned()) {
                all.extend(Some(Combination { base: base.clone(), mods }).filter(|it| !all.contains(it)));
            }
        }
        all
    }

    pub fn analyse_each(&self, combinations: &[Combination]) -> Result<Vec<Analysis>, ProjectError> {
        combinations.iter().map(|it| Ok(Project::open(&self.under(it))?.analyse()?)).collect()
    }

    /// The same settings, for one combination.
    pub fn under(&self, Combination { base, mods }: &Combination) -> Self {
        let mods = mods.clone().map_or_else(|| self.mods.clone(), Mods::Listed);
        Self { base: base.as_ref().unwrap_or(&self.base).clone(), mods, ..self.clone() }
    }
}
