//! One pool.

use crate::english::percent;
use crate::english::{count, list, number};
use crate::explain::{PoolAccount, Share, SubjectThere};
use crate::format::short_id;
use crate::report::terminal::Page;

/// How many of a key's values are shown.
const VALUES: usize = 6;

/// Renders a pool's account, with at most `rows` rows in each list.
pub fn pool(page: &mut Page, account: &PoolAccount, rows: usize) {
    let heard = format!("said {} in {}", count(account.said, "time"), count(account.conversations, "conversation"));
    page.heading(
        format!("Pool {}", short_id(&account.pool)),
        format!("{}, {} dead; {heard}", count(account.lines, "line"), number(account.dead)),
    );
    super::fields(page, &account.inherited);

    if account.frames.is_empty() && account.bridges.is_empty() && account.takes_up.is_empty() {
        page.heading("No frame draws from it,", "so its lines are never said; the manual's page Pools lists the mod's");
        return;
    }
    page.heading("Where it is used", "");
    for frame in &account.frames {
        let about = if frame.subjects.is_empty() {
            String::new()
        } else {
            format!(" on {}", list(frame.subjects.iter().map(|it| short_id(it)), "or"))
        };
        page.row(
            if frame.is_dead { "dead" } else { "frame" },
            format!("{}{about}: {}", short_id(&frame.makes), frame.slots.join(" + ")),
            &frame.place,
        );
    }
    account
        .bridges
        .iter()
        .for_each(|encounter| page.row("bridge", format!("into a new topic, in {}", short_id(encounter)), ""));
    account.takes_up.iter().for_each(|slot_source| page.row("slot", slot_source, ""));

    page.heading("What a line can use", "{self} and {other} always work");
    account.subjects.iter().for_each(|there| subject(page, there));
    if !account.state.is_empty() {
        page.heading("The state there", "by how often");
        account.state.iter().for_each(|(key, values)| page.line(format!("  {key}: {}", spread(values))));
    }
    if !account.usual.is_empty() || !account.threads.is_empty() {
        page.heading("What its lines have", "by their share of the lines");
        account
            .usual
            .iter()
            .filter(|(field, _)| *field != "thread")
            .for_each(|(field, values)| page.line(format!("  {field}: {}", spread(values))));
        (!account.threads.is_empty()).then(|| page.line(format!("  thread: {}", spread(&account.threads))));
    }
    super::proofreading(page, &account.proofreading, rows);
    page.heading(
        "To add to it,",
        format!("save this as data/<your namespace>/dialogue_line/{}.json", crate::format::id_path(&account.pool)),
    );
    account.template.lines().for_each(|line| page.line(line));
}

fn spread(values: &[Share]) -> String {
    let shown = values.iter().take(VALUES).map(|it| format!("{} {}", it.value, percent(it.share)));
    shown
        .chain((values.len() > VALUES).then(|| format!("and {} more", values.len() - VALUES)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn subject(page: &mut Page, there: &SubjectThere) {
    let slots = there.slots.iter().map(|(slot, who)| {
        if who.is_empty() { format!("{{{slot}}}") } else { format!("{{{slot}}} as {}", list(who, "or")) }
    });
    let sets = [
        ("variant", &there.variants),
        ("valence", &there.valence),
        ("provenance", &there.provenance),
        ("register", &there.registers),
    ];
    let sets = sets.into_iter().filter(|(_, values)| !values.is_empty());
    let sets =
        sets.map(|(field, values)| format!("{field} {}", Vec::from_iter(values.iter().map(String::as_str)).join(", ")));
    page.line(format!(
        "  {}: {}",
        there.subject.as_deref().map_or("with no subject", short_id),
        slots.chain(sets).collect::<Vec<_>>().join("; ")
    ));
}
