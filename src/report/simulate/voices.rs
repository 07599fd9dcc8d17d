//! The marked lines of each voice.

use super::{Chapter, Section, View, list};
use crate::english::{self, count, percent};
use crate::format::short_id;
use crate::simulate::voices::{Flavor, OverusedLines, Voice, Voices};

/// A speaker who has just said a marked line is never due another.
const MOST_FLAVOR: f64 = 0.5;

pub(super) fn chapter(view: &View) -> Chapter {
    let Voices { voices, overused_lines } = &view.report.voices;
    let low = Vec::from_iter(voices.iter().filter(|voice| voice.below_target));
    let summary = match (low.len(), voices.len()) {
        (_, 0) => "No villager in this run has a voice that asks for marked lines.".to_owned(),
        (0, _) => "Each voice says about as many marked lines as its file asks for.".to_owned(),
        (low, all) => format!("Players hear too few marked lines from {low} of {}.", count(all, "voice")),
    };
    let registers = voices.iter().flat_map(|voice| {
        let name = |register| format!("{}, in the register {register}", short_id(&voice.voice));
        voice.registers.iter().map(move |(register, it)| flavor(&name(register), it))
    });
    let lists = vec![
        list("Voices with too few marked lines", low.into_iter().map(too_few)),
        list("Marked lines that are said too often", overused_lines.iter().map(overused)),
        list("By voice", voices.iter().map(|it| flavor(short_id(&it.voice), &it.flavor))),
        list("By register", registers),
    ];
    Chapter { section: Section::Voices, title: "Voices", summary: view.of_detailed_sample(&summary), lists }
}

fn flavor(voice: &str, flavor: &Flavor) -> String {
    let (actual, target, lines) = (percent(flavor.actual), percent(flavor.target), count(flavor.lines, "line"));
    format!("In the voice {voice}, {actual} of {lines} were marked. Its file asks for {target}.")
}

pub(super) fn too_few(voice: &Voice) -> String {
    let pools = english::list(voice.pools_missing_marked_lines.iter().take(3).map(|it| short_id(&it.0)), "and");
    let mut text = flavor(short_id(&voice.voice), &voice.flavor);
    text.extend((!pools.is_empty()).then(|| format!(" Add marked lines to {pools}.")));
    text.extend((voice.flavor.target > MOST_FLAVOR).then_some(" The game aims for 50% at most, so ask for less."));
    text
}

pub(super) fn overused(OverusedLines { lines, share_for_speakers }: &OverusedLines) -> String {
    let (voice, pool, share) = (short_id(&lines.group.voice), short_id(&lines.pool), percent(*share_for_speakers));
    let few = count(lines.group.parts, "marked line");
    format!(
        "In the pool {pool}, villagers with the voice {voice} use just {few} for {share} of what they say. Add more."
    )
}
