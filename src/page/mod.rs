//! What the page that packs are dropped on can ask. `packaging/page` runs this as WebAssembly, and shows the answers.
//!
//! Requests and answers are JSON, whose shapes are in `packaging/page/src/protocol.ts`.

mod dialogues;
mod downloads;
mod dropped;
mod error;

use std::sync::atomic::{AtomicU64, Ordering};

use serde::Deserialize;
use serde_json::{Value, json};

use dropped::Listed;
pub use dropped::ReadBytes;
use error::Refusal;

use crate::config::read_baseline;
use crate::english::{count, list};
use crate::limits::Limits;
use crate::lint::Fingerprints;
use crate::project::{Analysis, Combination, Project, ProjectError, Settings};
use crate::report::check::{Format, Merged};
use crate::report::terminal::plain;
use crate::report::{self, json};
use crate::run::Run;
use crate::simulate::{JSON_SAMPLES, PAGE_SAMPLES};
use crate::source::slashed;
use crate::{proofread, simulate};

/// As in a terminal.
const SEED: u64 = 1;

/// Is told how many conversations are done, and how many there are in all.
pub type Progress<'p> = &'p (dyn Fn(u64, u64) + Sync);

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Request {
    Check(Listed),
    Report {
        conversations: Option<u64>,
    },
    Dialogues(dialogues::Query),
    Proofread {
        conversations: Option<u64>,
    },
    /// `new` is the text that the view for proofreading gives.
    Judgements {
        new: String,
    },
    Apply {
        new: String,
    },
    Fix,
}

/// Answers requests about what was last checked.
pub struct Session {
    read: ReadBytes,
    open: Option<Open>,
}

struct Open {
    settings: Settings,
    /// What the baseline hides.
    known: Fingerprints,
    /// Of the packs as they are simulated.
    analysis: Option<Analysis>,
}

impl Session {
    pub fn new(read: ReadBytes) -> Self {
        Self { read, open: None }
    }

    /// An object with either `answer` or `refusal`.
    pub fn answer(&mut self, request: &str, progress: Progress) -> String {
        match self.try_to_answer(request, progress) {
            Ok(answer) => Value::from_iter([("answer", answer)]),
            Err(refusal) => json!({ "refusal": refusal.shown() }),
        }
        .to_string()
    }

    fn try_to_answer(&mut self, request: &str, progress: Progress) -> Result<Value, Refusal> {
        let open = self.open.as_mut().ok_or(Refusal::NothingOpen);
        match serde_json::from_str(request)? {
            Request::Check(listed) => self.check(listed),
            Request::Report { conversations } => simulation(open?.analysis()?, conversations, progress),
            Request::Dialogues(query) => query.answer(open?.analysis()?),
            Request::Proofread { conversations } => proofreading(open?.analysis()?, conversations, progress),
            Request::Judgements { new } => downloads::judgements(&open?.analysis()?.project, new),
            Request::Apply { new } => downloads::applied(&open?.analysis()?.project, new),
            Request::Fix => open.and_then(|open| downloads::fixed(&open.settings, &open.known)),
        }
    }

    fn check(&mut self, listed: Listed) -> Result<Value, Refusal> {
        self.open = None;
        let settings = listed.settings(self.read.clone())?;
        let known = settings.config.baseline().map(|path| read_baseline(&*settings.files, &path));
        let known = known.transpose().map_err(ProjectError::from)?;
        let combinations = settings.combinations(&settings.config.matrix);
        let mut analyses = Settings { reports_unread: true, ..settings.clone() }.analyse_each(&combinations)?;
        let mut merged = Merged::of_each(&combinations, &analyses);
        let (all, has_read_all) = (merged.findings.len(), !merged.findings.iter().any(|it| it.diagnostic.is_unread));
        known.iter().for_each(|known| _ = merged.hide(known));
        let hidden = all - merged.findings.len();
        let packs = list(settings.packs.iter().map(|pack| slashed(pack)), "and");
        let notes = [
            settings.has_found_packs.then(|| format!("Found dialogue in {}.", plain(&packs))),
            (hidden > 0).then(|| format!("The baseline hides {}.", count(hidden, "known finding"))),
        ];
        let mut answer = merged.hosted();
        answer["notes"] = notes.into_iter().flatten().collect();
        answer["json"] = merged.render(Format::Json).into();
        let analysis = analyses.pop().filter(|_| has_read_all && combinations == [Combination::default()]);
        self.open = Some(Open { settings, known: known.unwrap_or_default(), analysis });
        Ok(answer)
    }
}

impl Open {
    fn analysis(&mut self) -> Result<&Analysis, Refusal> {
        let analysis = match self.analysis.take() {
            Some(analysis) => analysis,
            None => Project::open(&self.settings)?.analyse()?,
        };
        let analysis = self.analysis.insert(analysis);
        analysis.project.require_topics()?;
        Ok(analysis)
    }
}

/// Does some work on a run of the user's scenario.
fn with_run<T>(
    Analysis { project, tables, .. }: &Analysis,
    conversations: u64,
    progress: Progress,
    work: impl FnOnce(&Run, &(dyn Fn(u64) + Sync)) -> Result<T, crate::cancel::Cancelled>,
) -> Result<T, Refusal> {
    let (setup, done) = (&project.settings.setup(&tables.world)?, AtomicU64::new(0));
    let run = Run { tables, setup, seed: SEED, conversations: conversations.max(1) };
    Ok(work(&run, &|more| progress(done.fetch_add(more, Ordering::Relaxed) + more, run.conversations))?)
}

fn simulation(analysis: &Analysis, conversations: Option<u64>, progress: Progress) -> Result<Value, Refusal> {
    Limits::check_ids(&analysis.project)?;
    let (gates, conversations) =
        (&analysis.project.settings.config.gates, conversations.unwrap_or(simulate::CONVERSATIONS));
    let mut report = with_run(analysis, conversations, progress, |run, progress| {
        simulate::Report::of_run(analysis, run, gates, PAGE_SAMPLES, progress)
    })?;
    let html = report::simulate::hosted_page(analysis, &report)?;
    report.samples.truncate(JSON_SAMPLES.into());
    Ok(json!({ "html": html, "json": json::document(&report) }))
}

fn proofreading(analysis: &Analysis, conversations: Option<u64>, progress: Progress) -> Result<Value, Refusal> {
    let report = with_run(analysis, conversations.unwrap_or(proofread::CONVERSATIONS), progress, |run, progress| {
        proofread::Report::new(analysis, run, None, progress)
    })?;
    Ok(json!({ "html": report::proofread::hosted_page(&analysis.project, &report)? }))
}
