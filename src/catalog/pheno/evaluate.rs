//! Whether a condition holds, as far as the readings are known.

use super::{Guess, Pheno, Reading, Variable, WrittenTest};
use crate::format::pheno::Comparison;

/// Where the numbers come from. An `Err` names a reading that is not settled yet.
pub trait Readings {
    fn read(&self, variable: Variable) -> Result<f64, Variable>;

    /// The answer to a leaf, if it is given in place of evaluating it.
    fn overridden(&self, of_other: bool, leaf: &WrittenTest) -> Option<Result<bool, Variable>>;

    /// Whether to go by what the simulator assumes. Otherwise each assumption is a reading of its own.
    fn trusts_assumptions(&self) -> bool {
        true
    }
}

impl Pheno {
    /// Whether it holds for the speaker, or for the other villager; or else a reading that would help to settle that.
    pub fn holds(&self, readings: &impl Readings, of_other: bool) -> Result<bool, Variable> {
        let read = |reading| readings.read(Variable::new(of_other, reading));
        let is_yes = |guess: &Guess| Ok(read(Reading::Guessed(*guess))? == 1.0);
        match self {
            Self::Constant(value) => Ok(*value),
            Self::All(members) | Self::Any(members) => {
                let deciding = matches!(self, Self::Any(_));
                let mut result = Ok(!deciding);
                for member in members {
                    match member.holds(readings, of_other) {
                        Ok(value) if value == deciding => return Ok(deciding),
                        Err(unsettled) if result.is_ok() => result = Err(unsettled),
                        _ => {}
                    }
                }
                result
            }
            Self::Not(inner) => Ok(!inner.holds(readings, of_other)?),
            Self::If(members) => {
                members[if members[0].holds(readings, of_other)? { 1 } else { 2 }].holds(readings, of_other)
            }
            Self::Other(inner) => inner.holds(readings, !of_other),
            Self::Within(reading, least, most) => Ok((*least..=*most).contains(&read(*reading)?)),
            Self::Compare(sides, comparison) => {
                Ok(compare(sides[0].value(readings, of_other)?, *comparison, sides[1].value(readings, of_other)?))
            }
            Self::Assumed(guess, _) if !readings.trusts_assumptions() => is_yes(guess),
            Self::Assumed(_, inner) => inner.holds(readings, of_other),
            Self::Written(written) => {
                let is_open = written.is_leaf && !matches!(written.meaning, Self::Constant(false));
                let overridden = is_open.then(|| readings.overridden(of_other, written)).flatten();
                overridden.unwrap_or_else(|| written.meaning.holds(readings, of_other))
            }
        }
    }
}

/// Every comparison with an unavailable number is false.
pub(super) fn compare(left: f64, comparison: Comparison, right: f64) -> bool {
    left.partial_cmp(&right).is_some_and(|order| match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
    })
}
