//! The formats of `village`.

mod html;
mod human;
mod sentences;

pub use html::page;
pub use human::human;
