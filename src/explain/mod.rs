//! All that is known of one line, pool or other thing with an id, in names instead of ids. Knows nothing of output formats.

mod follows;
mod named;
mod neighbours;
mod observer;
mod part;
mod pool;
mod set_piece;
mod summary;
mod verdict;
mod why;

pub use named::{Group, Links, Named, NamedReport};
pub use neighbours::Neighbours;
pub use part::{Field, PartReport};
pub use pool::{PoolReport, Shares, SubjectScope};
pub use set_piece::SetPieceReport;
pub use summary::{Speakers, Summary};
pub use verdict::{Reach, Verdict};
pub use why::{Closeness, FailedCondition, Why, WhyReport};
