//! Dead parts, grouped by their cause so that one cause gives one finding.

use indexmap::IndexMap;

use super::{Context, Diagnostic};
use crate::catalog::PartId;
use crate::english::count;
use crate::reach::Cause;
use crate::source::Place;

/// The writer's parts that are dead for one reason.
#[derive(Debug, Clone)]
pub struct DeadGroup {
    pub cause: Cause,
    /// Never empty. Those that have the cause themselves come first.
    pub parts: Vec<PartId>,
    /// How many of them are answers and replies that only follow from the others.
    pub followers: usize,
}

impl Context {
    /// The writer's dead parts, by root cause.
    pub fn dead_groups(&self) -> &[DeadGroup] {
        self.groups.get_or_init(|| {
            let is_own = |id: &PartId| self.sources.is_own(self.catalog.parts[*id].file);
            let mut groups = IndexMap::<&Cause, [Vec<PartId>; 2]>::new();
            for (&id, verdict) in self.dead.iter().filter(|(id, _)| is_own(id)) {
                let leader = verdict.follows.filter(is_own).and_then(|leader| self.dead.get(&leader));
                let leader = leader.filter(|leader| leader.follows.is_none());
                groups.entry(&leader.unwrap_or(verdict).cause).or_default()[usize::from(leader.is_some())].push(id);
            }
            for [leaders, _] in groups.values_mut() {
                // The finding stands in the file that has the most of them.
                let mut files: Vec<_> = leaders
                    .chunk_by(|&one, &other| self.catalog.parts[one].file == self.catalog.parts[other].file)
                    .collect();
                files.sort_by_key(|parts| std::cmp::Reverse(parts.len()));
                *leaders = files.concat();
            }
            let groups = groups.into_iter().map(|(cause, parts)| DeadGroup {
                cause: cause.clone(),
                followers: parts[1].len(),
                parts: parts.concat(),
            });
            groups.collect()
        })
    }

    /// The finding for a group of dead parts. `why` must read well after one line and after many.
    pub(super) fn dead_part_finding(&self, group: &DeadGroup, place: Place, why: &str) -> Diagnostic {
        let (all, leaders) = (group.parts.len(), group.parts.len() - group.followers);
        let lines = if all == 1 { "this line".to_owned() } else { format!("these {}", count(all, "line")) };
        let found = Diagnostic::new(place, why).outcome(&format!("No villager will ever say {lines}."));
        let mut diagnostic = found.explains_dead(group.parts.iter().copied());
        let mut by_file = IndexMap::<_, (PartId, usize)>::new();
        for (index, &id) in group.parts.iter().enumerate() {
            by_file.entry((self.catalog.parts[id].file, index >= leaders)).or_insert((id, 0)).1 += 1;
        }
        for ((file, follows), (first, lines)) in by_file {
            if all > 1 || file != diagnostic.place.file {
                let label = count(lines, "line") + if follows { " that can only be said in reply" } else { "" };
                diagnostic = diagnostic.related(self.at_text(&self.catalog.parts[first]), label);
            }
        }
        Diagnostic { is_from_prover: true, ..diagnostic }
    }
}
