use crate::catalog::Act;
use crate::lint::prelude::*;

rule! {
    /// A line ends with a question mark, but has no `asks`, `opens` or `act`. The game treats it as a statement. The
    /// listener does not answer, and may even agree with it.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greet_follow", "lines": { "how": "How have you been keeping?" } }
    /// ```
    ///
    /// Add `asks` with the kind of question (here `townstead:how`). If it needs no answer, add `"act": "rhetorical"`.
    "question-without-asks", Note, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let questions = context.own_parts().filter(|(id, part)| {
        let traits = &part.traits;
        let is_plain = traits.asks.is_none() && traits.opens.is_none() && traits.responds.is_empty();
        let is_question = part.source().trim_end().ends_with(['?', '？']);
        is_plain && is_question && traits.act == Act::Statement && !context.proof.is_dead(*id)
    });
    let without_act = questions.filter(|(_, part)| context.catalog.field_origin(part, "act", None).is_none());
    let findings = without_act.map(|(id, part)| {
        Diagnostic::new(context.at_text(part), "Nobody answers this question. The game treats it as a statement.")
            .help("Add \"asks\" with the kind of question. If it needs no answer, add \"act\": \"rhetorical\".")
            .about([id])
    });
    findings.collect()
}
