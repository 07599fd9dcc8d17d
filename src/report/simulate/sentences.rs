//! A run's findings in words, as every format but JSON has them.

use serde_json::json;

use super::Report;
use crate::english::percent;
use crate::english::{count, list, number};
use crate::format::short_id;
use crate::simulate::insights::{
    Advice, Crowding, FlavorFigures, Incoherence, Oddity, VoiceFlavor, Want, Wear, WornPart,
};
use crate::simulate::summary::{Drift, FailedStep, Gate, LeftHanging, PoolCoverage, Summary, ThreadFigures};
use crate::simulate::{Insights, Totals};

pub(super) const MODEL: &str =
    "Villages and their relationships are our model, not the game's, except where a --scenario pins them.";
pub(super) const REPLAY: &str = "Read any seed with `townstead sample --replay SEED`.";
/// A speaker who has just said a marked line is never due another.
const MOST_FLAVOR: f64 = 0.5;

pub(super) fn load_errors(summary: &Summary) -> Option<String> {
    crate::report::check::errors_note(summary.errors)
}

pub(super) fn run(summary: &Summary) -> String {
    let (conversations, villages) = (count(summary.conversations, "conversation"), count(summary.villages, "village"));
    format!("{conversations} in {villages}, {}, seed {}", count(summary.totals.lines, "line"), summary.seed)
}

pub(super) fn coverage(summary: &Summary) -> String {
    let counts = &summary.counts;
    let (said, alive) = (number(counts.said), count(counts.all - counts.dead, "living part"));
    format!(
        "{}: {said} of {alive} said; {} rare, {} unresolved",
        percent(summary.coverage),
        number(counts.rare),
        number(counts.unresolved)
    )
}

pub(super) fn pool(pool: &PoolCoverage) -> String {
    format!("{}: {} of {} said", short_id(&pool.pool), number(pool.said), number(pool.alive))
}

pub(super) fn drift(place: &Drift) -> String {
    let variant = place.variant.as_ref().map_or_else(String::new, |variant| format!(" for {variant}"));
    let stance = place.stance.as_ref().map_or_else(String::new, |stance| format!(" with stance {stance}"));
    format!("after {}, {} has no line{variant}{stance}", place.thread, short_id(&place.pool))
}

pub(super) fn failed_step(step: &FailedStep) -> String {
    let subject = step.subject.as_ref().map_or_else(String::new, |subject| format!(" on {}", short_id(subject)));
    let why = match (&step.slot, step.reason) {
        (Some(slot), reason) => format!("[{}] finds nothing in {} ({reason})", step.slots.join(", "), short_id(slot)),
        (None, "no-frame") => "it has no frame".to_owned(),
        (None, _) => format!("[{}] has nothing to say", step.slots.join(", ")),
    };
    format!("{}{subject}: {why}", short_id(&step.makes))
}

pub(super) fn left_hanging(left: &LeftHanging, verb: &str) -> String {
    format!("nobody {verb} \"{}\" ({})", left.text, short_id(&left.waits_for))
}

pub(super) fn gate(gate: &Gate) -> String {
    let figure = |value: f64| if gate.name == "max-dead" { number(value as u64) } else { percent(value) };
    format!(
        "Gate --{} {} {}: this run has {}",
        gate.name,
        figure(gate.limit),
        if gate.passed { "passed" } else { "FAILED" },
        figure(gate.value)
    )
}

pub(super) fn threads(threads: &ThreadFigures) -> String {
    let steps = count(threads.same + threads.sibling + threads.jump, "thread step");
    format!("{} of {steps}; {} forced for want of a line", percent(threads.drift), number(threads.forced))
}

pub(super) fn failures(totals: &Totals) -> String {
    let counts = [
        count(totals.failed_steps, "failed step"),
        count(totals.unanswered_questions, "unanswered question"),
        count(totals.unreplied_pairs, "unreplied pair"),
    ];
    counts.join(", ")
}

pub(super) fn kind(marked: bool) -> &'static str {
    if marked { "marked" } else { "plain" }
}

/// A rate in a hundred conversations, which never rounds down to nothing.
fn rate(per_100: f64) -> String {
    format!("{:.1}", per_100.max(0.1))
}

/// To follow "add 4".
pub(super) fn advice(advice: &Advice) -> String {
    let wanted = &advice.conditions;
    let conditions = [
        ("on", &wanted.subjects),
        ("variant", &wanted.variants),
        ("thread", &wanted.thread),
        ("stance", &wanted.stance),
        ("answering", &wanted.answers),
        ("responding to", &wanted.responds),
    ];
    let conditions: String = conditions
        .iter()
        .filter_map(|(words, value)| Some(format!(", {words} {}", short_id(value.as_ref()?))))
        .collect();
    let persp: String = wanted.persp.iter().map(|(slot, relation)| format!(", {slot} as \"{relation}\"")).collect();
    let mishaps = match advice.mends {
        Want::FailedSteps => "failed steps".to_owned(),
        Want::ForcedDrift => "forced drifts".to_owned(),
        Want::MissedFlavor => "lines left plain".to_owned(),
        Want::Repeats => format!("repeats with {:.0} to choose from", advice.eligible),
    };
    let (simple, kind) = (if wanted.simple { "simple " } else { "" }, kind(advice.marked));
    let (voice, pool) = (short_id(&advice.voice), short_id(&advice.pool));
    format!("{simple}{kind} {voice} lines to {pool}{conditions}{persp}: {} {mishaps}", rate(advice.per_100))
}

