use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{Part, PartId, SubjectId, Sym, word};
use crate::lint::prelude::*;

rule! {
    /// A line lacks a condition that nearly all the lines of its pool have. They use it to tell cases apart, so players
    /// may hear this line in a case that it was not written for. The rule looks at `variant`, `valence`, `subjects`,
    /// `persp` and `state`.
    ///
    /// ```json data/mypack/dialogue_line/advice.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "need_advice", "lines": { "soup": "Have some soup." } }
    /// ```
    ///
    /// Here a tired villager is offered soup too. Add the condition (here `"variant": "hungry"`). If the line does suit
    /// every case, list them all.
    "missing-usual-condition", Note, check
}

/// Fewer lines than this show no habit.
const FEWEST_LINES: usize = 8;
/// The condition is usual if at most one line in so many lacks it.
const ONE_IN: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Condition {
    Subjects,
    Variant,
    Valence,
    Persp(Sym),
    State(Sym),
}

/// The lines of a pool that have one condition.
#[derive(Default)]
struct Usage<'c> {
    lines: usize,
    values: BTreeSet<&'c str>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    for pool in distinct(context.own_parts().map(|(_, part)| part.pool)) {
        let spoken = catalog.pools[pool].parts.iter().map(|&id| (id, &catalog.parts[id]));
        // An answer is chosen by its question, whichever pool it is in.
        let spoken = spoken.filter(|(_, part)| !part.is_empty() && part.traits.answers.is_none());
        let (own, others): (Vec<_>, Vec<_>) = spoken.partition(|(_, part)| context.sources.is_own(part.file));
        // However many lines a writer adds without it, the base still shows what is usual.
        let models = if others.len() >= FEWEST_LINES { others } else { [&own[..], &others].concat() };
        let mut usages = BTreeMap::<_, Usage>::new();
        for (condition, values) in models.iter().flat_map(|(_, part)| conditions(context, part)) {
            let usage = usages.entry(condition).or_default();
            usage.lines += 1;
            usage.values.extend(values);
        }
        usages.retain(|_, it| it.lines >= FEWEST_LINES && (models.len() - it.lines) <= (models.len() / ONE_IN).max(1));
        let mut lacking = BTreeMap::<_, (Vec<PartId>, Vec<&str>)>::new();
        for &(id, part) in own.iter().filter(|(id, _)| !usages.is_empty() && !context.proof.is_dead(*id)) {
            let has = conditions(context, part);
            let missing = usages.iter().filter(|(condition, _)| !has.contains_key(condition));
            let mut cases = missing.map(|(&condition, usage)| (condition, cases_met(context, id, condition, usage)));
            if let Some((condition, cases)) = cases.find(|(_, cases)| cases.len() > 1) {
                lacking.entry((context.sources.order(part.file), condition)).or_insert((Vec::new(), cases)).0.push(id);
            }
        }
        findings.extend(lacking.into_iter().map(|((_, it), (parts, cases))| finding(context, it, parts, &cases)));
    }
    findings
}

/// Each condition that a part has, with the values that it accepts.
fn conditions<'c>(context: &'c Context, part: &Part) -> BTreeMap<Condition, Vec<&'c str>> {
    let (traits, names) = (&part.traits, |all: &[Sym]| Vec::from_iter(all.iter().map(|&it| context.name(it))));
    let subjects = traits.subjects.0.iter().flatten().map(|&it| subject_name(context, it)).collect();
    let lists = [
        (Condition::Subjects, subjects),
        (Condition::Variant, names(&traits.variants)),
        (Condition::Valence, names(&traits.valence)),
    ];
    let persp = traits.persp.iter().map(|(slot, relation)| (Condition::Persp(slot.name), vec![relation.word()]));
    let state = traits.state.iter().map(|test| {
        let condition = if test.key == word::VARIANT { Condition::Variant } else { Condition::State(test.key) };
        (condition, if test.negated { Vec::new() } else { names(&test.values) })
    });
    lists.into_iter().filter(|(_, values)| !values.is_empty()).chain(persp).chain(state).collect()
}

/// The cases that the pool tells apart and that a part without the condition may be said in. There are none if the
/// part has another way to choose its case.
fn cases_met<'c>(context: &'c Context, id: PartId, condition: Condition, usage: &Usage<'c>) -> Vec<&'c str> {
    let (part, met) = (&context.catalog.parts[id], context.proof.subjects_met(id));
    let (traits, subjects) = (&part.traits, || met.iter().flatten().copied());
    let cases = || subjects().flat_map(|subject: SubjectId| &context.world.source_outputs[subject].cases);
    let is_narrowed = traits.gate.is_some() || !traits.requires.is_empty() || !traits.state.is_empty();
    let is_met = |value: &&str| match condition {
        Condition::Subjects => traits.variants.is_empty() && subjects().any(|it| subject_name(context, it) == *value),
        Condition::Variant => {
            !is_narrowed
                && traits.valence.is_empty()
                && cases().any(|case| case.variant.some().is_some_and(|it| context.name(it) == *value))
        }
        Condition::Valence => {
            traits.variants.is_empty()
                && cases().any(|case| case.valence.some().is_some_and(|it| context.name(it) == *value))
        }
        // A name in the text already stands for someone else.
        Condition::Persp(slot) => {
            part.slots.iter().all(|it| it.name != slot) && cases().any(|case| case.slots.contains(&(slot, true)))
        }
        Condition::State(_) => traits.state.is_empty() && traits.variants.is_empty() && traits.subjects.0.is_none(),
    };
    usage.values.iter().copied().filter(is_met).collect()
}

fn finding(context: &Context, condition: Condition, parts: Vec<PartId>, cases: &[&str]) -> Diagnostic {
    let (first, example) = (&context.catalog.parts[parts[0]], quoted(cases[0]));
    let (field, key) = match condition {
        Condition::Subjects => ("subjects", None),
        Condition::Variant => ("variant", None),
        Condition::Valence => ("valence", None),
        Condition::Persp(slot) => ("persp", Some(quoted(context.name(slot)))),
        Condition::State(key) => ("state", Some(quoted(context.name(key)))),
    };
    let (named, value) = match key {
        Some(key) => (format!("\"{field}\" for {key}"), format!("{{{key}: {example}}}")),
        None => (quoted(field), example),
    };
    let (lines, have) = if parts.len() == 1 {
        ("this line".to_owned(), "this one has")
    } else {
        (count(parts.len(), "line") + " of this file", "these have")
    };
    let why =
        format!("Nearly all lines in the pool {} have a {named}, but {have} none.", pool_name(context, first.pool));
    let cases = list(cases.iter().map(|it| quoted(it)), "and");
    let help = format!("Say which case it is for, as in \"{field}\": {value}. The other lines use {cases}.");
    let found = Diagnostic::new(context.at_text(first), why);
    found.outcome(&format!("Players may hear {lines} in the wrong case.")).help(help).about(parts)
}
