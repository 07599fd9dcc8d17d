//! What a slot had to offer, and what a new line would need in order to fit there.

use crate::catalog::{Children, FrameId, Relation, StanceRule, SubjectId, Sym, word};
use crate::engine::{Block, Check, LineCheck, Mask, SlotSource, SlotView, SubjectCheck};

/// One slot as it was about to be filled. A name that does not apply is [`Sym::NONE`].
#[derive(Debug, Clone, Copy)]
pub(super) struct SlotNeeds {
    pub frame: FrameId,
    pub slot_source: SlotSource,
    /// The eligible parts that have text.
    pub plain: u32,
    pub marked: u32,
    pub subject: Option<SubjectId>,
    pub variant: Sym,
    /// The stance that the slot calls for.
    pub stance: Sym,
    /// The pair that it should reply to.
    pub responds: Sym,
    /// If nothing was eligible, who stands in the person slot that its parts are about.
    pub persp: Option<(Sym, Relation)>,
    /// A marked part was due, and this speaker may say one.
    pub wants_marked: bool,
    /// A marked part would have to be `simple`.
    pub needs_simple: bool,
    /// A part on the current thread would not make the speaker contradict themselves.
    pub may_continue: bool,
    /// Nothing was eligible, and no new line would be.
    pub is_closed: bool,
}

impl SlotNeeds {
    pub fn of(slot: &SlotView) -> Self {
        let (situation, catalog) = (slot.situation, &slot.tables.catalog);
        let passes = |check| situation.passes(&Check::Line(check));
        let count = |kind: fn(&Block) -> Mask| {
            slot.blocks().map(|(block, parts)| (parts & kind(block) & !block.empty).count_ones()).sum::<u32>()
        };
        let (plain, marked) = (count(|block| !block.marked), count(|block| block.marked));
        let mut stances =
            [word::FOR, word::AGAINST, word::NEITHER].into_iter().filter(|&it| passes(LineCheck::Stance(it)));
        let (first, second) = (stances.next(), stances.next());
        let stance = first.filter(|_| second.is_none()).unwrap_or(Sym::NONE);
        let has_replies = slot.blocks().any(|(block, _)| block.replies() != 0);
        let children =
            (situation.speaker.stage == word::CHILD).then(|| catalog.voices[situation.speaker.voice].children);
        let nothing_to_oppose = situation.at.rule == StanceRule::Oppose && first.is_none();
        Self {
            frame: slot.frame,
            slot_source: slot.slot_source,
            plain,
            marked,
            subject: situation.view.shape.map(|shape| shape.subject),
            variant: situation.state.get(word::VARIANT),
            stance,
            responds: if has_replies { situation.state.get(word::EXPECTS) } else { Sym::NONE },
            persp: (plain + marked == 0).then(|| perspective(slot)).flatten(),
            wants_marked: slot.wants_marked && children != Some(Children::None),
            needs_simple: children == Some(Children::Simple),
            may_continue: passes(LineCheck::Consistent { thread: situation.state.get(word::THREAD), stance }),
            is_closed: plain + marked == 0 && (nothing_to_oppose || is_closed_by_pool_file(slot)),
        }
    }
}

fn perspective(slot: &SlotView) -> Option<(Sym, Relation)> {
    let checks = slot.blocks().flat_map(|(block, _)| &block.checks);
    let people = checks.filter_map(|(check, _)| {
        if let Check::Subject(SubjectCheck::Perspective(person, _)) = check { Some(*person) } else { None }
    });
    let mut views =
        people.flat_map(|person| [Relation::Me, Relation::You, Relation::They].map(|relation| (person, relation)));
    views
        .find(|&(person, relation)| slot.situation.passes(&Check::Subject(SubjectCheck::Perspective(person, relation))))
}

/// Whether a condition fails that the pool's own file lays on all its lines, new ones too.
fn is_closed_by_pool_file(slot: &SlotView) -> bool {
    let (catalog, SlotSource::Pool(pool)) = (&slot.tables.catalog, slot.slot_source) else { return false };
    let Some((document, (block, _))) = catalog.pools[pool].document.zip(slot.blocks().next()) else { return false };
    let (fields, spoken) = (&catalog.documents.pools[document].value.fields, block.all & !block.empty);
    let mut on_all = block.checks.iter().filter(|(_, having)| having & spoken == spoken);
    on_all.any(|(check, _)| check.reason().can_come_from(fields) && !slot.situation.passes(check))
}
