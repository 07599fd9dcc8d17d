//! The things that a condition can read and an effect can change.

use std::ops::Range;

use super::text::Piece;
use super::{LanguageError, LanguageProblem, PLAYER, Scope};
use crate::fellowship::{Fellowship, GroupId, PersonId};
use crate::suggest::nearest_or_all;

const TERMS: [&str; 9] = ["regard", "attraction", "compat", "friend", "foe", "member", "partner", "fame", "infamy"];

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Name {
    text: String,
    span: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Kind {
    Regard,
    Attraction,
    Compat,
    Friend,
    Foe,
    Partner,
    Member(Name),
    Fame(Name),
    Infamy(Name),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Term {
    pub kind: Kind,
    /// The person that the term names: a target, a partner or the subject of a standing.
    who: Option<Name>,
    span: Range<usize>,
}

impl Name {
    fn parse(piece: Piece, missing: LanguageProblem) -> Result<Self, LanguageError> {
        match piece.text {
            "" => Err(piece.error(missing)),
            text => Ok(Self { text: text.to_owned(), span: piece.span() }),
        }
    }

    fn person(&self, village: &Fellowship) -> Result<PersonId, LanguageError> {
        village.person(&self.text).ok_or_else(|| LanguageProblem::UnknownPerson(self.text.clone()).at(&self.span))
    }

    pub fn group(&self, village: &Fellowship) -> Result<GroupId, LanguageError> {
        village.find_group(&self.text).ok_or_else(|| LanguageProblem::UnknownGroup(self.text.clone()).at(&self.span))
    }
}

impl Term {
    pub fn parse(piece: Piece) -> Result<Self, LanguageError> {
        let (word, argument) = piece.split_once(':');
        let group = |name| Name::parse(name, LanguageProblem::MissingGroup(word.text.to_owned()));
        let required = argument.unwrap_or(piece.after(piece.text.len()));
        let (audience, subject) = required.split_once('.');
        let (kind, who) = match word.text {
            "regard" => (Kind::Regard, argument),
            "attraction" => (Kind::Attraction, argument),
            "compat" => (Kind::Compat, argument),
            "friend" => (Kind::Friend, argument),
            "foe" => (Kind::Foe, argument),
            "partner" => (Kind::Partner, argument),
            "member" => (Kind::Member(group(required)?), None),
            "fame" => (Kind::Fame(group(audience)?), subject),
            "infamy" => (Kind::Infamy(group(audience)?), subject),
            "" => return Err(word.error(LanguageProblem::MissingTerm)),
            term => {
                let hint = nearest_or_all(term, &TERMS);
                return Err(word.error(LanguageProblem::UnknownTerm { term: term.to_owned(), hint }));
            }
        };
        let who = who.map(|name| Name::parse(name, LanguageProblem::MissingName)).transpose()?;
        Ok(Self { kind, who, span: piece.span() })
    }

    pub fn is_yes_or_no(&self) -> bool {
        matches!(self.kind, Kind::Friend | Kind::Foe | Kind::Partner | Kind::Member(_))
    }

    /// The term's value, with yes as 1 and no as 0.
    pub fn read(&self, village: &Fellowship, scope: Scope) -> Result<f64, LanguageError> {
        let between = |read: fn(&Fellowship, PersonId, PersonId) -> f64| {
            Ok(read(village, self.person(scope)?, self.target(village, scope)?))
        };
        match &self.kind {
            Kind::Regard => between(Fellowship::regard),
            Kind::Attraction => between(Fellowship::attraction),
            Kind::Compat => between(Fellowship::compat),
            Kind::Friend => between(|village, from, to| village.is_friend(from, to).into()),
            Kind::Foe => between(|village, from, to| village.is_foe(from, to).into()),
            Kind::Partner if self.who.is_some() => between(|village, a, b| (village.partner(a) == Some(b)).into()),
            Kind::Partner => Ok(village.partner(self.person(scope)?).is_some().into()),
            Kind::Member(group) => Ok(village.is_member(self.person(scope)?, group.group(village)?).into()),
            Kind::Fame(group) => Ok(village.standing(group.group(village)?, self.subject(village, scope)?).fame),
            Kind::Infamy(group) => Ok(village.standing(group.group(village)?, self.subject(village, scope)?).infamy),
        }
    }

    pub fn person(&self, scope: Scope) -> Result<PersonId, LanguageError> {
        scope.person.ok_or_else(|| LanguageProblem::NoPerson.at(&self.span))
    }

    pub fn target(&self, village: &Fellowship, scope: Scope) -> Result<PersonId, LanguageError> {
        match &self.who {
            Some(name) => name.person(village),
            None => scope.target.ok_or_else(|| LanguageProblem::NoTarget.at(&self.span)),
        }
    }

    pub fn subject(&self, village: &Fellowship, scope: Scope) -> Result<PersonId, LanguageError> {
        match (&self.who, scope.person) {
            (Some(name), _) => name.person(village),
            (None, Some(person)) => Ok(person),
            (None, None) => Name { text: PLAYER.to_owned(), span: self.span.clone() }.person(village),
        }
    }
}
