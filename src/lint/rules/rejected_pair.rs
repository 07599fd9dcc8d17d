use std::collections::BTreeMap;

use crate::follows::{Chances, Status};
use crate::lint::prelude::*;
use crate::run::{Run, ranked};

rule! {
    /// With `townstead proofread`, you said that one line makes no sense after another, and villagers can still say the
    /// two together. townstead finds this out by simulating 20,000 conversations, and counts each time that the second
    /// line could have been chosen.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell_reply",
    ///   "lines": { "same": "The same to you." }
    /// }
    /// ```
    ///
    /// ```text townstead-proofread.txt
    /// reject dialogue.townstead.common.farewell_reply.same after townstead:pre_close
    /// ```
    ///
    /// Run `townstead proofread --apply`, which adds conditions that keep them apart. Or reword one of the two.
    "rejected-pair", Warning, check
}

const CONVERSATIONS: u64 = 20_000;
/// How many cues a finding points at.
const SHOWN: usize = 3;

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, judgements) = (&context.catalog, &context.judgements);
    let mut replies = judgements.replies(catalog, false);
    replies.retain(|&reply| !context.proof.is_dead(reply) && context.sources.is_own(catalog.parts[reply].file));
    let conversations = if replies.is_empty() { 0 } else { CONVERSATIONS };
    let run = Run { tables: &context.proof.tables, setup: &context.setup, seed: 1, conversations };
    // The caller tells of a cancellation.
    let Some(Ok(chances)) = (conversations > 0).then(|| Chances::run(&run, &replies, &[])) else { return Vec::new() };
    let mut cues = BTreeMap::<_, Vec<_>>::new();
    for ((reply, cue), _) in ranked(chances.pairs) {
        if judgements.status(catalog, &context.sources, reply, cue) == Status::Rejected {
            cues.entry(reply).or_default().push(cue);
        }
    }
    let findings = cues.into_iter().map(|(reply, cues)| {
        let more = if cues.len() > 1 { format!(" and {}", count(cues.len() - 1, "other line")) } else { String::new() };
        let why = format!(
            "Players can still hear this line after \"{}\"{more}, which you rejected.",
            catalog.english(cues[0])
        );
        let found = Diagnostic::new(context.at_text(&catalog.parts[reply]), why).about([reply]);
        let own = cues.iter().map(|&cue| catalog.entry_origin(cue)).filter(|origin| context.is_own(origin));
        let found =
            own.take(SHOWN).fold(found, |found, origin| found.related(context.at(&origin), "rejected before it"));
        found.help("Run `townstead proofread --apply` to keep them apart. Or reword one of the lines.")
    });
    findings.collect()
}
