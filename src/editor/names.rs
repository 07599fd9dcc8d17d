//! From the name under a cursor to where it is defined and used.
//!
//! The catalog's index says what the game loads. It leaves out the names that no rule needs, such as turns and threads,
//! and those of files that do not load. `rename` reads those, so its reading fills the gaps.

use rayon::prelude::*;

use crate::catalog::{NameKind, Occurrence};
use crate::project::Project;
use crate::rename::{Kind, Mention, Name, mention_at, mentions_in};
use crate::source::{FileId, Origin, Place, Sources};

/// Where one name stands. Each list has the writer's files before the base's.
#[derive(Debug, Default)]
pub struct Places {
    /// The name under the cursor.
    pub asked: Option<Place>,
    pub definitions: Vec<Place>,
    pub uses: Vec<Place>,
}

/// The places of the name at a byte of a file.
pub fn places_of_name(project: &Project, file: FileId, offset: usize) -> Places {
    let (sources, catalog, mut places) = (&*project.sources, &project.catalog, Places::default());
    let mention = mention_at(sources.file(file), offset);
    let of_file = mention.as_ref().is_some_and(|(mention, _)| mention.written.is_none());
    let at = if of_file { sources.place(&Origin::root(file)).span.start } else { offset };
    if let Some(occurrence) = catalog.occurrence_at(sources, file, at) {
        let (mut definitions, mut uses) = catalog.same_name(occurrence);
        if definitions.is_empty() {
            (definitions, uses) = uses.into_iter().partition(|it| stands_for_definition(it, occurrence));
        }
        [places.definitions, places.uses] =
            [definitions, uses].map(|all| all.iter().map(|it| it.place(sources)).collect());
        places.asked = Some(occurrence.place(sources));
    }
    if let Some((mention, span)) = mention {
        let lacks_definition = places.definitions.is_empty();
        for (place, is_definition) in mentions_of(sources, &mention) {
            if is_definition && lacks_definition { &mut places.definitions } else { &mut places.uses }.push(place);
        }
        places.asked = Some(Place { file, span });
    }
    places.tidied(sources)
}

/// A pool needs no file, and a set piece's key is defined by the topic and its text together.
fn stands_for_definition(occurrence: &Occurrence, asked: &Occurrence) -> bool {
    match asked.kind {
        NameKind::Pool => occurrence.field == "pool",
        NameKind::Text => (occurrence.field == "lang") != (asked.field == "lang"),
        _ => false,
    }
}

/// Each with whether it is a definition.
fn mentions_of(sources: &Sources, asked: &Mention) -> Vec<(Place, bool)> {
    let word = asked.name.short().rsplit(['/', '.']).next().unwrap_or_default();
    let files = sources.files().filter(|(_, it)| it.replaced_by.is_none());
    let files = Vec::from_iter(files.filter(|(_, it)| it.text.contains(word) || it.path.contains(word)));
    let found = files.into_par_iter().flat_map_iter(|(file, source)| {
        let mentions = mentions_in(source).into_iter().flatten().filter(|it| it.name.id == asked.name.id);
        mentions.map(move |Mention { name, is_definition, written }| {
            let span = written.map_or_else(|| sources.place(&Origin::root(file)).span, |it| it.token.span);
            (name.kind, Place { file, span }, is_definition)
        })
    });
    let found: Vec<_> = found.collect();
    let has_subject = found.iter().any(|it| it.0 == Kind::Subject && it.2);
    let is_same = |kind: Kind, &Name { kind: asked, .. }: &Name| match (kind, asked) {
        (Kind::Line, Kind::Key) | (Kind::Key, Kind::Line) => true,
        // A topic with no subjects stands for itself in `associated`.
        (Kind::Topic, Kind::Subject) | (Kind::Subject, Kind::Topic) => !has_subject,
        _ => kind == asked,
    };
    found.into_iter().filter(|it| is_same(it.0, &asked.name)).map(|it| (it.1, it.2)).collect()
}

impl Places {
    /// In order, and each place once, though the index may give a slot's whole object and `rename` only its pool.
    fn tidied(self, sources: &Sources) -> Self {
        let definitions = self.definitions.into_iter().map(|place| (place, true));
        let mut all = Vec::from_iter(definitions.chain(self.uses.into_iter().map(|place| (place, false))));
        all.sort_by_key(|(it, _)| (sources.is_base(it.file), sources.order(it.file), it.span.start));
        all.dedup_by(|(later, _), (earlier, _)| later.file == earlier.file && later.span.start < earlier.span.end);
        let (definitions, uses): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.1);
        let [definitions, uses] = [definitions, uses].map(|all| all.into_iter().map(|it| it.0).collect());
        Self { definitions, uses, ..self }
    }
}
