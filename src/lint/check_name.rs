//! The game's checks, in a writer's words.

use crate::engine::Reason;

/// What a writer would look at to see why a check fails.
pub fn check_name(reason: Reason) -> &'static str {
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
