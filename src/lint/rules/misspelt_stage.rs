use crate::catalog::STAGES;
use crate::engine::SpeakerCheck;
use crate::lint::prelude::*;

rule! {
    /// A life stage looks like a typo for `child`, `teen`, `adult` or `senior`. The game accepts any word, because
    /// other mods can add stages, but a misspelt one matches no villager. You cannot use `!` with stages.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "hiya": { "text": "Hiya!", "stages": "children" } }
    /// }
    /// ```
    ///
    /// Correct it (here `child`). If another mod adds the stage, list it under `[vocabulary]` in `townstead.toml`.
    "misspelt-stage", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let in_facts = own_names(context, NameKind::Fact).filter_map(|fact| {
        let stage = fact.text.strip_prefix("stage:").or(fact.text.strip_prefix("other_stage:"))?;
        // With a capital it is no fact at all, which another rule reports.
        (!stage.contains(char::is_uppercase)).then_some((stage, fact))
    });
    let declared = &context.catalog.vocabulary.stages;
    // An id with a namespace, or with a word added, is a custom stage on purpose.
    let is_meant =
        |stage: &str| STAGES.contains(&stage) || stage.contains([':', '_']) || declared.iter().any(|it| it == stage);
    let name_refs = own_names(context, NameKind::Stage)
        .map(|it| (it.text, it))
        .chain(in_facts)
        .filter(|(stage, _)| !is_meant(stage));
    let findings = name_refs.filter_map(|(stage, name_ref)| {
        let meant = nearest(stage, STAGES);
        let why = format!("No villager has the life stage \"{stage}\", unless another mod adds it.");
        let follows = |it: &Cause| matches!(it, Cause::Impossible(Impossibility::Speaker(SpeakerCheck::Stages(_))));
        let found = || name_ref.dead_part_finding(context, &why, follows);
        match meant {
            _ if stage.starts_with('!') => Some(found().help("You cannot use ! here. List the stages that fit.")),
            Some(_) if stage == name_ref.text => Some(name_ref.suggest(found(), STAGES, choices)),
            _ => Some(found().help(suggestion(stage, meant?))),
        }
    });
    findings.collect()
}
