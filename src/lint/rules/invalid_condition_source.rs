use crate::lint::prelude::*;
use crate::lint::support::pheno::source_readings;
use crate::reach::WhySubjectUnused;

rule! {
    /// The game refuses the settings of a `townstead:condition` source, so the subject never comes up. This source
    /// needs `speaker` or `listener`, and may have `rank`, `urgency` and `valence`. Any other setting is a mistake, and
    /// so is a short form of Pheno such as `"25%"`.
    ///
    /// ```json data/mypack/conversation_subject/yawn.json
    /// {
    ///   "schema": "townstead:conversation_subject/v1",
    ///   "source": { "type": "townstead:condition", "speaker": { "type": "pheno:energy", "max": 9 }, "valance": "negative" }
    /// }
    /// ```
    ///
    /// Correct it (here `valence`).
    "invalid-condition-source", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (id, reading) in source_readings(context) {
        for problem in reading.errors(context) {
            let dead = dead_of(context, |cause| *cause == Cause::Subject(id, WhySubjectUnused::NoInstances));
            let outcome = format!("The subject {} never comes up.", subject_name(context, id));
            findings.push(reading.finding(context, problem).outcome(&outcome).explains_dead(dead));
        }
    }
    findings
}
