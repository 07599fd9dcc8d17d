//! All that is known of one part or one pool, in names instead of ids. Knows nothing of output formats.

mod part;
mod pool;
mod proofreading;
mod study;

pub use part::{Field, PartAccount, Reach};
pub use pool::{PoolAccount, Share, SubjectThere};
pub use proofreading::Companions;
