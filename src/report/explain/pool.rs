//! One pool.

use crate::english::{count, list, number, percent};
use crate::explain::{PoolReport, Shares, SubjectScope};
use crate::format::{id_path, short_id};
use crate::report::terminal::Page;

/// Renders a pool's report, with at most `rows` rows in each list.
pub fn pool(page: &mut Page, report: &PoolReport, rows: usize) {
    page.heading(format!("The pool {}", short_id(&report.pool)), "");
    page.line(format!("  It has {}, with {} dead.", count(report.lines, "line"), number(report.dead)));
    let (said, conversations) = (count(report.said, "time"), count(report.conversations, "conversation"));
    page.line(format!("  Villagers used it {said} in {conversations}."));
    super::fields(page, "Fields that every line in it gets", &report.inherited);
    if report.frames.is_empty() && report.bridges.is_empty() && report.responds_to.is_empty() {
        page.heading("No frame uses this pool,", "so its lines are never said.");
        return page.line("  Move them to a pool that is used. The manual's page Pools lists the mod's pools.");
    }

    page.heading("Where it is used", "");
    for frame in &report.frames {
        let subjects = list(frame.subjects.iter().map(|it| short_id(it)), "or");
        let about = if subjects.is_empty() { subjects } else { format!(", on the subject {subjects},") };
        let (makes, dead) = (short_id(&frame.makes), if frame.is_dead { " This frame is never said." } else { "" });
        page.wrapped("  ", &format!("The move {makes}{about} says {}.{dead}", frame.slots.join(" + ")));
        page.aside(format!("    {}", frame.place));
    }
    report.bridges.iter().for_each(|it| page.line(format!("  In {}, it leads into a new topic.", short_id(it))));
    report.responds_to.iter().for_each(|slot| page.line(format!("  It fills the slot {slot}.")));

    page.heading("What a line can use", "");
    page.line("  {self} and {other} always work.");
    report.subjects.iter().for_each(|it| page.wrapped("  - ", &subject(it)));
    shares(page, "What the state holds when this pool is used", &report.state);
    shares(page, "Fields that many of its lines have", &report.common_fields);
    super::neighbours(page, &report.neighbours, rows);
    page.heading("To add lines", "");
    page.line(format!("  Save this as data/<your namespace>/dialogue_line/{}.json", id_path(&report.pool)));
    report.template.lines().for_each(|line| page.line(line));
}

fn shares(page: &mut Page, title: &str, keys: &Shares) {
    if !keys.is_empty() {
        page.heading(title, "");
    }
    for (key, values) in keys {
        let values = list(values.iter().map(|(value, share)| format!("{value} ({})", percent(*share))), "or");
        page.wrapped("  - ", &format!("\"{key}\" is {values}."));
    }
}

fn subject(SubjectScope { subject, registers, variants, valence, provenance, slots }: &SubjectScope) -> String {
    let mut text = subject
        .as_ref()
        .map_or("The talk may have no subject.".into(), |it| format!("The subject can be {}.", short_id(it)));
    let slots = Vec::from_iter(slots.iter().map(|(slot, who)| match who.is_empty() {
        true => format!("{{{slot}}}"),
        false => format!("{{{slot}}} ({})", list(who, "or")),
    }));
    text.extend((!slots.is_empty()).then(|| format!(" Then you can write {}.", slots.join(", "))));
    let sets = [("variant", variants), ("valence", valence), ("provenance", provenance), ("register", registers)];
    for (field, values) in sets.into_iter().filter(|(_, values)| !values.is_empty()) {
        text += &format!(" The {field} is {}.", Vec::from_iter(values.iter().cloned()).join(" or "));
    }
    text
}