/// A line file that lacks only the lines.
pub(super) fn line_file(advice: &Advice) -> String {
    let mut file = json!({ "schema": "townstead:dialogue_line/v1", "pool": advice.pool, "voice": advice.voice, "marked": advice.marked });
    for fields in [json!(advice.conditions), json!(advice.effects)] {
        fields.as_object().into_iter().flatten().for_each(|(field, value)| file[field] = value.clone());
    }
    file["lines"] = json!({});
    file.to_string()
}

pub(super) fn voices(voices: &[VoiceFlavor]) -> String {
    match (voices.iter().filter(|voice| voice.falls_short).count(), voices.len()) {
        (_, 0) => "no speaker's voice asks for flavor".to_owned(),
        (0, _) => "every voice gets about the flavor that it asks for".to_owned(),
        (short, all) => format!("{short} of {all} short of the flavor asked for"),
    }
}

pub(super) fn flavor(name: &str, flavor: &FlavorFigures) -> String {
    format!("{name} asks for {}, over {}", percent(flavor.asked), count(flavor.lines, "line"))
}

/// To follow the flavor that it achieved.
pub(super) fn shortfall(voice: &VoiceFlavor) -> String {
    let pools = list(voice.held_back_by.iter().take(3).map(|it| short_id(&it.pool)), "and");
    let pools = (!pools.is_empty()).then(|| format!("; it lacks marked lines in {pools}"));
    let ceiling = (voice.flavor.asked > MOST_FLAVOR).then_some("; the game aims for no more than every other line");
    let (pools, ceiling) = (pools.unwrap_or_default(), ceiling.unwrap_or_default());
    format!("flavor in {}, which asks for {}{pools}{ceiling}", short_id(&voice.voice), percent(voice.flavor.asked))
}

/// To follow their share of the pool.
pub(super) fn crowding(crowding: &Crowding) -> String {
    let lines = count(crowding.wear.parts, &format!("marked {} line", short_id(&crowding.voice)));
    let (pool, theirs) = (short_id(&crowding.pool), percent(crowding.share_for_speakers));
    format!("of all {pool} comes from just {lines} ({theirs} for its speakers)")
}

pub(super) fn repeats(report: &Report) -> String {
    let worst = report.insights.repetition.pools.first().filter(|pool| pool.wear.repeats > 0);
    let worst = worst.map(|it| {
        format!("; {} wear out most in {}", if it.wear.own { "yours" } else { "the base's" }, short_id(&it.pool))
    });
    format!("{} of spoken parts{}", percent(report.summary.repeat_rate), worst.unwrap_or_default())
}

pub(super) fn worn_part(part: &WornPart) -> String {
    format!("\"{}\": {}", part.text, hearings(part.per_100, part.repeat_rate))
}

pub(super) fn wear(name: &str, wear: &Wear) -> String {
    let gap = wear.usual_gap.map(|gap| format!(", usual gap {gap}")).unwrap_or_default();
    format!("{name}: {}, {}{gap}", count(wear.parts, "part"), hearings(wear.per_100, wear.repeat_rate))
}

fn hearings(per_100: f64, repeat_rate: f64) -> String {
    format!("{} per 100 conversations, {} repeats", rate(per_100), percent(repeat_rate))
}

pub(super) fn coherence(insights: &Insights) -> String {
    let (places, surveyed) =
        (insights.coherence.iter().map(|it| it.count).sum::<u64>(), count(insights.surveyed, "conversation"));
    let first = insights.coherence.first().map(|it| format!("; {} where {}", number(it.count), oddity(it.kind)));
    format!("{} in {surveyed}{}", count(places, "odd moment"), first.unwrap_or_default())
}

pub(super) fn incoherence(found: &Incoherence) -> String {
    let cause =
        found.causes.first().and_then(|it| Some(format!(": {} at {}", number(it.count), short_id(it.name.as_ref()?))));
    format!("{}{}", oddity(found.kind), cause.unwrap_or_default())
}

fn oddity(kind: Oddity) -> &'static str {
    match kind {
        Oddity::AnswerAfterSetPiece => "an answer comes only after a set piece",
        Oddity::OwnQuestionAnswered => "someone answers their own question",
        Oddity::OnlyHelloAndGoodbye => "they say no more than hello and goodbye",
        Oddity::NothingSaid => "two meet and say nothing",
        Oddity::GreetingNotReturned => "a greeting is not returned",
        Oddity::TopicIgnored => "a topic is raised and gets no reply",
        Oddity::SaidTwice => "a sentence comes twice in one conversation",
        Oddity::NamedTwice => "one line names the listener twice",
    }
}
