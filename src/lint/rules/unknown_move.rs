use crate::catalog::{MoveId, PoolId};
use crate::format::{MINECRAFT, qualify};
use crate::lint::prelude::*;
use crate::lint::support::namespaces::map_key_hint;

rule! {
    /// A frame, an encounter, a topic or a `follow_up` names a move that no file defines. In a topic, a name without a
    /// namespace means `minecraft:`, so always write the full id there. In other files it means `townstead:`, so your
    /// own moves need their namespace.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["townstead:weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "open_subject" } }
    /// }
    /// ```
    ///
    /// Write the full id (here `townstead:open_subject`), or define the move under `conversation_move/`.
    "unknown-move", Error, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, defined) = (&context.catalog, &context.catalog.documents.moves);
    let findings = own_names(context, NameKind::Move).filter_map(|name_ref| {
        let namespace = name_ref.owner.namespace();
        let id = qualify(name_ref.text, namespace);
        let is_defined = catalog.moves.find(&id).is_some_and(|it| catalog.moves[it].origin.is_some());
        if is_defined || context.may_be_unloaded(&[Family::Move], &id) {
            return None;
        }
        let is_bare = namespace == MINECRAFT && id != name_ref.text;
        let why = if is_bare { " In a topic, every move needs its namespace." } else { "" };
        let known = || defined.iter().map(|it| it.id.as_str());
        let meant = nearest(&id, known()).and_then(|meant| catalog.moves.find(meant));
        let behind = match name_ref.owner {
            Owner::Frame(frame) => catalog.frames[frame].pools().collect(),
            Owner::Topic(id) | Owner::Turn(id, _) => {
                let topic = &catalog.topics[id];
                pools_of(context, topic.turns.iter().map(|turn| turn.makes).chain(topic.expansions.iter().copied()))
            }
            _ => Vec::new(),
        };
        let dead = unreached(context, [behind, pools_of(context, meant)].concat());
        let found = name_ref.finding(context, format!("There is no move called {id}.{why}")).explains_dead(dead);
        let found = found.outcome("The game cannot use this name.");
        let found = name_ref.suggest(found, known(), |_| "Define it in a file under conversation_move/.".to_owned());
        Some(found.maybe_help(map_key_hint(defined, &id)))
    });
    findings.collect()
}

fn pools_of(context: &Context, moves: impl IntoIterator<Item = MoveId>) -> Vec<PoolId> {
    let frames = moves.into_iter().flat_map(|id| &context.catalog.moves[id].frames);
    frames.flat_map(|&frame| context.catalog.frames[frame].pools()).collect()
}
