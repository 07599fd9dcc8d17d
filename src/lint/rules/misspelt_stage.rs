use crate::catalog::STAGES;
use crate::engine::SpeakerCheck;
use crate::lint::prelude::*;

rule! {
    /// A life stage that is nearly one of `child`, `teen`, `adult` and `senior`. Other mods can add stages, so the game
    /// takes any word, and a misspelt one matches nobody. There is no `!` for stages.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "hiya": { "text": "Hiya!", "stages": "children" } }
    /// }
    /// ```
    ///
    /// Correct it (here `child`). If it really is a custom stage, list it under `[vocabulary]` in `townstead.toml`.
    "misspelt-stage", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let listed = part_entries(context, "stages", |fields| &fields.stages).into_iter();
    let voices = context.catalog.documents.voices.iter().filter(|voice| context.is_own(&voice.origin));
    let in_voices = voices.flat_map(|it| NameRef::keys(&it.origin.key("stage_flavor"), it.value.stage_flavor.keys()));
    let in_facts = facts(context).into_iter().filter_map(|fact| {
        let stage = fact.text.strip_prefix("stage:").or(fact.text.strip_prefix("other_stage:"))?;
        // With a capital it is no fact at all, which another rule reports.
        (!stage.contains(char::is_uppercase)).then_some((stage, fact))
    });
    let declared = &context.catalog.vocabulary.stages;
    // An id with a namespace, or with a word added, is a custom stage on purpose.
    let is_meant =
        |stage: &str| STAGES.contains(&stage) || stage.contains([':', '_']) || declared.iter().any(|it| it == stage);
    let name_refs =
        listed.chain(in_voices).map(|it| (it.text, it)).chain(in_facts).filter(|(stage, _)| !is_meant(stage));
    let findings = name_refs.filter_map(|(stage, name_ref)| {
        let meant = nearest(stage, STAGES);
        let found = || {
            name_ref.dead_part_finding(
                context,
                format!("no villager is of the stage \"{stage}\", unless another mod adds it"),
                |cause| matches!(cause, Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Stages(_)))),
            )
        };
        match meant {
            _ if stage.starts_with('!') => Some(found().help("there is no ! here: list the stages that fit")),
            Some(_) if stage == name_ref.text => Some(name_ref.suggest(found(), STAGES, |_| String::new())),
            Some(meant) => Some(found().help(format!("did you mean \"{meant}\"?"))),
            None => None,
        }
    });
    findings.collect()
}
