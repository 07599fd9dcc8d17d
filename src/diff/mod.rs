//! What a change to the packs does to the talk. Knows nothing of output formats.

mod batch;
mod config;
mod coverage;
mod definitions;
mod edits;
mod effects;
mod error;
mod examples;
mod figures;
mod findings;
mod languages;
mod limits;
mod lines;
mod noise;
mod seeds;
mod shifts;
mod sides;
mod translations;

use serde::Serialize;

use batch::batches;
pub use config::ConfigChanges;
pub use edits::{Change, Edit, Renamed};
pub use effects::{Effect, Group, What};
pub use error::{DiffError, GitError};
pub use examples::{Example, Outcome};
pub use figures::{Figure, Figures, Measure, NotCompared, Verdict};
pub use lines::{DeadLine, Line, LineChanges};
pub use sides::{Absence, Gaps, Sides};
pub use translations::{Orphan, TranslationChanges};

use crate::format::{ModSet, Mods};
use crate::lint::{Finding, Severity};
use crate::project::Analysis;
use crate::run::Run;
use crate::world::VillageSetup;

/// How a comparison is made.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Method {
    pub seed: u64,
    /// On each side.
    pub conversations: u64,
    /// A figure must get worse by more than this share to be a regression.
    pub margin: f64,
    /// The most dialogues to write out.
    #[serde(skip)]
    pub dialogues: usize,
}

/// The whole review.
#[derive(Debug, Serialize)]
pub struct Diff {
    /// The sides, as the user named them.
    pub old: String,
    pub new: String,
    pub base: String,
    #[serde(flatten)]
    pub gaps: Gaps,
    #[serde(flatten)]
    pub method: Method,
    pub regressions: Regressions,
    /// A maintainer has accepted the damage, so the change passes.
    pub accepted: bool,
    /// What fails the change, beyond its findings, effects and figures.
    pub damage: Vec<Damage>,
    /// Harmless changes of the same kinds.
    pub notices: Vec<Damage>,
    /// Translations that were already behind their English, so they are no part of this change.
    pub still_stale: Vec<Damage>,
    /// Those with damaging effects first.
    pub edits: Vec<Edit>,
    /// Those that no one edit accounts for.
    pub other_effects: Vec<Effect>,
    pub renamed_ids: Vec<Renamed>,
    pub new_findings: Vec<Finding>,
    pub fixed_findings: Vec<Finding>,
    #[serde(flatten)]
    pub lines: LineChanges,
    #[serde(flatten)]
    pub translations: TranslationChanges,
    #[serde(flatten)]
    pub figures: Figures,
    /// Dialogues that say the added lines.
    pub dialogues: Vec<Example>,
}

/// One harm, or one harmless change, in words.
#[derive(Debug, Clone, Serialize)]
pub struct Damage {
    /// The file, language or limit that it is about.
    pub subject: String,
    pub words: String,
}

/// What makes the change fail.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Regressions {
    pub errors: usize,
    pub warnings: usize,
    pub dead_lines: usize,
    pub orphaned_translations: usize,
    pub worse_figures: usize,
    pub damaging_effects: usize,
}

