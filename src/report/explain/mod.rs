//! `explain`, for a writer at a terminal.

mod part;
mod pool;
mod set_piece;
mod summary;
mod verdict;

pub use part::part;
pub use pool::pool;
pub use set_piece::set_piece;
pub use summary::summary;
pub use verdict::{UNRESOLVED, dead_sentences};

use super::terminal::Page;
use crate::english::{count, number};
use crate::explain::{Field, Neighbours};

pub fn times_said(said: u64, conversations: u64) -> String {
    format!("It was said {} in {}.", count(said, "time"), count(conversations, "conversation"))
}

fn field_source(field: &str, from: &str, place: &str) -> String {
    format!("{field} comes from the {from}, at {place}")
}

fn fields(page: &mut Page, title: &str, fields: &[Field]) {
    if !fields.is_empty() {
        page.heading(title, "");
    }
    for Field { field, value, from, place } in fields {
        page.line(field_source(&format!("  \"{field}\": {value}"), from, place));
    }
}

/// At most `rows` parts, each with at most `rows` neighbours of each kind.
fn neighbours(page: &mut Page, parts: &[Neighbours], rows: usize) {
    if !parts.is_empty() {
        page.heading("Do these read well together?", "");
        let has_answers = parts.iter().take(rows).any(|it| !it.answers.is_empty() || !it.questions.is_empty());
        let arrow = if has_answers { " After -> comes the other villager's answer." } else { "" };
        page.aside(format!("  Each number is the times said.{arrow}"));
    }
    let mut hidden = 0;
    for (index, Neighbours { own, before, after, answers, questions }) in parts.iter().enumerate() {
        let kinds = [(before, " ", false), (after, " ", true), (answers, "  ->  ", true), (questions, "  ->  ", false)];
        for (others, joint, own_first) in kinds {
            let shown = if index < rows { rows.min(others.len()) } else { 0 };
            for other in &others[..shown] {
                let [first, second] = if own_first { [own, other] } else { [other, own] };
                page.row(number(other.count), format!("{}{joint}{}", first.text, second.text), "");
            }
            hidden += others.len() - shown;
        }
    }
    page.left_out(hidden, "more combination");
}
