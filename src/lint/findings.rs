//! Running the rules, and putting their findings together.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::{Context, DeadSetPiece, Diagnostic, PartRef, Policy, RULES, Rule, Severity, dead_set_pieces};
use crate::catalog::{PartId, Sayable};
use crate::format::ModSet;
use crate::source::Medium;

/// What the lint has to say.
#[derive(Debug)]
pub struct Findings {
    /// Errors first, then warnings, then notes; each in order of place.
    pub diagnostics: Vec<Diagnostic>,
    /// The findings that say why parts are dead, whether or not the user has silenced them.
    pub dead_part_findings: Vec<Diagnostic>,
    finding_of: FxHashMap<PartId, usize>,
    /// By key: the writer's dead parts, and those of the base that the packs make dead.
    pub dead: BTreeMap<String, DeadPart>,
    /// The same for the lines of set pieces.
    pub dead_set_pieces: BTreeMap<String, DeadSetPiece>,
    mods: ModSet,
    /// The dead parts that have been looked into.
    judged: FxHashSet<PartRef>,
}

/// Why a part is dead.
#[derive(Debug, Serialize)]
pub struct DeadPart {
    pub reason: &'static str,
    pub detail: Arc<str>,
}

impl Findings {
    /// The number of findings of one severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    /// Why a dead part is dead, in whole sentences.
    pub fn why_dead(&self, part: PartId) -> &str {
        self.dead_part_finding(part).map_or("It depends on a file that the game does not load.", |it| &it.why)
    }

    /// The finding that says why a part is dead. There is none when it is dead only because some file does not load.
    pub fn dead_part_finding(&self, part: PartId) -> Option<&Diagnostic> {
        self.finding_of.get(&part).map(|&index| &self.dead_part_findings[index])
    }

    /// Runs every rule on one load of the packs.
    pub fn new(context: &Context) -> Self {
        Self::of_rules(context, RULES)
    }

    /// Runs some of them.
    pub fn of_rules(context: &Context, rules: &[&Rule]) -> Self {
        let rules = rules.par_iter().filter(|_| context.proof.tables.cancel.check().is_ok());
        let mut diagnostics: Vec<_> = rules.flat_map_iter(|rule| rule.run(context)).collect();
        diagnostics.retain(|diagnostic| context.sources.is_own(diagnostic.place.file));
        add_followers(context, &mut diagnostics);
        // One cause gives one finding: the prover's account gives way to a rule that names the very mistake.
        let explained: FxHashSet<_> =
            diagnostics.iter().filter(|it| !it.is_from_prover).flat_map(|it| it.dead.clone()).collect();
        diagnostics.retain(|it| !it.is_from_prover || !it.dead.iter().all(|part| explained.contains(part)));
        let dead_set_pieces = dead_set_pieces::explain(context, &mut diagnostics);
        let (catalog, parts) = (&context.catalog, &context.catalog.parts);
        let part_ref =
            |it: Sayable| Some(PartRef { key: catalog.key(it).to_owned(), file: catalog.files_of(it).next()? });
        for diagnostic in &mut diagnostics {
            diagnostic.parts = diagnostic.about.iter().copied().filter_map(part_ref).collect();
        }
        let mut dead_part_findings: Vec<_> = diagnostics.iter().filter(|it| !it.dead.is_empty()).cloned().collect();
        dead_part_findings.sort_by_key(|dead_part_finding| !dead_part_finding.is_from_prover);
        let numbered = dead_part_findings.iter().enumerate();
        let finding_of = numbered.flat_map(|(index, it)| it.dead.iter().map(move |&part| (part, index))).collect();
        let judged = context.dead.keys().filter_map(|&part| part_ref(part.into())).collect();
        let mods = context.catalog.documents.mods.clone();
        let findings =
            Self { diagnostics, dead_part_findings, finding_of, dead: BTreeMap::new(), dead_set_pieces, mods, judged };
        let dead = context.dead_groups().iter().flat_map(|group| &group.parts).chain(&context.harmed);
        let mut details = FxHashMap::<_, Arc<str>>::default();
        let dead = dead.filter(|&&id| !context.elsewhere.with_other_mods.has_key(&parts[id].key)).map(|&id| {
            let detail = details.entry(findings.finding_of.get(&id)).or_insert_with(|| findings.why_dead(id).into());
            let (reason, detail) = (context.dead[&id].cause.word(), Arc::clone(detail));
            (parts[id].key.clone(), DeadPart { reason, detail })
        });
        Self { dead: dead.collect(), ..findings }
    }

    /// Takes in the findings for other sets of mods. An error stands if any player meets it. Another finding stands if
    /// it holds for all who have its file: what goes unused with some mods may be there for others.
    pub fn merge(&mut self, others: Vec<Self>) {
        let identity = |it: &Diagnostic| (it.rule, it.place.file, it.place.span.clone());
        let loads = || std::iter::once(&*self).chain(&others);
        let found: Vec<(ModSet, FxHashSet<_>)> =
            loads().map(|it| (it.mods.clone(), it.diagnostics.iter().map(identity).collect())).collect();
        let stands = |it: &Diagnostic| {
            let holds_for_all =
                || found.iter().all(|(mods, all)| !mods.loads(it.place.file) || all.contains(&identity(it)));
            it.severity == Severity::Error || !it.dead.is_empty() || holds_for_all()
        };
        self.diagnostics.retain(stands);
        for (earlier, other) in (1..).zip(others) {
            let is_new = |it: &Diagnostic| {
                let tells_of_new_parts = it.dead.is_empty() || it.parts.iter().any(|it| !self.judged.contains(it));
                tells_of_new_parts && !found[..earlier].iter().any(|(_, all)| all.contains(&identity(it)))
            };
            let new = other.diagnostics.into_iter().filter(|it| stands(it) && is_new(it));
            // The ids of parts mean nothing outside their own load.
            let new: Vec<_> = new.map(|it| Diagnostic { dead: Vec::new(), ..it }).collect();
            self.diagnostics.extend(new);
            self.judged.extend(other.judged);
            other.dead.into_iter().for_each(|(key, why)| _ = self.dead.entry(key).or_insert(why));
            other.dead_set_pieces.into_iter().for_each(|(key, why)| _ = self.dead_set_pieces.entry(key).or_insert(why));
        }
    }

    /// Applies the user's levels and allowances, and puts the findings in order.
    pub fn finish(mut self, context: &Context, policy: &Policy) -> Self {
        policy.apply(context, &mut self.diagnostics);
        self.diagnostics.extend(super::rules::unreadable_file::unread(context));
        let is_in_archive =
            |it: &Diagnostic| context.sources.pack_of(it.place.file).is_some_and(|it| it.medium == Medium::Archive);
        self.diagnostics.iter_mut().filter(|it| is_in_archive(it)).for_each(|diagnostic| diagnostic.fix = None);
        self.diagnostics
            .sort_by_key(|it| (it.severity, context.sources.order(it.place.file), it.place.span.start, it.rule));
        self
    }
}

/// A mistake that makes a question dead also accounts for the answers that are dead only because it is never asked.
fn add_followers(context: &Context, diagnostics: &mut [Diagnostic]) {
    let mut followers = FxHashMap::<PartId, Vec<PartId>>::default();
    for (&id, verdict) in &context.dead {
        verdict.follows.into_iter().for_each(|leader| followers.entry(leader).or_default().push(id));
    }
    for diagnostic in diagnostics.iter_mut().filter(|it| !it.is_from_prover) {
        let more: Vec<_> = diagnostic.dead.iter().filter_map(|part| followers.remove(part)).flatten().collect();
        diagnostic.dead.extend(more);
    }
}
