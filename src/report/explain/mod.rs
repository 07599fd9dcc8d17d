//! `explain`, for a writer at a terminal.

mod part;
mod pool;
mod set_piece;
mod verdict;

pub use part::part;
pub use pool::pool;
pub use set_piece::set_piece;

use super::terminal::Page;
use crate::engine::Reason;
use crate::english::{count, number};
use crate::explain::{Field, Neighbours};

/// What a writer would look at to see why a check fails.
pub(super) fn check_name(reason: Reason) -> &'static str {
    match reason {
        Reason::Voice => "the speaker's voice",
        Reason::Speaker => r#"the "stages" or "personalities" conditions"#,
        Reason::Children => "the voice's rule on marked lines for children",
        Reason::Subject => "the conditions on the subject",
        Reason::Register => r#"the "registers" condition"#,
        Reason::Length => r#"the "min_lines" condition"#,
        Reason::FinalLine => "the rule that the last line cannot ask for a reply",
        Reason::State => r#"the "state" conditions"#,
        Reason::Stance => "the stance that the slot needs",
        Reason::Question => r#"the "about" condition"#,
        Reason::HeldStance => "the side that the speaker took earlier",
        Reason::Requirements => r#"the "requires" conditions"#,
        Reason::Perspective => r#"the "persp" condition"#,
        Reason::Placeholders => "a placeholder with no value there",
        Reason::Gate => r#"the "context", "relationship" or "when" conditions"#,
        Reason::Position => "the rule that a question must end its line",
        Reason::Greeting => "the rule that a line has only one greeting",
    }
}

fn fields(page: &mut Page, title: &str, fields: &[Field]) {
    if !fields.is_empty() {
        page.heading(title, "");
    }
    for Field { field, value, from, place } in fields {
        page.line(format!("  \"{field}\": {value} comes from the {from}, at {place}"));
    }
}

/// At most `rows` parts, each with at most `rows` neighbours of each kind.
fn neighbours(page: &mut Page, parts: &[Neighbours], rows: usize) {
    if !parts.is_empty() {
        page.heading("Do these read well together?", "");
        page.aside("  Each number is the times said. After -> comes the other villager's answer.");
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
    if hidden > 0 {
        page.aside(format!("  Raise --top to see {}.", count(hidden, "more combination")));
    }
}
