//! All that is known of one part or one pool, in names instead of ids. Knows nothing of output formats.

mod neighbours;
mod observer;
mod part;
mod pool;

pub use neighbours::Neighbours;
pub use part::{Field, PartReport, Reach};
pub use pool::{PoolReport, Shares, SubjectScope};
