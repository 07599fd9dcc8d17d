use crate::catalog::{MoveId, PoolId};
use crate::format::{DEFAULT_NAMESPACE, MINECRAFT, qualify};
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

/// A place that names a move.
struct Call<'c> {
    name_ref: NameRef<'c>,
    /// What a bare id takes there.
    namespace: &'static str,
    /// The pools that go unused if it fails, besides those of the move that was meant.
    behind: Vec<PoolId>,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, defined) = (&context.catalog, &context.catalog.documents.moves);
    let findings = calls(context).into_iter().filter_map(|Call { name_ref, namespace, behind }| {
        let id = qualify(name_ref.text, namespace);
        let is_defined = catalog.moves.find(&id).is_some_and(|it| catalog.moves[it].origin.is_some());
        if is_defined || context.may_be_unloaded(&[Family::Move], &id) {
            return None;
        }
        let is_bare = namespace == MINECRAFT && id != name_ref.text;
        let why = if is_bare { " In a topic, every move needs its namespace." } else { "" };
        let known = || defined.iter().map(|it| it.id.as_str());
        let meant = nearest(&id, known()).and_then(|meant| catalog.moves.find(meant));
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

fn calls<'c>(context: &'c Context) -> Vec<Call<'c>> {
    let (catalog, documents, mut calls) = (&context.catalog, &context.catalog.documents, Vec::new());
    let plain =
        |origin, text| Call { name_ref: NameRef::new(origin, text), namespace: DEFAULT_NAMESPACE, behind: Vec::new() };
    for (frame, written) in catalog.frames.iter().zip(documents.frames.iter().flat_map(|file| &file.value.frames)) {
        calls.push(Call { behind: frame.pools().collect(), ..plain(frame.origin.key("move"), &written.r#move) });
    }
    for file in &documents.moves {
        calls.extend(file.value.follow_up.as_deref().map(|next| plain(file.origin.key("follow_up"), next)));
    }
    for file in &documents.encounters {
        let it = &file.value;
        for (field, sequences) in
            [("opening", &it.opening), ("opening_again", &it.opening_again), ("closing", &it.closing)]
        {
            for (index, entry) in sequences.iter().enumerate() {
                let origin = file.origin.key(field).item(index).key("sequence");
                calls.extend(entry.sequence.iter().enumerate().map(|(step, id)| plain(origin.item(step), id)));
            }
        }
        calls.extend(it.pause.remark_move.as_deref().map(|id| plain(file.origin.key("pause").key("remark_move"), id)));
    }
    for (topic, file) in catalog.topics.iter().zip(&documents.topics) {
        let moves = || topic.turns.iter().map(|turn| turn.makes).chain(topic.expansions.iter().copied());
        if moves().all(|id| catalog.moves[id].origin.is_some()) {
            continue;
        }
        let turns = file.value.turns.values().enumerate();
        let turns = turns.map(|(index, turn)| NameRef::new(topic.turn_origin(index).key("move"), &turn.r#move));
        let expansions = file.value.expansions.iter();
        let expansions =
            expansions.flat_map(|it| NameRef::items(&topic.origin.key("expansions").key("moves"), &it.moves));
        let behind = pools_of(context, moves());
        let call = |name_ref| Call { name_ref, namespace: MINECRAFT, behind: behind.clone() };
        calls.extend(turns.chain(expansions).map(call));
    }
    calls.retain(|call| context.is_own(&call.name_ref.origin));
    calls
}
