//! What `proofread` prints.

mod applied;
mod json;
mod page;
mod pairs;

pub use applied::{changes, total};
pub use json::json;
pub use page::{hosted_page, page};
pub use pairs::{pairs, question, summary};
