//! The simulations that the server runs. Each has threads of its own and stops at the next edit, so none delays a check.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Once, Weak};
use std::time::Duration;

use gen_lsp_types::{InitializeParams, InlayHintRefreshRequest};

use super::{Checked, RequestError, Root, client, locked};
use crate::cancel::{Cancel, Cancelled};
use crate::editor::frequency::Frequencies;
use crate::engine::Tables;
use crate::project::Analysis;
use crate::run::Run;
use crate::simulate::CONVERSATIONS;

const MOST_CONVERSATIONS: u64 = 10_000_000;
pub const SEED: u64 = 1;
/// How long the writer must stop typing before lines are counted.
const PAUSE: Duration = Duration::from_millis(500);
/// Without a half-typed file the counts differ, and it will most likely be fixed soon.
const PAUSE_WHILE_HALF_TYPED: Duration = Duration::from_secs(3);

pub struct Simulations {
    pub conversations: u64,
    can_refresh: bool,
    requests: AtomicU64,
    /// By kind: the number of the latest request, and what stops it.
    latest: Mutex<BTreeMap<&'static str, (u64, Cancel)>>,
    /// Only for the projects whose hints the editor has asked for.
    counts: Mutex<BTreeMap<Root, Counts>>,
}

#[derive(Default)]
struct Counts {
    last: Arc<Frequencies>,
    /// The check that `last` is of.
    of: Weak<Checked>,
    next: Arc<Count>,
}

/// The counting of one check. It does not keep the check in memory.
struct Count {
    of: Weak<Checked>,
    done: Once,
}

impl Default for Count {
    fn default() -> Self {
        Self { of: Weak::new(), done: Once::new() }
    }
}

/// Does some work with a run of the project's scenario. One core is left free.
pub fn with_run<T: Send>(
    analysis: &Analysis,
    conversations: u64,
    cancel: Cancel,
    work: impl FnOnce(&Run) -> Result<T, Cancelled> + Send,
) -> Result<T, RequestError> {
    let setup = &analysis.project.settings.setup(&analysis.tables.world).map_err(RequestError::failed)?;
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let threads = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(RequestError::failed)?;
    let tables = &Arc::new(threads.install(|| Tables::new(analysis.tables.world.clone(), cancel)));
    tables.cancel.check()?;
    Ok(threads.install(|| work(&Run { tables, setup, seed: SEED, conversations }))?)
}

impl Simulations {
    pub fn new(params: &InitializeParams) -> Arc<Self> {
        let hints = params.capabilities.workspace.as_ref().and_then(|it| it.inlay_hint.as_ref());
        let conversations = params.initialization_options.as_ref().and_then(|it| it.get("conversations")?.as_u64());
        Arc::new(Self {
            conversations: conversations.map_or(CONVERSATIONS, |it| it.clamp(1, MOST_CONVERSATIONS)),
            can_refresh: hints.and_then(|it| it.refresh_support) == Some(true),
            requests: AtomicU64::new(0),
            latest: Mutex::default(),
            counts: Mutex::default(),
        })
    }

    /// Numbers the requests as they come, since their threads may start in any order.
    pub fn number_request(&self) -> u64 {
        self.requests.fetch_add(1, Ordering::Relaxed)
    }

    /// Stops the earlier requests of this kind. The result is set by a later one, and by the next edit.
    pub fn supersede(&self, kind: &'static str, request: u64, edit: &Cancel) -> Result<Cancel, Cancelled> {
        let (cancel, mut latest) = (edit.child(), locked(&self.latest));
        if latest.get(kind).is_some_and(|latest| latest.0 > request) {
            return Err(Cancelled);
        }
        latest.insert(kind, (request, cancel.clone())).into_iter().for_each(|earlier| earlier.1.cancel());
        Ok(cancel)
    }

    /// The counts for hints. An editor that can be told of new ones gets the last at once, and another waits.
    pub fn frequencies(self: &Arc<Self>, checked: &Arc<Checked>) -> Result<Arc<Frequencies>, Cancelled> {
        locked(&self.counts).entry(checked.root.clone()).or_default();
        if self.can_refresh {
            self.checked(checked);
        } else {
            self.count_of(checked).into_iter().for_each(|(count, _)| self.count(&count));
            checked.settings.cancel.check()?;
        }
        Ok(locked(&self.counts).get(&checked.root).map(|counts| counts.last.clone()).unwrap_or_default())
    }

    /// The counts, if they are of this very check.
    pub fn fresh(&self, checked: &Arc<Checked>) -> Option<Arc<Frequencies>> {
        let all = locked(&self.counts);
        all.get(&checked.root).filter(|it| it.of.as_ptr() == Arc::as_ptr(checked)).map(|it| it.last.clone())
    }

    /// Has a new check counted in the background, if its project's hints are shown.
    pub fn checked(self: &Arc<Self>, checked: &Arc<Checked>) {
        if self.can_refresh
            && let Some((count, true)) = self.count_of(checked)
        {
            let simulations = self.clone();
            std::thread::spawn(move || simulations.count(&count));
        }
    }

    pub fn keep_only(&self, roots: &[Root]) {
        locked(&self.counts).retain(|root, _| roots.contains(root));
    }

    /// With whether it is new.
    fn count_of(&self, checked: &Arc<Checked>) -> Option<(Arc<Count>, bool)> {
        let mut all = locked(&self.counts);
        checked.settings.cancel.check().ok()?;
        let next = &mut all.get_mut(&checked.root)?.next;
        let is_new = next.of.as_ptr() != Arc::as_ptr(checked);
        if is_new {
            *next = Arc::new(Count { of: Arc::downgrade(checked), done: Once::new() });
        }
        Some((next.clone(), is_new))
    }

    /// Returns when the count is done or given up, whichever thread does it.
    fn count(&self, count: &Count) {
        count.done.call_once(|| _ = self.count_after_pause(&count.of));
    }

    fn count_after_pause(&self, of: &Weak<Checked>) -> Option<()> {
        let unedited = || of.upgrade().filter(|checked| checked.settings.cancel.check().is_ok());
        let is_half_typed = unedited()?.lacks_a_document();
        std::thread::sleep(if is_half_typed && self.can_refresh { PAUSE_WHILE_HALF_TYPED } else { PAUSE });
        let checked = unedited()?;
        let (analysis, cancel) = (checked.analysis(), &checked.settings.cancel);
        // Lines in other files may have died, which needs no counting.
        self.refresh();
        let counted = with_run(analysis, self.conversations, cancel.clone(), |run| Frequencies::new(analysis, run));
        // Under a scenario that has a mistake there are no counts.
        let mut frequencies = counted.unwrap_or_default();
        let mut all = locked(&self.counts);
        cancel.check().ok()?;
        let counts = all.get_mut(&checked.root)?;
        if is_half_typed {
            frequencies.keep_missing(&counts.last);
        }
        (counts.last, counts.of) = (frequencies.into(), of.clone());
        drop(all);
        self.refresh();
        Some(())
    }

    fn refresh(&self) {
        if self.can_refresh {
            client::ask::<InlayHintRefreshRequest>(());
        }
    }
}
