//! Changes to relationships.

use std::str::FromStr;

use super::term::{Kind, Term};
use super::text::Piece;
use super::{LanguageError, LanguageProblem, Scope};
use crate::fellowship::Fellowship;

/// A change such as `regard:ada += 0.1` or `infamy:guild -= 0.2`, made with [`str::parse`].
///
/// `regard` takes `+=`, `-=` and `=`, which act on the base. `fame` and `infamy` take `+=` and `-=`. Terms are written
/// as in a [`Condition`](super::Condition).
#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    term: Term,
    replaces: bool,
    amount: f64,
}

impl FromStr for Effect {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let [subject, operator, operand] = Piece::whole(text).split_at_operator();
        let term = Term::parse(subject)?;
        if !matches!(term.kind, Kind::Regard | Kind::Fame(_) | Kind::Infamy(_)) {
            return Err(subject.error(LanguageProblem::ReadOnly));
        }
        let (replaces, sign) = match operator.text {
            "+=" => (false, 1.0),
            "-=" => (false, -1.0),
            "=" if term.kind == Kind::Regard => (true, 1.0),
            "=" => return Err(operator.error(LanguageProblem::StandingAssigned)),
            _ => return Err(operator.error(LanguageProblem::BadAssignment)),
        };
        Ok(Self { term, replaces, amount: sign * operand.number()? })
    }
}

impl Fellowship {
    /// Carries out an effect, or changes nothing and says why not. With a reason, `+=` and `-=` on regard are logged.
    pub fn apply(&mut self, effect: &Effect, scope: Scope, reason: Option<&str>) -> Result<(), LanguageError> {
        let &Effect { ref term, replaces, amount } = effect;
        match &term.kind {
            Kind::Fame(group) => self.change_standing(group.group(self)?, term.subject(self, scope)?, amount, 0.0),
            Kind::Infamy(group) => self.change_standing(group.group(self)?, term.subject(self, scope)?, 0.0, amount),
            _ if replaces => self.set_base_regard(term.person(scope)?, term.target(self, scope)?, amount),
            _ => self.adjust_regard(term.person(scope)?, term.target(self, scope)?, amount, reason),
        }
        Ok(())
    }

    /// Gives the error that [`apply`](Self::apply) would, without changing anything.
    pub fn check_effect(&self, effect: &Effect, scope: Scope) -> Result<(), LanguageError> {
        effect.term.read(self, scope).map(drop)
    }
}
