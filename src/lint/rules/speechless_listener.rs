use crate::catalog::VoiceId;
use crate::engine::SlotSource;
use crate::lint::prelude::*;
use crate::reach::{RequiredReply, Unmet};

rule! {
    /// Some listeners have no reply to a question, a required pair or a turn. It may be a child, someone from another
    /// culture, or everyone when a certain subject comes up. Players hear the first half, and then silence.
    ///
    /// ```json data/mypack/dialogue_line/flock.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greet_follow",
    ///   "lines": { "flock": { "text": "Is the flock well?", "asks": "mypack:flock" } }
    /// }
    /// ```
    ///
    /// ```json data/mypack/dialogue_line/flock_answers.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "answer",
    ///   "lines": { "fat": { "text": "Fat and woolly.", "answers": "mypack:flock", "stages": "adult" } }
    /// }
    /// ```
    ///
    /// Here, only adults can answer. Add a reply in the common voice with no conditions. Or ask only those who can
    /// reply, with a `context` such as `other_stage:adult` or `culture:shared`.
    "speechless-listener", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    context.proof.unmet().iter().filter_map(|unmet| describe(context, unmet)).collect()
}

fn describe(context: &Context, unmet: &Unmet) -> Option<Diagnostic> {
    let catalog = &context.catalog;
    let own: Vec<_> =
        unmet.parts.iter().copied().filter(|&part| context.sources.is_own(catalog.parts[part].file)).collect();
    let replies = |slot_source| {
        context.proof.tables.blocks_of(slot_source).iter().flat_map(|block| &block.parts).map(|&id| &catalog.parts[id])
    };
    let at_first = |field| own.first().map(|&part| context.at_field(&catalog.parts[part], field, None));
    // With no reply at all, the game itself complains, and another rule passes that on.
    let (place, what, field, name) = match unmet.demand {
        RequiredReply::Question(question) => {
            replies(SlotSource::Answers(question)).next()?;
            (at_first("asks")?, "answer this question", "answers", context.name(question))
        }
        RequiredReply::Pair(pair) => {
            replies(SlotSource::Responses(pair)).find(|part| part.voice == VoiceId::COMMON)?;
            (at_first("opens")?, "reply to this", "responds", short_id(context.name(catalog.pairs[pair].id)))
        }
        RequiredReply::Turn(topic, turn) => {
            let origin = catalog.topics[topic].turn_origin(turn).key("replies");
            let found = context.finding(&origin, message(context, unmet, "say any of these replies"));
            return Some(found.help("Add lines in the common voice, with no conditions, to the pools of one reply."));
        }
    };
    let found = Diagnostic::new(place, message(context, unmet, what)).about(own.iter().copied());
    let found = found.help(format!("Add a line with \"{field}\": \"{name}\", with no \"voice\" and no conditions."));
    // Replies that are dead because they never fit here are the same mistake.
    let is_dead_reply = |id: &crate::catalog::PartId| {
        let traits = &catalog.parts[*id].traits;
        traits.answers.map(RequiredReply::Question) == Some(unmet.demand)
            || traits.responds.iter().any(|&pair| RequiredReply::Pair(pair) == unmet.demand)
    };
    let related = context.dead.keys().filter(|id| unmet.listener.is_none() && is_dead_reply(id)).take(1);
    let found =
        related.fold(found, |found, &id| found.related(context.at_text(&catalog.parts[id]), "this reply never fits"));
    (!context.may_be_rejected(&[Family::Line, Family::Pool], name)).then_some(found)
}

fn message(context: &Context, unmet: &Unmet, what: &str) -> String {
    let subject = unmet.subject.map(|it| format!(" when the subject is {}", subject_name(context, it)));
    let what = format!("{what}{}", subject.unwrap_or_default());
    let Some(listener) = unmet.listener else { return format!("Players hear no reply. Nobody can {what}.") };
    let depends_on = if unmet.depends_on == [false; 3] { [true; 3] } else { unmet.depends_on };
    let (is_outsider, voice) = (listener.voice == VoiceId::COMMON, &context.catalog.voices[listener.voice].id);
    let traits = [
        if is_outsider { "is from outside the culture".into() } else { format!("has the voice {voice}") },
        format!("is at the life stage {}", context.name(listener.stage)),
        format!("is {}", context.name(listener.personality)),
    ];
    let traits = list(traits.iter().zip(depends_on).filter(|it| it.1).map(|it| it.0), "and");
    format!("Players sometimes hear no reply. A listener who {traits} cannot {what}.")
}
