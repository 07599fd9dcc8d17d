//! All that is known of one part, set piece line or pool, in names instead of ids. Knows nothing of output formats.

mod neighbours;
mod observer;
mod part;
mod pool;
mod set_piece;
mod verdict;

pub use neighbours::Neighbours;
pub use part::{Field, PartReport};
pub use pool::{PoolReport, Shares, SubjectScope};
pub use set_piece::SetPieceReport;
pub use verdict::{Reach, Verdict};
