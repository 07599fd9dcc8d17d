use crate::catalog::VoiceId;
use crate::engine::SlotSource;
use crate::lint::prelude::*;
use crate::reach::{RequiredReply, Unmet};

rule! {
    /// A question, a required pair or a turn that some possible listener has nothing to say to: someone of another
    /// culture, a child, or anyone at all on that subject. The player hears the first half and then silence.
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
    /// Add a reply in the common voice with no conditions, or ask only those who can reply, with a `context` such as
    /// `culture:shared` or `other_stage:adult`.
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
            let found = Diagnostic::new(
                context.at(&catalog.topics[topic].turn_origin(turn).key("replies")),
                message(context, unmet, "say any of these replies"),
            );
            return Some(found.help("add lines in the common voice, with no conditions, to the pools of one reply"));
        }
    };
    let found = Diagnostic::new(place, message(context, unmet, what)).about(own.iter().copied());
    let found =
        found.help(format!("add a line with \"{field}\": \"{name}\" in the common voice, with no other conditions"));
    // Replies that are dead because they never fit here are the same mistake.
    let is_dead_reply = |id: &crate::catalog::PartId| {
        let traits = &catalog.parts[*id].traits;
        traits.answers.map(RequiredReply::Question) == Some(unmet.demand)
            || traits.responds.iter().any(|&pair| RequiredReply::Pair(pair) == unmet.demand)
    };
    let related = context.dead.keys().filter(|id| unmet.listener.is_none() && is_dead_reply(id)).take(1);
    let found =
        related.fold(found, |found, &id| found.related(context.at_text(&catalog.parts[id]), "this reply never fits"));
    (!context.may_be_unloaded(&[Family::Line, Family::Pool], name)
        || !context.load_report.lost.iter().any(|lost| !lost.is_gated_off))
    .then_some(found)
}

fn message(context: &Context, unmet: &Unmet, what: &str) -> String {
    let subject = unmet
        .subject
        .map(|subject| format!(" when the subject is {}", subject_name(context, subject)))
        .unwrap_or_default();
    let Some(listener) = unmet.listener else { return format!("nobody can {what}{subject}") };
    let [by_voice, by_stage, by_personality] =
        if unmet.depends_on == [false; 3] { [true; 3] } else { unmet.depends_on };
    let traits = [
        by_personality.then(|| context.name(listener.personality)),
        Some(if by_stage { context.name(listener.stage) } else { "listener" }),
    ];
    let voice = match listener.voice {
        _ if !by_voice => String::new(),
        VoiceId::COMMON => " from outside the culture".to_owned(),
        voice => format!(" with the voice {}", context.catalog.voices[voice].id),
    };
    let who = traits.into_iter().flatten().collect::<Vec<_>>().join(" ");
    format!(
        "{} {who}{voice} cannot {what}{subject}",
        if who.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }
    )
}
