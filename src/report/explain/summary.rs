//! A line's summary, for a small window in an editor.

use crate::english::{count, list};
use crate::explain::{Field, Speakers, Summary};
use crate::format::short_id;
use crate::report::markdown;
use crate::report::terminal::plain;

const CUES: usize = 3;

/// As Markdown or as plain text. `frequency` is from a longer run, and stands in place of the summary's own count.
pub fn summary(summary: &Summary, frequency: Option<&str>, is_markdown: bool) -> String {
    let text = |text: &str| if is_markdown { inert(text) } else { plain(text).into_owned() };
    let code = |text: &str| if is_markdown { markdown::code(text) } else { plain(text).into_owned() };
    let items = |title: &str, items: Vec<String>| {
        let title = if is_markdown { format!("**{title}**\n") } else { format!("{title}:") };
        (!items.is_empty()).then(|| items.iter().fold(title, |all, item| format!("{all}\n- {item}")))
    };
    let mut paragraphs = vec![code(&summary.key)];
    paragraphs.extend(summary.dead.iter().flat_map(super::dead_sentences).map(|it| text(&it)));
    match &summary.speakers {
        Some(speakers) => {
            paragraphs.push(text(&super::part::pool_and_voice(&summary.group, &speakers.voice)));
            paragraphs.extend(summary.dead.is_none().then(|| text(&who(speakers))));
        }
        None => paragraphs.extend([code(&summary.text), text(super::set_piece::READ_AS_WRITTEN)]),
    }
    let counted = summary.heard.as_ref().map(|heard| super::times_said(heard.said, heard.conversations));
    paragraphs.extend(frequency.or(counted.as_deref()).filter(|_| summary.dead.is_none()).map(text));
    let field = |Field { field, value, from, place }: &Field| {
        // The folders would fill the window.
        let place = place.rmatch_indices('/').nth(1).map_or(&**place, |(at, _)| &place[at + 1..]);
        super::field_source(&code(&format!("\"{field}\": {value}")), from, &code(place))
    };
    let inherited = summary.fields.iter().filter(|field| field.from != "line");
    paragraphs.extend(items("The fields that it inherits", inherited.map(field).collect()));
    let cues = summary.heard.as_ref().map_or(&[][..], |heard| &heard.follows);
    let more = (cues.len() > CUES).then(|| count(cues.len() - CUES, "more line"));
    let cues = cues.iter().take(CUES).map(|cue| code(&cue.text)).chain(more);
    paragraphs.extend(items("What it follows most often", cues.collect()));
    paragraphs.join("\n\n")
}

/// Any word that could be markup or an address becomes code. Editors would show the escapes of [`markdown::escaped`].
fn inert(sentence: &str) -> String {
    let word = |word: &str| {
        let bare = word.trim_end_matches(['.', ',', ':']);
        let is_plain = bare.chars().all(|letter| letter.is_alphanumeric() || "'\",-".contains(letter));
        if is_plain { word.to_owned() } else { markdown::code(bare) + &word[bare.len()..] }
    };
    Vec::from_iter(plain(sentence).split(' ').map(word)).join(" ")
}

fn who(speakers: &Speakers) -> String {
    let any_of = |what: &str, names: &[String]| {
        (!names.is_empty()).then(|| format!("whose {what} is {}", list(names.iter().map(|it| short_id(it)), "or")))
    };
    let voice = any_of("culture", &speakers.cultures).unwrap_or_else(|| "who has that voice".to_owned());
    let limits = [
        (!speakers.is_everyones_voice).then_some(voice),
        any_of("stage", &speakers.stages),
        any_of("personality", &speakers.personalities),
        speakers.is_not_for_children.then(|| "who is not a child".to_owned()),
    ];
    match list(limits.into_iter().flatten(), "and").as_str() {
        "" => "Any villager can say it, when its conditions hold.".to_owned(),
        limits => format!("Only a villager {limits} can say it."),
    }
}
