use crate::catalog::VoiceId;
use crate::lint::prelude::*;

rule! {
    /// Voices extend each other in a circle, and the game logs an error.
    ///
    /// ```json data/mypack/dialogue_voice/hill.json
    /// { "schema": "townstead:dialogue_voice/v1", "cultures": ["mypack:plain"], "extends": "mypack:hill" }
    /// ```
    ///
    /// Remove one `extends`. Every voice gets the lines of the common voice without one.
    "voice-cycle", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let voices = &context.catalog.voices;
    let findings = voices.entries().filter_map(|(id, voice)| {
        let origin = voice.origin.as_ref().filter(|origin| context.is_own(origin))?;
        // A lineage stops short of repeating itself, so in a circle its last member leads back to the first.
        let last = voice.lineage.iter().position(|&member| voices[member].extends == Some(id))?;
        let circle = &voice.lineage[..=last];
        let is_own = |member: &VoiceId| voices[*member].origin.as_ref().is_some_and(|origin| context.is_own(origin));
        let is_closed = circle.windows(2).all(|step| voices[step[0]].extends == Some(step[1]));
        if !is_closed || circle == [VoiceId::COMMON] || circle.iter().copied().filter(is_own).min() != Some(id) {
            return None;
        }
        let names: Vec<_> = circle.iter().chain([&id]).map(|&member| voices[member].id.as_str()).collect();
        let message =
            format!("The game logs an error, because this voice extends itself: {}.", names.join(" extends "));
        Some(context.finding(&origin.key("extends"), message).help("Remove \"extends\" from one of these voices."))
    });
    findings.collect()
}
