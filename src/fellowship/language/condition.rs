//! Questions about relationships.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;

use super::term::Term;
use super::text::Piece;
use super::{LanguageError, LanguageProblem, Scope};
use crate::fellowship::Fellowship;

/// A question such as `regard:ada >= 0.3` or `not member:guild`, made with [`str::parse`].
///
/// | Term | Value |
/// | --- | --- |
/// | `regard`, `attraction`, `compat` | a number, toward the target or, with `:NAME`, that person |
/// | `friend`, `foe` | yes or no, likewise |
/// | `partner`, `partner:NAME` | whether the person has any partner, or that one |
/// | `member:GROUP` | whether the person belongs |
/// | `fame:GROUP.NAME`, `infamy:GROUP.NAME` | a number; without `.NAME`, for the person or else the player |
///
/// A term alone asks for yes or for any number but 0. It may instead be compared, by `>=`, `<=`, `>`, `<`, `==`, `=`
/// or `!=`, with a number, `true` (1) or `false` (0). A leading `!` or `not` reverses the whole answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Condition {
    negated: bool,
    term: Term,
    /// The accepted ways for the term to compare with the literal, and the literal.
    comparison: Option<(&'static [Ordering], f64)>,
}

impl FromStr for Condition {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let whole = Piece::whole(text);
        let negation = match whole.text.split_whitespace().next() {
            Some("not") => "not",
            _ if whole.text.starts_with('!') => "!",
            _ => "",
        };
        let [term, operator, operand] = whole.after(negation.len()).split_at_operator();
        let term = Term::parse(term)?;
        let comparison = match operator.text {
            "" => None,
            _ => Some((accepted(operator)?, literal(operand, &term)?)),
        };
        Ok(Self { negated: !negation.is_empty(), term, comparison })
    }
}

fn accepted(operator: Piece) -> Result<&'static [Ordering], LanguageError> {
    Ok(match operator.text {
        ">=" => &[Greater, Equal],
        "<=" => &[Less, Equal],
        ">" => &[Greater],
        "<" => &[Less],
        "==" | "=" => &[Equal],
        "!=" => &[Less, Greater],
        other => return Err(operator.error(LanguageProblem::BadComparison(other.to_owned()))),
    })
}

fn literal(operand: Piece, term: &Term) -> Result<f64, LanguageError> {
    match operand.text {
        "true" => Ok(1.0),
        "false" => Ok(0.0),
        _ if term.is_yes_or_no() => operand.number().map_err(|_| operand.error(LanguageProblem::BadTruth)),
        _ => operand.number(),
    }
}

impl Fellowship {
    /// Answers a condition. A term about someone or something that is not there has no value: it is false alone, and
    /// unequal to every literal.
    pub fn holds(&self, condition: &Condition, scope: Scope) -> bool {
        let answer = match (condition.term.read(self, scope), condition.comparison) {
            (Ok(value), None) => value != 0.0,
            (Ok(value), Some((accepted, literal))) => {
                value.partial_cmp(&literal).is_some_and(|order| accepted.contains(&order))
            }
            (Err(_), comparison) => matches!(comparison, Some(([Less, Greater], _))),
        };
        answer != condition.negated
    }

    /// Whether every condition [holds](Self::holds).
    pub fn all_hold(&self, conditions: &[Condition], scope: Scope) -> bool {
        conditions.iter().all(|condition| self.holds(condition, scope))
    }

    /// Says why a condition's term has no value, if so: an unknown name, or a gap in the scope.
    pub fn check_condition(&self, condition: &Condition, scope: Scope) -> Result<(), LanguageError> {
        condition.term.read(self, scope).map(drop)
    }
}
