//! Finding the line that a writer means.

use super::{Project, ProjectError};
use crate::catalog::Sayable;
use crate::english::simplified;
use crate::source::Origin;
use crate::suggest::nearest;

impl Project {
    /// The one part or line of a set piece that has this key or line id, stands at this `file:line`, or holds these
    /// words. The writer's own go before the base's, and parts before set pieces.
    pub fn find_line(&self, what: &str) -> Result<Sayable, ProjectError> {
        let (catalog, own) = (&self.catalog, &self.own_sayables());
        let (suffix, words) = (format!(".{what}"), simplified(what));
        let ways: [&dyn Fn(Sayable) -> bool; 5] = [
            &|it| catalog.key(it) == what,
            &|it| catalog.key(it).ends_with(&suffix),
            &|it| what.contains(':') && self.origins(it).any(|origin| self.stands_at(&origin, what)),
            &|it| simplified(catalog.english(it)) == words,
            &|it| !words.is_empty() && simplified(catalog.english(it)).contains(&words),
        ];
        let kinds = [(true, true), (true, false), (false, true), (false, false)];
        let mut searches = ways.iter().flat_map(|way| kinds.map(|kind| (way, kind))).map(|(way, kind)| {
            Vec::from_iter(catalog.sayables().filter(|&it| (own[it], it.part().is_some()) == kind && way(it)))
        });
        match searches.find(|found| !found.is_empty()).as_deref() {
            Some([only]) => Ok(*only),
            Some(several) => {
                let candidates = several.iter().map(|&it| format!("{}  {}", catalog.key(it), catalog.english(it)));
                Err(ProjectError::SeveralParts { what: what.to_owned(), candidates: candidates.collect() })
            }
            None => {
                let keys = catalog.sayables().map(|it| catalog.key(it));
                let names = keys.filter_map(|key| if what.contains('.') { Some(key) } else { key.rsplit('.').next() });
                Err(ProjectError::NoSuchPart { what: what.to_owned(), near: nearest(what, names).map(str::to_owned) })
            }
        }
    }

    /// Its entry, and each place where a turn lists it.
    fn origins(&self, sayable: Sayable) -> impl Iterator<Item = Origin> {
        let listings = sayable.set_piece().into_iter().flat_map(|line| &self.catalog.set_pieces[line].listings);
        listings.map(|&listing| self.catalog.listing_origin(listing)).chain([self.catalog.entry_origin(sayable)])
    }

    /// Whether `what` is `file:line`, perhaps with a column, and the entry covers that line.
    fn stands_at(&self, origin: &Origin, what: &str) -> bool {
        let (mut path, mut line) = (what, None);
        while let Some((rest, number)) =
            path.rsplit_once(':').and_then(|(rest, digits)| Some((rest, digits.parse::<usize>().ok()?)))
        {
            (path, line) = (rest, Some(number));
        }
        let (Some(line), file) = (line, self.sources.file(origin.file)) else { return false };
        let path = path.replace('\\', "/");
        let (given, shown) = (std::path::Path::new(&path), self.sources.display_path(origin.file));
        let (files, own) = (&self.settings.files, self.sources.writable_path(origin.file));
        let is_that_file = match files.is_file(given) {
            true => own.is_some_and(|own| files.is_same(&own, given)),
            false => std::path::Path::new(&shown).ends_with(given),
        };
        is_that_file && {
            let ends = [self.sources.key_place(origin).span.start, self.sources.place(origin).span.end];
            let [first, last] = ends.map(|offset| file.line_and_column(offset).0);
            (first..=last).contains(&line)
        }
    }
}
