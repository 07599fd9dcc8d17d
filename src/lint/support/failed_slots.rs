//! Why a frame's line is never finished, in a writer's words.

use crate::catalog::FrameId;
use crate::engine::Reason;
use crate::lint::prelude::*;

/// What stops a frame, and the fix. `None` when its slot's parts are all dead or missing, which is reported there.
pub fn failed_slot(context: &Context, frame: FrameId) -> Option<(String, String)> {
    let (failed_slot, tables) = (context.proof.failed_slot(frame)?, &context.proof.tables);
    let mut parts = tables
        .blocks_of(failed_slot.slot_source)
        .iter()
        .flat_map(|block| &block.parts)
        .map(|&id| (id, &context.catalog.parts[id]));
    let name = failed_slot.slot_source.name(&context.catalog);
    let is_reported = |(id, part): (_, &crate::catalog::Part)| {
        part.is_empty() || context.proof.is_dead(id) && context.sources.is_own(part.file)
    };
    if parts.all(is_reported) || context.may_be_unloaded(&[Family::Line, Family::Pool], &name) {
        return None;
    }
    let name = short_id(&name);
    Some(match failed_slot.reason {
        Some(Reason::Greeting) => (
            format!("{name} holds only greetings, and the line already has one"),
            "remove one of the two slots, or give those lines another \"act\"".to_owned(),
        ),
        Some(Reason::Subject) => (
            format!("{name} has no line for this subject"),
            format!("add lines to {name} with this subject under \"subjects\""),
        ),
        Some(reason) => (
            format!("no line of {name} ever fits there ({})", reason.word()),
            format!("`townstead explain {name}` shows what holds there"),
        ),
        None => (format!("no line of {name} can be said"), format!("add lines to {name}")),
    })
}
