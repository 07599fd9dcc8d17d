//! What is the writer's concern, and what is only the base's.

use rustc_hash::FxHashSet;

use crate::catalog::{PartId, SubjectId, Sym, Table, VoiceId};
use crate::engine::{Failure, SlotSource};
use crate::project::Project;

/// A pool, voice, thread or question is the writer's if only their parts have it.
pub(super) struct Ownership<'o> {
    project: &'o Project,
    pub parts: Table<PartId, bool>,
    /// What the parts that are not the writer's have.
    slot_sources: FxHashSet<SlotSource>,
    voices: FxHashSet<VoiceId>,
    threads: FxHashSet<Sym>,
}

impl<'o> Ownership<'o> {
    pub fn new(project: &'o Project) -> Self {
        let parts = project.own_parts();
        let (mut slot_sources, mut voices, mut threads) = <(FxHashSet<_>, FxHashSet<_>, FxHashSet<_>)>::default();
        for (_, part) in project.catalog.spoken_parts().filter(|(id, _)| !parts[*id]) {
            slot_sources.insert(SlotSource::Pool(part.pool));
            slot_sources.extend(part.traits.answers.map(SlotSource::Answers));
            slot_sources.extend(part.traits.responds.iter().copied().map(SlotSource::Responses));
            voices.insert(part.voice);
            threads.extend(part.traits.thread);
        }
        Self { project, parts, slot_sources, voices, threads }
    }

    pub fn has_slot_source(&self, slot_source: SlotSource) -> bool {
        !self.slot_sources.contains(&slot_source)
    }

    /// A voice is also theirs if its file is.
    pub fn has_voice(&self, voice: VoiceId) -> bool {
        let file = self.project.catalog.voices[voice].origin.as_ref();
        !self.voices.contains(&voice) || file.is_some_and(|origin| self.project.sources.is_own(origin.file))
    }

    pub fn has_thread(&self, thread: Sym) -> bool {
        !self.threads.contains(&thread)
    }

    pub fn has_subject(&self, subject: SubjectId) -> bool {
        self.project.sources.is_own(self.project.catalog.subjects[subject].origin.file)
    }

    pub fn has_failure(&self, failure: &Failure) -> bool {
        let Project { catalog, sources, .. } = self.project;
        let written =
            failure.frame.map(|frame| &catalog.frames[frame].origin).or(catalog.moves[failure.makes].origin.as_ref());
        written.is_none_or(|origin| sources.is_own(origin.file))
            || failure.subject.is_some_and(|subject| self.has_subject(subject))
            || failure.slot_source.is_some_and(|slot_source| self.has_slot_source(slot_source))
    }
}
