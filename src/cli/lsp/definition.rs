//! Going to a name's definition, and listing its references.

use gen_lsp_types::{DefinitionParams, Location, ReferenceParams, TextDocumentPositionParams};

use super::{Checked, RequestError, Snapshot};
use crate::editor::names::{Places, places_of_name};
use crate::source::Place;

pub fn definition(snapshot: &Snapshot, params: DefinitionParams) -> Result<Vec<Location>, RequestError> {
    locations(snapshot, &params.text_document_position_params, |places| places.definitions)
}

pub fn references(snapshot: &Snapshot, params: ReferenceParams) -> Result<Vec<Location>, RequestError> {
    locations(snapshot, &params.text_document_position_params, |Places { mut definitions, uses, .. }| {
        definitions.retain(|_| params.context.include_declaration);
        [definitions, uses].concat()
    })
}

fn locations(
    snapshot: &Snapshot,
    at: &TextDocumentPositionParams,
    choose: impl Fn(Places) -> Vec<Place>,
) -> Result<Vec<Location>, RequestError> {
    let document = snapshot.document(&at.text_document.uri)?;
    let in_check = |checked: &Checked| {
        let file = checked.file(document)?;
        let (then, now) = (checked.text(file), &document.text);
        let cursor = gen_lsp_types::Range { start: at.position, end: at.position };
        let offset = then.offset(then.follow(now)(cursor).start);
        let places = places_of_name(&checked.analysis().project, file, offset);
        // The name may have been typed over since.
        let asked = places.asked.clone()?.span;
        let asked_now = now.span(now.follow(&then)(then.range(asked.clone())));
        if now.contents[asked_now.clone()] != then.contents[asked] || asked_now.end < now.offset(at.position) {
            return None;
        }
        Some(locations_now(snapshot, checked, &choose(places))).filter(|all| !all.is_empty())
    };
    let current = snapshot.current(document)?;
    let found = match in_check(&current) {
        None if current.lacks_a_document() => snapshot.earlier().find_map(in_check),
        found => found,
    };
    Ok(found.unwrap_or_default())
}

/// Where some places of a check are in the texts as they are now.
fn locations_now(snapshot: &Snapshot, checked: &Checked, places: &[Place]) -> Vec<Location> {
    let mut all = Vec::new();
    for in_file in places.chunk_by(|one, other| one.file == other.file) {
        let (Some(uri), then) = (checked.uri(in_file[0].file), checked.text(in_file[0].file)) else { continue };
        let follow = snapshot.documents.get(&uri).map_or(&then, |open| &open.text).follow(&then);
        all.extend(in_file.iter().map(|it| Location { uri: uri.clone(), range: follow(then.range(it.span.clone())) }));
    }
    all
}
