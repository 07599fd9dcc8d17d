use crate::catalog::{Fact, Part, RequirementKind};
use crate::lint::prelude::*;

rule! {
    /// The words of a line assume a time of day or a seat, but the line does not require it. Players may hear "good
    /// evening" at noon, or "take a seat" in the street. The rule looks only for fixed phrases, such as "good morning"
    /// and "it is cold tonight". "Come by tonight" is fine at noon.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "greeting", "lines": { "eve": "Good evening, {other}." } }
    /// ```
    ///
    /// Add the requirement (here `"requires": "time:night"`).
    "unstated-requirement", Note, check
}

const SEATING: &str = "venue.amenity:seating";

/// Each word, the words that must stand right before it, and what the phrase needs.
const PHRASES: [(&str, &[&str], &str); 6] = [
    ("morning", &["good"], "time:day"),
    ("afternoon", &["good"], "time:day"),
    ("evening", &["good"], "time:night"),
    ("night", &["good"], "time:night"),
    ("seat", &["take a", "have a", "grab a", "this"], SEATING),
    ("chair", &["pull up a", "grab a", "this"], SEATING),
];

fn check(context: &Context) -> Vec<Diagnostic> {
    let findings = context.own_parts().filter(|(id, _)| !context.proof.is_dead(*id)).filter_map(|(id, part)| {
        let (phrase, needs) =
            phrase(&part.source().to_ascii_lowercase()).filter(|(_, needs)| !is_stated(context, part, needs))?;
        let when = if needs == SEATING { "where there is nothing to sit on" } else { "at any time of day" };
        let found = Diagnostic::new(context.at_text(part), format!("Players may hear \"{phrase}\" {when}."));
        Some(found.help(format!("Add \"requires\": \"{needs}\".")).about([id]))
    });
    findings.collect()
}

fn phrase(text: &str) -> Option<(String, &'static str)> {
    const STOPS: [char; 4] = ['.', '!', '?', ','];
    // Few texts have any of the words, and `contains` is much quicker to say so than `split_once`.
    let set_phrase = PHRASES.iter().filter(|it| text.contains(it.0)).find_map(|&(word, leads, needs)| {
        let (before, after) = text.split_once(word).filter(|(_, after)| !after.starts_with(char::is_alphabetic))?;
        let lead = leads.iter().find(|lead| before.trim_end().ends_with(**lead))?;
        // "Good night" greets only by itself: "a good night's sleep" does not.
        let opening = before.trim_end().trim_end_matches(*lead).trim_end();
        let greets =
            (opening.is_empty() || opening.ends_with(STOPS)) && (after.starts_with(STOPS) || after.starts_with(" to "));
        (greets || needs == SEATING).then(|| (format!("{lead} {word}"), needs))
    });
    set_phrase.or_else(|| {
        let clause =
            text.contains(" tonight").then(|| text.split_once(" tonight"))??.0.rsplit(STOPS).next()?.trim_start();
        let is_present = ["it's ", "it is "].iter().any(|it| clause.starts_with(it)) && !clause.contains("ing");
        is_present.then(|| ("tonight".to_owned(), "time:night"))
    })
}

/// Whether the part says anything at all about the time, or about the venue.
fn is_stated(context: &Context, part: &Part, needs: &str) -> bool {
    let mut facts = part.traits.gate.iter().flat_map(|&gate| &context.catalog.gates[gate].context);
    let mut requires = part.traits.requires.iter().map(|it| it.needs);
    let has_condition = part.traits.gate.is_some_and(|gate| context.catalog.gates[gate].when.is_some());
    has_condition
        || match needs {
            SEATING => {
                requires.any(|it| matches!(it, RequirementKind::Amenity(_) | RequirementKind::VenueTag(_)))
                    || facts.any(|it| matches!(it, Fact::Venue(_) | Fact::VenueTag(_)))
            }
            _ => {
                requires.any(|it| matches!(it, RequirementKind::Day | RequirementKind::Night))
                    || facts.any(|it| matches!(it, Fact::Day | Fact::Night))
            }
        }
}
