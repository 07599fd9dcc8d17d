//! `explain`, for a writer at a terminal.

mod part;
mod pool;

pub use part::part;
pub use pool::pool;

use super::terminal::Page;
use crate::english::{count, number};
use crate::explain::{Companions, Field};

fn fields(page: &mut Page, fields: &[Field]) {
    for field in fields {
        page.row(field.from, format!("\"{}\": {}", field.field, field.value), &field.place);
    }
}

/// At most `rows` parts, each with at most `rows` companions of each kind.
fn proofreading(page: &mut Page, parts: &[Companions], rows: usize) {
    let mut hidden = 0;
    for (index, part) in parts.iter().enumerate() {
        let own = part.own.text.as_str();
        let (answered, beside) = ("  ->  ", " ");
        let kinds = [
            (&part.before, beside, false),
            (&part.after, beside, true),
            (&part.answers, answered, true),
            (&part.questions, answered, false),
        ];
        if index == 0 {
            page.heading("To proofread", "times heard together; -> is the other villager's answer");
        }
        for (companions, joint, own_first) in kinds {
            let reading = |other: &str| if own_first { [own, joint, other] } else { [other, joint, own] }.concat();
            let shown = if index < rows { rows.min(companions.len()) } else { 0 };
            companions[..shown]
                .iter()
                .for_each(|companion| page.row(number(companion.count), reading(&companion.text), ""));
            hidden += companions.len() - shown;
        }
    }
    if hidden > 0 {
        page.row("", "", format!("and {}; --top N lists more", count(hidden, "more combination")));
    }
}
