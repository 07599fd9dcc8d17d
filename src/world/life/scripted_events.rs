//! The scenario's events, each morning.

use super::Happening;
use crate::fellowship::{Fellowship, Standing};
use crate::world::Village;
use crate::world::scenario::setup::ScriptedEvent;

impl Village<'_> {
    /// Runs the events that are due, in the order written, so that one can set off a later one on the same day.
    pub(super) fn run_scripted_events(&mut self) {
        for (index, event) in self.setup.society.events.iter().enumerate() {
            let is_due = match (self.event_days[index], event.entry.every) {
                (None, _) => self.day >= event.entry.day.map_or(0, i32::from),
                (Some(last), every) => every.is_some_and(|every| self.day - last >= every.into()),
            };
            if !is_due || !self.fellowship.all_hold(&event.conditions, event.scope(&self.fellowship)) {
                continue;
            }
            self.event_days[index] = Some(self.day);
            let before: Vec<_> = self.player_standings().collect();
            act(event, &mut self.fellowship);
            let changes = self
                .player_standings()
                .zip(before)
                .map(|(now, before)| Standing { fame: now.fame - before.fame, infamy: now.infamy - before.infamy });
            let standing = self.fellowship.groups().zip(changes).filter(|it| it.1 != Standing::default()).collect();
            self.note(Happening::Scripted { event: index, standing });
        }
    }

    fn player_standings(&self) -> impl Iterator<Item = Standing> {
        self.fellowship.groups().map(|group| self.fellowship.standing(group, self.player()))
    }
}

/// The setup has checked every name and value, so none of these steps can be refused.
fn act(event: &ScriptedEvent, fellowship: &mut Fellowship) {
    let (entry, scope) = (&event.entry, event.scope(fellowship));
    let named = |name: &Option<String>| fellowship.person(name.as_deref()?);
    if let (Some(deed), Some(doer), Some(receiver)) = (&event.deed, named(&entry.by), named(&entry.receiver)) {
        let witnesses: Vec<_> = entry.seen_by.iter().filter_map(|name| fellowship.person(name)).collect();
        fellowship.do_deed(deed, doer, receiver, &witnesses);
    }
    for effect in &event.effects {
        _ = fellowship.apply(effect, scope, Some(&event.label));
    }
    let [joined, left] = [&entry.join, &entry.leave].map(|id| scope.person.zip(fellowship.find_group(id.as_deref()?)));
    joined.into_iter().for_each(|(person, group)| fellowship.join(person, group));
    left.into_iter().for_each(|(person, group)| fellowship.leave(person, group));
    _ = event.tune(fellowship);
}
