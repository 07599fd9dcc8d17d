//! A conversation as a script.

use super::terminal::{NAME, Page, plain, styled};
use crate::format::short_id;
use crate::simulate::{Dialogue, Speaker, Utterance};
use crate::world::{Time, Weather};

pub const PAUSE: &str = "They are silent for a while.";

/// Why a dialogue is from a village that was set up for one line.
pub fn why_an_example(has_scenario: bool) -> &'static str {
    match has_scenario {
        true => "Nobody said this line in your scenario, so this example uses another one.",
        false => "This line is rare, so we set up a village for it.",
    }
}

/// The JSON of `sample`.
pub fn document(base: &str, dialogues: &[Dialogue]) -> serde_json::Value {
    serde_json::json!({ "base": base, "dialogues": dialogues })
}

/// Who is talking, and where.
pub fn setting(dialogue: &Dialogue) -> String {
    let person = |speaker: &Speaker| {
        let traits = [&speaker.personality, &speaker.stage].into_iter().chain(speaker.cultures.first());
        format!("{} ({})", speaker.name, traits.map(String::as_str).collect::<Vec<_>>().join(", "))
    };
    let place = dialogue.venue.as_deref().map_or("in the street".into(), |it| format!("at the {}", short_id(it)));
    let time = if dialogue.time == Time::Day { "by day" } else { "at night" };
    let weather =
        if dialogue.weather == Weather::Clear { String::new() } else { format!(", in {}", dialogue.weather.word()) };
    format!("{} and {}, {place} {time}{weather}", person(&dialogue.speakers[0]), person(&dialogue.speakers[1]))
}

/// Adds a dialogue to a page, with the command that prints it. With `trace`, each line shows what it was made of.
pub fn script(page: &mut Page, dialogue: &Dialogue, command: &str, trace: bool) {
    page.heading(setting(dialogue), "");
    lines(page, dialogue, trace);
    page.aside(format!("  Read it again: {command}"));
}

/// Only the lines.
pub fn lines(page: &mut Page, dialogue: &Dialogue, trace: bool) {
    let width = dialogue.speakers.iter().map(|speaker| speaker.name.chars().count()).max().unwrap_or(0) + 1;
    for line in &dialogue.lines {
        if line.after_pause {
            page.aside(format!("  ({PAUSE})"));
        }
        let speaker = styled(NAME, format!("{:width$}", format!("{}:", line.speaker)));
        page.raw(format!("  {speaker} {}", plain(&line.text)));
        if trace {
            for detail in [makeup(line)].iter().chain(&line.parts).chain(&line.set_piece) {
                page.aside(format!("  {:width$}   {detail}", ""));
            }
        }
    }
    if dialogue.lines.is_empty() {
        page.aside("  (They find nothing to say.)");
    }
}

fn makeup(line: &Utterance) -> String {
    let optional = [("topic", &line.topic), ("thread", &line.thread), ("mood", &line.mood)];
    let details: String =
        optional.iter().filter_map(|(name, value)| Some(format!(", {name} {}", short_id(value.as_ref()?)))).collect();
    format!("move {}{details}, interest {:.2}", short_id(&line.makes), line.interest)
}
