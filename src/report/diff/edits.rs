//! The words for an edit and its effects.

use serde_json::Value;

use crate::diff::{Change, Edit, Effect, What};
use crate::english::{count, list, percent};
use crate::format::short_id;
use crate::report::command::Commands;
use crate::text::capitalized;

/// How many effects are shown under one edit.
const EFFECTS: usize = 6;
const LETTERS_OF_A_VALUE: usize = 120;

fn value(value: &Value) -> String {
    let text = value.to_string();
    text.char_indices().nth(LETTERS_OF_A_VALUE).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

/// A line is known by its pool and its id.
fn short(kind: &str, id: &str) -> String {
    let start = id.rmatch_indices('.').nth(1).filter(|_| kind == "line").map_or(0, |(at, _)| at + 1);
    if kind == "topic" { id.to_owned() } else { short_id(&id[start..]).to_owned() }
}

fn lines(keys: &[String]) -> String {
    format!("{} ({})", count(keys.len(), "line"), list(keys.iter().map(|key| short("line", key)), "and"))
}

pub(super) fn cause(Edit { kind, ids, change, .. }: &Edit) -> String {
    let what = match &ids[..] {
        [id] => format!("the {kind} {}", short(kind, id)),
        _ => lines(ids),
    };
    let were = if ids.len() == 1 { "was" } else { "were" };
    match change {
        Change::Added => format!("{} {were} added.", capitalized(&what)),
        Change::Removed => format!("{} {were} removed.", capitalized(&what)),
        Change::Field { field, old: Value::Null, new } => format!("\"{field}\" is now {} for {what}.", value(new)),
        Change::Field { field, old, new: Value::Null } => {
            format!("\"{field}\" is no longer {} for {what}.", value(old))
        }
        Change::Field { field, old, new } => {
            format!("\"{field}\" went from {} to {} for {what}.", value(old), value(new))
        }
    }
}

pub(super) fn effect(Effect { group, what, .. }: &Effect) -> String {
    let (name, times) = (capitalized(&group.name()), |rate: f64| format!("{rate:.*}", if rate < 1.0 { 2 } else { 0 }));
    match what {
        What::Lost { lines: keys } => format!("{name} loses {} that players could hear.", lines(keys)),
        What::Died { lines: keys } => format!("{name} has {} that can no longer be said.", lines(keys)),
        What::Revived { lines: keys } => format!("{name} has {} that can now be said.", lines(keys)),
        What::Heard { old, new } => {
            format!("{name} is heard {} times in 100 conversations. It was {}.", times(*new), times(*old))
        }
        What::NeedsMod { old } => format!(
            "{name} is lost for players without other mods. They heard it {} times in 100 conversations.",
            times(*old)
        ),
        What::Marked { old, new } => {
            format!("{name} has {} marked lines in 100 conversations. It had {}.", times(*new), times(*old))
        }
        What::TakesOver { old, new } => {
            format!("{name} takes over: it is {} of all topics. It was {}.", percent(*new), percent(*old))
        }
        What::Repeats { old, new } => {
            format!("{name} gives a repeat {} of the time. It was {}.", percent(*new), percent(*old))
        }
        What::Fails { old, new, without_mods } => format!(
            "{name} has nothing to say {} of the time{}. It was {}.",
            percent(*new),
            if *without_mods { ", for players without other mods" } else { "" },
            percent(*old)
        ),
    }
}

/// Each effect, with the command for its dialogue.
pub(super) fn effects(effects: &[Effect], commands: &Commands) -> Vec<String> {
    let shown = effects.iter().take(EFFECTS).flat_map(|it| {
        let replay = it.seed.as_ref().map(|seed| match it.seed_is_old {
            true => format!("To hear it, run this on the old version: townstead sample --replay {seed}"),
            false => format!("Hear it: {}", commands.replay(seed)),
        });
        [Some(effect(it)), replay].into_iter().flatten()
    });
    let more =
        (effects.len() > EFFECTS).then(|| format!("The JSON has {}.", count(effects.len() - EFFECTS, "more effect")));
    shown.chain(more).collect()
}
