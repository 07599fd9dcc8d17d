//! What a change to the packs does to the talk. Knows nothing of output formats.

mod batch;
mod error;
mod examples;
mod figures;
mod lines;
mod noise;
mod sides;
mod translations;

use serde::Serialize;

pub use error::{DiffError, GitError};
pub use examples::{Example, Outcome};
pub use figures::{Figure, Figures, Measure, NotCompared, Verdict};
pub use lines::{DeadLine, Line, LineChanges};
pub use sides::{Absence, Gaps, Sides};
pub use translations::{Orphan, TranslationChanges};

use crate::lint::{Diagnostic, Finding, Fingerprints, Severity};
use crate::project::Analysis;
use crate::simulate::Run;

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

/// What makes the change fail.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Regressions {
    pub errors: usize,
    pub warnings: usize,
    pub dead_lines: usize,
    pub orphaned_translations: usize,
    pub worse_figures: usize,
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
        let figures = match &old_setup {
            Ok(setup) => {
                Figures::new(&keys, [&Run { tables: &old.tables, setup, ..new_run }, &new_run], method, progress)?
            }
            Err(_) => Figures::none(NotCompared::ScenarioDoesNotFit),
        };
        let (mut lines, translations) = (LineChanges::new(&keys), TranslationChanges::new(&keys));
        let dialogues = examples::find(&new_run, &mut lines.added, method.dialogues)?;
        let [fixed_findings, new_findings] = [findings_only_in(old, new), findings_only_in(new, old)];
        let count = |severity| new_findings.iter().filter(|finding| finding.severity == severity).count();
        let regressions = Regressions {
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            dead_lines: lines.newly_dead.iter().filter(|line| !line.allowed).count(),
            orphaned_translations: translations.orphaned.iter().map(|orphan| orphan.locales.len()).sum(),
            worse_figures: figures.figures.iter().filter(|figure| figure.verdict == Verdict::Regression).count(),
        };
        Ok(Self {
            old: sides.names[0].clone(),
            new: sides.names[1].clone(),
            base: new.project.base_name().to_owned(),
            gaps: sides.gaps.clone(),
            method,
            regressions,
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
        self.regressions == Regressions::default()
    }
}

/// The findings of one side that the other lacks. One whose severity has risen counts; one whose has fallen does not.
fn findings_only_in(side: &Analysis, other: &Analysis) -> Vec<Finding> {
    let mut found = Vec::new();
    for severity in [Severity::Error, Severity::Warning, Severity::Note] {
        let [here, there] = [side, other].map(|it| Fingerprints::of(&it.context, at_least(it, severity)));
        let surplus = here.beyond(&there);
        let own = side.findings.diagnostics.iter().filter(|it| it.severity == severity);
        let own = own.filter(|it| surplus.touches(&side.context, it));
        found.extend(own.map(|it| Finding::of(&side.project.sources, it)));
    }
    found
}

fn at_least(side: &Analysis, severity: Severity) -> &[Diagnostic] {
    let diagnostics = &side.findings.diagnostics;
    &diagnostics[..diagnostics.partition_point(|it| it.severity <= severity)]
}