impl Diff {
    /// Compares the two sides. `progress` is told of finished conversations.
    pub fn new(
        sides: &Sides,
        old: &Analysis,
        new: &Analysis,
        method: Method,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, DiffError> {
        let (settings, Method { seed, conversations, .. }) = (&new.project.settings, method);
        let (old_setup, new_setup) = (settings.setup(&old.tables.world), settings.setup(&new.tables.world)?);
        let new_run = Run { tables: &new.tables, setup: &new_setup, seed, conversations };
        let keys = lines::Comparison::new(old, new);
        let (mut edits, renamed_ids) = edits::find(&keys);
        let old_run = old_setup.as_ref().ok().map(|setup| Run { tables: &old.tables, setup, ..new_run });
        let runs = old_run.as_ref().map(|old_run| [old_run, &new_run]);
        let mut effects = effects::of_lines(&keys);
        let mut simulated = None;
        let figures = match runs.map(|runs| (runs, Figures::obstacle(&keys, runs))) {
            None => Figures::none(NotCompared::ScenarioDoesNotFit),
            Some((_, Some(why))) => Figures::none(why),
            Some((runs, None)) => {
                let batches = [batches(runs[0], &progress)?, batches(runs[1], &progress)?];
                if !edits.is_empty() {
                    let mut shifts =
                        shifts::find([old, new].map(|it| &*it.tables.catalog), &batches, &renamed_ids, false);
                    // The first pack has nothing to fall back from, but it can still take over the base's talk.
                    let had_lines = figures::own_live_lines(&keys.old).next().is_some();
                    shifts
                        .iter_mut()
                        .for_each(|it| it.is_damage &= had_lines || matches!(it.what, What::TakesOver { .. }));
                    effects.extend(shifts);
                }
                if edits.iter().any(Edit::is_about_mods) && settings.mods == Mods::Any {
                    effects.extend(without_mods([old, new], &new_run, &renamed_ids)?);
                }
                Figures::new(&keys, simulated.insert(batches), method, edits.is_empty())
            }
        };
        let (batches, renamed) = (simulated.as_ref(), &*renamed_ids);
        let versions =
            limits::Versions { sides: [old, new], lines: &keys, runs: runs.unwrap_or([&new_run; 2]), batches, renamed };
        let [mut damage, mut notices] = versions.judge_limits()?;
        let [lost_texts, changed_texts, still_stale] = languages::compare(&keys);
        damage.extend(lost_texts);
        notices.extend(changed_texts);
        effects.sort_by_key(|effect| !effect.is_damage);
        runs.map_or(Ok(()), |runs| seeds::find(runs, &mut effects))?;
        let damaging_effects = effects.iter().filter(|effect| effect.is_damage).count();
        let other_effects = effects::attribute(&mut edits, effects);
        let (mut lines, translations) = (LineChanges::new(&keys), TranslationChanges::new(&keys));
        let dialogues = examples::find(&new_run, &mut lines.added, method.dialogues)?;
        let [fixed_findings, new_findings] = findings::compare(&keys);
        let count = |severity| new_findings.iter().filter(|finding| finding.severity == severity).count();
        let regressions = Regressions {
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            dead_lines: lines.newly_dead.iter().filter(|line| !line.allowed).count(),
            orphaned_translations: translations.orphaned.iter().map(|orphan| orphan.locales.len()).sum(),
            damaging_effects,
            worse_figures: figures.figures.iter().filter(|figure| figure.verdict == Verdict::Regression).count(),
        };
        Ok(Self {
            old: sides.names[0].clone(),
            new: sides.names[1].clone(),
            base: new.project.base_name().to_owned(),
            gaps: sides.gaps.clone(),
            method,
            regressions,
            accepted: false,
            damage,
            notices,
            still_stale,
            edits,
            other_effects,
            renamed_ids,
            new_findings,
            fixed_findings,
            lines,
            translations,
            figures,
            dialogues,
        })
    }

    /// Whether nothing has got worse.
    pub fn passes(&self) -> bool {
        self.regressions == Regressions::default() && self.damage.is_empty()
    }
}

/// The pools that now fail for players who have no other mods.
fn without_mods(sides: [&Analysis; 2], like: &Run, renamed: &[Renamed]) -> Result<Vec<Effect>, DiffError> {
    let tables = sides.map(|side| side.project.with_mods(&ModSet::new(&Mods::Listed(Vec::new()))).tables());
    let [old, new] = tables.each_ref().map(|tables| {
        let (setup, conversations) =
            (&VillageSetup::unpinned(&tables.world), like.conversations.div_ceil(4).max(4_000));
        batches(&Run { tables, setup, conversations, ..*like }, |_| ())
    });
    Ok(shifts::find(tables.each_ref().map(|it| &*it.catalog), &[old?, new?], renamed, true))
}
