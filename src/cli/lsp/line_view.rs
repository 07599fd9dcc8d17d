//! The lines of an open file: as they are now or, while it is half typed, as they last were.

use std::ops::Range as Span;
use std::sync::Arc;

use gen_lsp_types::{Position, Range, Uri};

use super::{Checked, RequestError, Snapshot, Text};
use crate::cancel::{Cancel, Cancelled};
use crate::editor::lines::{Entry, entries};
use crate::source::FileId;

pub struct LineView<'s> {
    snapshot: &'s Snapshot,
    /// The check of the text as it is now.
    pub current: Arc<Checked>,
    /// The check that the lines are from.
    pub checked: Arc<Checked>,
    pub file: FileId,
    pub entries: Vec<Entry>,
    pub now: Arc<Text>,
    /// The text that the entries' offsets count in.
    pub then: Arc<Text>,
}

impl<'s> LineView<'s> {
    pub fn new(snapshot: &'s Snapshot, uri: &Uri) -> Result<Self, RequestError> {
        let document = snapshot.document(uri)?;
        let current = snapshot.current(document)?;
        let view = |checked: Arc<Checked>| {
            let file = checked.file(document)?;
            let (entries, then) = (entries(&checked.analysis().project, file), checked.text(file));
            Some(Self { snapshot, current: current.clone(), checked, file, entries, now: document.text.clone(), then })
        };
        let now = view(current.clone()).ok_or(RequestError::NotInPack)?;
        let earlier = current.lacks_a_document().then(|| view(snapshot.recent(document).ok()?)).flatten();
        // A half-typed pool or topic would have this file's lines die for a moment.
        Ok(earlier.filter(|it| now.is_half_typed() || it.then.contents == it.now.contents).unwrap_or(now))
    }

    pub fn is_half_typed(&self) -> bool {
        self.current.analysis().project.load_report.rejects(self.file)
    }

    /// A position in the editor, as an offset in `then`.
    pub fn offset(&self, position: Position) -> usize {
        self.then.offset(self.then.follow(&self.now)(Range { start: position, end: position }).start)
    }

    /// Says where some of `then` is now, unless it was edited.
    pub fn follow(&self) -> impl Fn(Span<usize>) -> Option<Span<usize>> {
        let follow = self.now.follow(&self.then);
        move |span| {
            let moved = self.now.span(follow(self.then.range(span.clone())));
            (self.now.contents.get(moved.clone()) == self.then.contents.get(span)).then_some(moved)
        }
    }

    /// For long work, which the next edit or the next request of its kind stops.
    pub fn cancel(&self, kind: &'static str) -> Result<Cancel, Cancelled> {
        self.snapshot.simulations.supersede(kind, self.snapshot.number, &self.current.settings.cancel)
    }
}
