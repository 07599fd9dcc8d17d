//! Pheno values: what they come to, and the conditions that compare them.

use super::evaluate::compare;
use super::{Guess, Pheno, Reading, Readings, Scale, Variable};
use crate::format::pheno::Comparison;

const UNLIMITED: f64 = f64::INFINITY;

/// A value. NaN stands for one that is unavailable.
#[derive(Debug, Clone)]
pub enum Number {
    Constant(f64),
    Reading(Reading),
    /// With the two villagers swapped.
    Other(Box<Number>),
    If(Box<Pheno>, Box<[Number; 2]>),
    /// Folded from the left.
    Arithmetic(Operation, Vec<Number>),
}

#[derive(Debug, Clone, Copy)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

impl Operation {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            _ if left.is_nan() || right.is_nan() => f64::NAN,
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => left,
            Self::Divide => left / right,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    /// The limits of the result, from those of its two sides.
    fn limits(self, left: [f64; 2], right: [f64; 2]) -> [f64; 2] {
        if matches!(self, Self::Divide) && right != [0.0; 2] && (right[0]..=right[1]).contains(&0.0) {
            return [-UNLIMITED, UNLIMITED];
        }
        let corners = left.map(|left| right.map(|right| self.apply(left, right)));
        let corners = corners.as_flattened().iter().map(|&corner| match self {
            // Nothing is truly endless, so 0 times it is 0.
            Self::Multiply if corner.is_nan() => [0.0; 2],
            _ if corner.is_nan() => [-UNLIMITED, UNLIMITED],
            _ => [corner; 2],
        });
        corners.fold([UNLIMITED, -UNLIMITED], covering)
    }
}

fn covering(one: [f64; 2], other: [f64; 2]) -> [f64; 2] {
    [one[0].min(other[0]), one[1].max(other[1])]
}

impl Number {
    /// What it comes to for the speaker, or for the other villager.
    pub fn value(&self, readings: &impl Readings, of_other: bool) -> Result<f64, Variable> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Reading(reading) => readings.read(Variable::new(of_other, *reading)),
            Self::Other(inner) => inner.value(readings, !of_other),
            Self::If(condition, branches) => {
                branches[usize::from(!condition.holds(readings, of_other)?)].value(readings, of_other)
            }
            Self::Arithmetic(operation, values) => {
                let values = values.iter().map(|value| value.value(readings, of_other));
                values.reduce(|left, right| Ok(operation.apply(left?, right?))).unwrap_or(Ok(f64::NAN))
            }
        }
    }

    /// No value that it has lies outside these.
    fn limits(&self) -> [f64; 2] {
        match self {
            Self::Constant(value) => [*value; 2],
            Self::Reading(reading) => reading.limits(),
            Self::Other(inner) => inner.limits(),
            Self::If(_, branches) => covering(branches[0].limits(), branches[1].limits()),
            Self::Arithmetic(operation, values) => {
                let limits = values.iter().map(Self::limits).reduce(|left, right| operation.limits(left, right));
                limits.unwrap_or([-UNLIMITED, UNLIMITED])
            }
        }
    }

    fn members(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Reading(_) => &[],
            Self::Other(inner) => std::slice::from_ref(inner),
            Self::If(_, branches) => &branches[..],
            Self::Arithmetic(_, values) => values,
        }
    }

    /// The conditions of each `if` in it.
    pub fn conditions(&self) -> Vec<&Pheno> {
        let own = if let Self::If(condition, _) = self { Some(&**condition) } else { None };
        own.into_iter().chain(self.members().iter().flat_map(Self::conditions)).collect()
    }

    /// What it reads outside its conditions, each with a range that marks off nothing.
    pub fn readings(&self) -> Vec<(Reading, [f64; 2])> {
        let own = if let Self::Reading(reading) = self { Some((*reading, [-UNLIMITED, UNLIMITED])) } else { None };
        own.into_iter().chain(self.members().iter().flat_map(Self::readings)).collect()
    }

    /// The condition that it is no less for the speaker than for the other villager.
    pub fn is_at_least_the_others(self) -> Pheno {
        let of_other = Self::Other(Box::new(self.clone()));
        self.compared(Comparison::GreaterOrEqual, of_other, Guess::new("rank", Scale::YesOrNo))
    }

    /// The condition that it compares so with another. `guess` stands for the result, where a proof cannot follow it.
    pub(super) fn compared(self, comparison: Comparison, right: Self, guess: Guess) -> Pheno {
        let ([least, most], [right_least, right_most]) = (self.limits(), right.limits());
        match (self, right) {
            (Self::Constant(left), Self::Constant(right)) => Pheno::Constant(compare(left, comparison, right)),
            (left @ Self::Constant(_), right) => right.compared(mirrored(comparison), left, guess),
            (Self::Reading(reading), Self::Constant(right)) => {
                let below = Pheno::Within(reading, -UNLIMITED, right.next_down());
                let above = Pheno::Within(reading, right.next_up(), UNLIMITED);
                match comparison {
                    Comparison::Equal => Pheno::is(reading, right),
                    Comparison::NotEqual => Pheno::Any(vec![below, above]),
                    Comparison::Less => below,
                    Comparison::LessOrEqual => Pheno::Within(reading, -UNLIMITED, right),
                    Comparison::Greater => above,
                    Comparison::GreaterOrEqual => Pheno::Within(reading, right, UNLIMITED),
                }
            }
            (Self::If(condition, branches), right @ Self::Constant(_)) => {
                let [then, otherwise] = *branches;
                let [then, otherwise] = [(then, 1), (otherwise, 2)].map(|(branch, number)| {
                    let identity = guess.identity.wrapping_mul(3).wrapping_add(number);
                    branch.compared(comparison, right.clone(), Guess { identity, ..guess })
                });
                Pheno::If(Box::new([*condition, then, otherwise]))
            }
            (left, right) => {
                let is_possible = match comparison {
                    Comparison::Equal => least <= right_most && right_least <= most,
                    _ => compare(least, comparison, right_most) || compare(most, comparison, right_least),
                };
                let exact = Pheno::Compare(Box::new([left, right]), comparison);
                if is_possible { Pheno::Assumed(guess, Box::new(exact)) } else { Pheno::Constant(false) }
            }
        }
    }
}

fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::LessOrEqual => Comparison::GreaterOrEqual,
        Comparison::Greater => Comparison::Less,
        Comparison::GreaterOrEqual => Comparison::LessOrEqual,
        same => same,
    }
}
