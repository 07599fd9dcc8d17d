//! What a change to the packs does to the talk. Knows nothing of output formats.

mod batch;
mod error;
mod examples;
mod figures;
mod findings;
mod git;
mod lines;
mod noise;
mod sides;
mod translations;

use serde::Serialize;

pub use error::DiffError;
pub use examples::{Example, Hearing};
pub use figures::{Figure, Figures, Measure, Unmeasured, Verdict};
pub use findings::Finding;
pub use lines::{DeadLine, Line, LineChanges};
pub use sides::{Gaps, Sides};
pub use translations::TranslationChanges;

use crate::lint::Severity;
use crate::project::Analysis;
use crate::simulate::Run;
use crate::source::{Place, Sources};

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
    pub mended_findings: Vec<Finding>,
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

/// A place, with its line and column counted from 1.
#[derive(Debug, Clone, Serialize)]
pub struct Position {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl Position {
    fn of(sources: &Sources, place: &Place) -> Self {
        let (line, column) = sources.file(place.file).line_and_column(place.span.start);
        Self { file: sources.display_path(place.file), line, column }
    }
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
        let (old_plan, new_plan) = (settings.setup(&old.tables.world), settings.setup(&new.tables.world)?);
        let new_run = Run { tables: &new.tables, setup: &new_plan, seed, conversations };
        let keys = lines::Keys::new(old, new);
        let figures = match &old_plan {
            Ok(setup) => {
                Figures::new(&keys, [&Run { tables: &old.tables, setup, ..new_run }, &new_run], method, progress)?
            }
            Err(_) => Figures::none(Unmeasured::ScenarioDoesNotFit),
        };
        let (mut lines, translations) = (LineChanges::new(&keys), TranslationChanges::new(&keys));
        let dialogues = examples::find(&new_run, &mut lines.added, method.dialogues)?;
        let [mended_findings, new_findings] = findings::only_on_one_side([old, new]);
        let count = |severity| new_findings.iter().filter(|finding| finding.severity == severity).count();
        let regressions = Regressions {
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            dead_lines: lines.newly_dead.iter().filter(|line| !line.allowed).count(),
            orphaned_translations: translations.orphaned.iter().map(|orphan| orphan.locales.len()).sum(),
            worse_figures: figures.figures.iter().filter(|figure| figure.verdict == Verdict::Regression).count(),
        };
        let [old_name, new_name] = sides.names.clone();
        Ok(Self {
            old: old_name,
            new: new_name,
            base: new.project.base_name().to_owned(),
            gaps: sides.gaps.clone(),
            method,
            regressions,
            new_findings,
            mended_findings,
            lines,
            translations,
            figures,
            dialogues,
        })
    }

    /// Whether nothing has got worse.
    pub fn is_well(&self) -> bool {
        self.regressions == Regressions::default()
    }
}
