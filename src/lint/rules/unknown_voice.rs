use rustc_hash::FxHashSet;

use crate::catalog::VoiceId;
use crate::engine::SpeakerCheck;
use crate::format::{DEFAULT_NAMESPACE, qualify};
use crate::lint::prelude::*;

rule! {
    /// A frame or an `extends` names a voice that does not exist. The game never uses such a frame. A voice that
    /// extends one with no file and no lines inherits nothing.
    ///
    /// ```json data/mypack/dialogue_frame/hello.json
    /// {
    ///   "schema": "townstead:dialogue_frame/v1",
    ///   "frames": [{ "move": "greet", "slots": ["greeting"], "voice": "mypack:sailor" }]
    /// }
    /// ```
    ///
    /// Correct the name, or add the voice under `dialogue_voice/`. A name without a namespace means `townstead:`.
    "unknown-voice", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, documents) = (&context.catalog, &context.catalog.documents);
    let is_given =
        |id: VoiceId| id == VoiceId::COMMON || catalog.voices[id].origin.is_some() || catalog.voices[id].is_persona();
    let with_lines: FxHashSet<_> = catalog.parts.iter().map(|part| part.voice).collect();
    let extended: FxHashSet<_> = catalog.voices.iter().filter_map(|voice| voice.extends).collect();
    let named = own_names(context, NameKind::Voice).filter_map(|name_ref| {
        let voice = catalog.voices.find(&qualify(name_ref.text, DEFAULT_NAMESPACE))?;
        let (outcome, pools) = match name_ref.owner {
            Owner::Frame(id) if !extended.contains(&voice) => {
                ("The game never uses this frame.", catalog.frames[id].pools().collect())
            }
            _ if name_ref.field == "extends" && !with_lines.contains(&voice) => {
                ("This voice inherits nothing.", Vec::new())
            }
            _ => return None,
        };
        Some((name_ref, voice, outcome, pools))
    });
    let unknown = named.filter(|(_, voice, ..)| {
        !is_given(*voice) && !context.may_be_unloaded(&[Family::Voice, Family::Line], &catalog.voices[*voice].id)
    });
    let findings = unknown.map(|(name_ref, voice, outcome, pools)| {
        let known = || documents.voices.iter().map(|file| file.id.as_str());
        let id = &catalog.voices[voice].id;
        let meant = nearest(id, known()).and_then(|meant| catalog.voices.find(meant));
        let dead = dead_of(context, |cause| match cause {
            Cause::UnreachedPool(pool) => pools.contains(pool),
            Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Voice(it))) => {
                pools.is_empty() && meant == Some(*it)
            }
            _ => false,
        });
        let found =
            name_ref.finding(context, format!("There is no voice called {id}.")).outcome(outcome).explains_dead(dead);
        name_ref.suggest(found, known(), |_| "Add the voice's file under dialogue_voice/.".to_owned())
    });
    findings.collect()
}
