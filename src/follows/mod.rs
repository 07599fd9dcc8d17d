//! Which lines follow which, and what the writer has said of those pairs. In a pair, the earlier line is the *cue* and
//! the later one the *reply*.

mod chances;
mod judgements;

use smallvec::SmallVec;

pub use chances::{Chances, Occasion, STATE_KEYS};
pub use judgements::{Judgement, Judgements, Status, group_of, is_of_base, stamp, words};

use crate::catalog::Sayable;
use crate::engine::Line;

/// What the line before was made of.
#[derive(Debug, Clone, Default)]
pub struct Recent(SmallVec<[Sayable; 4]>);

impl Recent {
    /// For a new conversation.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Tells of each cue with what follows it. A part follows the line before, and the parts before it in its own line.
    pub fn hear(&mut self, line: &Line, mut follows: impl FnMut(Sayable, Sayable)) {
        let before = self.0.len();
        for said in line.said() {
            self.0.iter().for_each(|&cue| follows(cue, said));
            self.0.push(said);
        }
        self.0.drain(..before);
    }
}
