//! The name that a cursor stands on.

use std::ops::Range;

use super::mentions::{Mention, mentions, tokens};
use super::{Kind, Name, RenameError, find, named_files};
use crate::project::Project;
use crate::source::{FileId, SourceFile, Sources};

/// A name that can be renamed, where the cursor is.
#[derive(Debug)]
pub struct NameAt {
    pub name: Name,
    pub span: Range<usize>,
    pub spelling: String,
}

/// Nothing if the file is not JSON.
pub fn mentions_in(file: &SourceFile) -> Option<Vec<Mention>> {
    Some(mentions(&file.path, &tokens(file)?))
}

/// The name at a byte, and the bytes that stand for it. A file's own id is written nowhere, so its opening brace and
/// its `schema` stand for that.
pub fn mention_at(file: &SourceFile, offset: usize) -> Option<(Mention, Range<usize>)> {
    let tokens = tokens(file)?;
    let token = tokens.iter().find(|it| it.span.start <= offset && offset <= it.span.end);
    let is_schema = |it: &&super::mentions::Token| it.path == ["schema"] || it.path.is_empty() && it.text == "schema";
    let brace = file.text[..tokens.first().map_or(file.text.len(), |it| it.span.start)].rfind('{');
    let brace = brace.filter(|&at| at == offset || at + 1 == offset).map(|at| at..at + 1);
    let mut all = mentions(&file.path, &tokens).into_iter().rev();
    all.find_map(|mention| {
        let span = match &mention.written {
            Some(written) => token.map(|it| it.span.clone()).filter(|span| *span == written.token.span),
            None => token.filter(is_schema).map(|it| it.span.clone()).or(brace.clone()),
        };
        Some((mention, span?))
    })
}

impl Project {
    /// The name at a byte of a file, or why it cannot be renamed whatever the new name.
    pub fn name_at(&self, sources: &Sources, id: FileId, offset: usize) -> Result<NameAt, RenameError> {
        let file = sources.file(id);
        let Some((Mention { name, written, .. }, span)) = mention_at(file, offset) else {
            return Err(
                tokens(file).map_or_else(|| RenameError::Illegible(sources.display_path(id)), |_| RenameError::NoName)
            );
        };
        let files = named_files(self)?;
        let found = find(&files, &name.id, Some(name.kind)).or_else(|error| match (&error, name.kind) {
            (RenameError::Unknown { .. }, Kind::Key) => or_as(Kind::Line, &files, &name, error),
            (RenameError::Unknown { .. }, Kind::Subject) => or_as(Kind::Topic, &files, &name, error),
            _ => Err(error),
        })?;
        // Only a writer who types a name can mean one that merely ends so.
        if found.id != name.id {
            return Err(RenameError::Unknown { typed: name.id, hint: None });
        } else if found.is_the_games(&self.catalog) {
            return Err(RenameError::TheMods(found));
        }
        let Some(written) = written else { return Ok(NameAt { spelling: found.id.clone(), name: found, span }) };
        let (text, within) = (&written.token.text, written.within);
        // With escapes, the token's bytes are not the file's.
        let start = file.text[span.clone()].find(text).map(|at| span.start + at);
        let span = start.map_or(span, |start| start + within.start..start + within.end);
        Ok(NameAt { name: found, span, spelling: text[within].to_owned() })
    }
}

/// A translation's key may be a line's, and an entry of `associated` may be a topic.
fn or_as(kind: Kind, files: &[super::NamedFile], name: &Name, unknown: RenameError) -> Result<Name, RenameError> {
    find(files, &name.id, Some(kind))
        .map_err(|error| if matches!(error, RenameError::TheMods(_)) { error } else { unknown })
}
