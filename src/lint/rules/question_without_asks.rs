use crate::catalog::Act;
use crate::lint::prelude::*;

rule! {
    /// A line that ends in a question mark but has no `asks`, `opens` or `act`. The game takes it for a statement, so
    /// the listener does not answer and may even agree with it.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greet_follow", "lines": { "how": "How have you been keeping?" } }
    /// ```
    ///
    /// Add `asks` with the kind of question (here `townstead:how`), or `"act": "rhetorical"` if it wants no answer.
    "question-without-asks", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let questions = context.own_parts().filter(|(id, part)| {
        let traits = &part.traits;
        let is_plain = traits.act == Act::Statement
            && traits.asks.is_none()
            && traits.opens.is_none()
            && traits.responds.is_empty();
        is_plain && part.source().trim_end().ends_with(['?', '？']) && !context.proof.is_dead(*id)
    });
    let findings =
        questions.filter(|(_, part)| context.catalog.field_origin(part, "act", None).is_none()).map(|(id, part)| {
            Diagnostic::new(context.at_text(part), "the game takes this question for a statement, so nobody answers it")
                .help("add \"asks\" with the kind of question, or \"act\": \"rhetorical\" if it wants no answer")
                .about([id])
        });
    findings.collect()
}
