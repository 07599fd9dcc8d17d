//! Looking for readings with which some conditions all hold.

use indexmap::IndexMap;

use super::{Guess, Pheno, Reading, Readings, Scale, Variable, WrittenTest};
use crate::catalog::{Names, Sym};
use crate::format::{MINECRAFT, id_namespace};

/// The search gives up after this many tests of a range, and then nothing is proved.
const MOST_TESTS: usize = 200_000;
/// Nor does it settle more readings than this, each of which is one level of recursion.
const MOST_READINGS: usize = 200;

/// The rules of one search.
#[derive(Clone, Copy)]
pub struct Solver<'s> {
    pub names: &'s Names,
    /// The readings that are settled already.
    pub known: &'s dyn Fn(Variable) -> Option<f64>,
    /// Whether leaves of a type can come out either way, because a scenario decides them.
    pub is_overridden: &'s dyn Fn(Sym) -> bool,
    /// Go by what the simulator assumes. A search that does so proves nothing.
    pub trusts_assumptions: bool,
    /// Changes which of several solutions is found.
    pub variation: usize,
}

/// The readings that a search had to settle.
pub struct Solution<'s> {
    solver: Solver<'s>,
    pub values: IndexMap<Variable, f64>,
}

struct GaveUp;

struct Search<'s> {
    solution: Solution<'s>,
    conditions: &'s [&'s Pheno],
    ranges: Vec<(Reading, [f64; 2])>,
    tests_left: usize,
}

impl<'s> Solver<'s> {
    /// For a proof about any world.
    pub fn new(names: &'s Names) -> Self {
        Self { names, known: &|_| None, is_overridden: &|_| false, trusts_assumptions: false, variation: 0 }
    }

    /// False only if it is proved that they never all hold.
    pub fn can_hold(self, conditions: &[&Pheno]) -> bool {
        !matches!(self.search(conditions), Ok(None))
    }

    pub fn solve(self, conditions: &'s [&'s Pheno]) -> Option<Solution<'s>> {
        self.search(conditions).ok()?
    }

    fn search(self, conditions: &'s [&'s Pheno]) -> Result<Option<Solution<'s>>, GaveUp> {
        let ranges = conditions.iter().flat_map(|condition| condition.readings()).collect();
        let solution = Solution { solver: self, values: IndexMap::new() };
        let mut search = Search { solution, conditions, ranges, tests_left: MOST_TESTS };
        Ok(search.settle()?.then_some(search.solution))
    }

    /// Whether nobody has both.
    fn excludes(&self, one: Reading, other: Reading) -> bool {
        // Other mods' professions can be two names for one career.
        let is_vanilla = |id: Sym| id_namespace(self.names.text(id)) == MINECRAFT;
        match (one, other) {
            (Reading::Profession(one), Reading::Profession(other)) => is_vanilla(one) && is_vanilla(other),
            (Reading::Personality(_), Reading::Personality(_)) => true,
            (Reading::Persona(one), Reading::Persona(other)) => one != Sym::NONE && other != Sym::NONE,
            (Reading::Biome(_), Reading::Biome(_)) => true,
            _ => false,
        }
    }
}

impl Search<'_> {
    fn settle(&mut self) -> Result<bool, GaveUp> {
        self.tests_left = self.tests_left.checked_sub(self.ranges.len() + 1).ok_or(GaveUp)?;
        let mut next = None;
        for condition in self.conditions {
            match condition.holds(&self.solution, false) {
                Ok(false) => return Ok(false),
                Ok(true) => {}
                Err(unsettled) => next = next.or(Some(unsettled)),
            }
        }
        let Some(variable) = next else { return Ok(true) };
        if self.solution.values.len() == MOST_READINGS {
            return Err(GaveUp);
        }
        for value in self.candidates(variable) {
            self.solution.values.insert(variable, value);
            if self.settle()? {
                return Ok(true);
            }
            self.solution.values.pop();
        }
        Ok(false)
    }

    fn candidates(&self, Variable { of_other, reading }: Variable) -> Vec<f64> {
        let Solution { solver, values } = &self.solution;
        if values
            .iter()
            .any(|(it, &value)| value == 1.0 && it.of_other == of_other && solver.excludes(it.reading, reading))
        {
            return vec![0.0];
        }
        let mut samples = reading.samples(self.ranges.iter().filter(|it| it.0 == reading).map(|it| it.1));
        let usual = &mut samples[..reading.usual_values().len()];
        usual.rotate_left((solver.variation >> (values.len() % 16)) % usual.len());
        samples.extend(
            matches!(reading, Reading::Guessed(Guess { scale: Scale::AnyOrUnavailable, .. })).then_some(f64::NAN),
        );
        samples
    }
}

impl Readings for Solution<'_> {
    fn read(&self, variable: Variable) -> Result<f64, Variable> {
        self.values.get(&variable).copied().or_else(|| (self.solver.known)(variable)).ok_or(variable)
    }

    fn overridden(&self, of_other: bool, leaf: &WrittenTest) -> Option<Result<bool, Variable>> {
        let answer = Reading::Guessed(Guess { identity: !leaf.identity, scale: Scale::YesOrNo });
        (self.solver.is_overridden)(leaf.kind).then(|| Ok(self.read(Variable::new(of_other, answer))? == 1.0))
    }

    fn trusts_assumptions(&self) -> bool {
        self.solver.trusts_assumptions
    }
}
