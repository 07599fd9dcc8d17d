//! Pheno conditions and values, compiled to a few kinds of node that test numbers.
//!
//! The simulator, the prover and the search for examples all run [`Pheno::holds`]. They differ only in where the
//! numbers come from.

mod compile;
mod evaluate;
mod facts;
mod fields;
mod leaf;
mod number;
mod reading;
mod solve;

pub use compile::Compiler;
pub use evaluate::Readings;
pub use fields::PhenoField;
pub use number::Number;
pub use reading::{Guess, Reading, Scale, Variable};
pub use solve::Solver;

use super::Sym;
use crate::format::pheno::Comparison;

/// A condition.
#[derive(Debug, Clone)]
pub enum Pheno {
    Constant(bool),
    All(Vec<Pheno>),
    Any(Vec<Pheno>),
    Not(Box<Pheno>),
    /// The second if the first holds, and otherwise the third.
    If(Box<[Pheno; 3]>),
    /// With the two villagers swapped.
    Other(Box<Pheno>),
    /// From the first number to the second, both included. An unavailable number is in no range.
    Within(Reading, f64, f64),
    Compare(Box<[Number; 2]>, Comparison),
    /// The simulator goes by the inner condition, but a proof may not rely on it.
    Assumed(Guess, Box<Pheno>),
    Written(Box<WrittenTest>),
}

/// One node as the writer wrote it, without its `inverted`.
#[derive(Debug, Clone)]
pub struct WrittenTest {
    /// From the line, topic or subject that has it.
    pub pointer: String,
    /// Its type.
    pub kind: Sym,
    /// Equal for two nodes that are the same test.
    pub identity: u64,
    /// A scenario's `[conditions]` can stand in for it.
    pub is_leaf: bool,
    pub meaning: Pheno,
    /// Why its own fields make it false for everyone, if they do.
    pub never: Option<Never>,
}

/// Why a test is never true.
#[derive(Debug, Clone, PartialEq)]
pub enum Never {
    /// Its least value is above its greatest.
    Reversed { least: &'static str, most: &'static str },
    /// Its range misses every value that the reading can have.
    OutOfRange(Reading),
    /// None of the words in a field is known.
    UnknownWords,
    /// It has none of these fields.
    NoFields(&'static [&'static str]),
    /// Villagers do not talk in that state.
    NotTalking,
    /// In a clause.
    Because(&'static str),
}

impl std::ops::Not for Pheno {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

impl Pheno {
    /// The reading is this number.
    pub fn is(reading: Reading, number: f64) -> Self {
        Self::Within(reading, number, number)
    }

    /// A reading of yes or no is yes.
    pub fn has(reading: Reading) -> Self {
        Self::is(reading, 1.0)
    }

    /// The condition that it comes out as `wanted` for the speaker, or for the other villager.
    pub fn seen_as(&self, of_other: bool, wanted: bool) -> Self {
        let test = if of_other { Self::Other(Box::new(self.clone())) } else { self.clone() };
        if wanted { test } else { !test }
    }

    /// The conditions directly inside it.
    pub fn members(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::Within(..) => Vec::new(),
            Self::All(members) | Self::Any(members) => members.iter().collect(),
            Self::If(members) => members.iter().collect(),
            Self::Not(inner) | Self::Other(inner) | Self::Assumed(_, inner) => vec![inner],
            Self::Compare(sides, _) => sides.iter().flat_map(Number::conditions).collect(),
            Self::Written(written) => vec![&written.meaning],
        }
    }

    /// Calls `visit` on it and on every condition inside it.
    pub fn walk<'p>(&'p self, visit: &mut impl FnMut(&'p Self)) {
        visit(self);
        self.members().into_iter().for_each(|member| member.walk(visit));
    }

    /// Everything that it reads, with the ends of each range that it tests.
    pub fn readings(&self) -> Vec<(Reading, [f64; 2])> {
        let mut found = Vec::new();
        self.walk(&mut |node| match node {
            Self::Within(reading, least, most) => found.push((*reading, [*least, *most])),
            Self::Compare(sides, _) => found.extend(sides.iter().flat_map(Number::readings)),
            _ => {}
        });
        found
    }

    /// The tests in it that hold no other.
    pub fn leaves(&self) -> Vec<&WrittenTest> {
        let mut found = Vec::new();
        self.walk(&mut |node| match node {
            Self::Written(written) if written.is_leaf => found.push(&**written),
            _ => {}
        });
        found
    }

    /// The innermost written node that, alone, keeps it from coming out as `wanted`.
    ///
    /// `fails` is asked about a condition, whether that is about the other villager, and what is wanted of it.
    pub fn culprit(
        &self,
        of_other: bool,
        wanted: bool,
        fails: &impl Fn(&Self, bool, bool) -> bool,
    ) -> Option<&WrittenTest> {
        match self {
            Self::Not(inner) => inner.culprit(of_other, !wanted, fails),
            Self::Other(inner) => inner.culprit(!of_other, wanted, fails),
            Self::Written(written) if written.is_leaf => Some(written),
            Self::Written(written) => written.meaning.culprit(of_other, wanted, fails).or(Some(written)),
            Self::All(members) | Self::Any(members) if wanted == matches!(self, Self::All(_)) => {
                members.iter().find(|member| fails(member, of_other, wanted))?.culprit(of_other, wanted, fails)
            }
            _ => None,
        }
    }
}
