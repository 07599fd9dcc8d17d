//! What `proofread` prints.

mod applied;
mod page;
mod pairs;

pub use applied::applied;
pub use page::{hosted_page, page};
pub use pairs::{pairs, question, summary};
