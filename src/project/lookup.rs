//! Finding the part that a writer means.

use super::{Project, ProjectError};
use crate::catalog::{Part, PartId};
use crate::suggest::nearest;

impl Project {
    /// The one part that has this key or line id, stands at this `file:line`, or holds these words. The writer's own
    /// parts go before the base's.
    pub fn find_part(&self, what: &str) -> Result<PartId, ProjectError> {
        let catalog = &self.catalog;
        let (suffix, words) = (format!(".{what}"), simplified(what));
        let ways: [&dyn Fn(&Part) -> bool; 5] = [
            &|part| part.key == what,
            &|part| part.key.ends_with(&suffix),
            &|part| self.stands_at(part, what),
            &|part| simplified(part.source()) == words,
            &|part| !words.is_empty() && simplified(part.source()).contains(&words),
        ];
        let mut searches = ways.iter().flat_map(|way| [(way, true), (way, false)]).map(|(way, own)| {
            let found = catalog.spoken_parts().filter(|(_, part)| self.sources.is_own(part.file) == own && way(part));
            found.collect::<Vec<_>>()
        });
        match searches.find(|found| !found.is_empty()).as_deref() {
            Some([(id, _)]) => Ok(*id),
            Some(several) => {
                let candidates = several.iter().map(|(_, part)| format!("{}  {}", part.key, part.source()));
                Err(ProjectError::SeveralParts { what: what.to_owned(), candidates: candidates.collect() })
            }
            None => {
                let names =
                    catalog.spoken_parts().map(|(_, part)| if what.contains('.') { &part.key } else { part.line_id() });
                Err(ProjectError::NoSuchPart { what: what.to_owned(), near: nearest(what, names).map(str::to_owned) })
            }
        }
    }

    /// Whether `what` is `file:line`, perhaps with a column, and the part's entry covers that line.
    fn stands_at(&self, part: &Part, what: &str) -> bool {
        let (mut path, mut line) = (what, None);
        while let Some((rest, number)) =
            path.rsplit_once(':').and_then(|(rest, digits)| Some((rest, digits.parse::<usize>().ok()?)))
        {
            (path, line) = (rest, Some(number));
        }
        let (Some(line), file) = (line, self.sources.file(part.file)) else { return false };
        let path = path.replace('\\', "/");
        let (given, shown) = (std::path::Path::new(&path), self.sources.display_path(part.file));
        let (files, own) = (&self.settings.files, self.sources.writable_path(part.file));
        let is_that_file = match files.is_file(given) {
            true => own.is_some_and(|own| files.is_same(&own, given)),
            false => std::path::Path::new(&shown).ends_with(given),
        };
        is_that_file && {
            let origin = self.catalog.origin(part);
            let ends = [self.sources.key_place(&origin).span.start, self.sources.place(&origin).span.end];
            let [first, last] = ends.map(|offset| file.line_and_column(offset).0);
            (first..=last).contains(&line)
        }
    }
}

/// Text without its case, punctuation or kind of apostrophe.
fn simplified(text: &str) -> String {
    let letters =
        text.chars().filter(|letter| letter.is_alphanumeric() || letter.is_whitespace()).flat_map(char::to_lowercase);
    letters.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
