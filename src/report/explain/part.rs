//! One part.

use crate::english::percent;
use crate::english::{count, number};
use crate::explain::{PartAccount, Reach};
use crate::format::short_id;
use crate::report::dialogue::script;
use crate::report::terminal::{BAD, GOOD, Page, styled};
use crate::simulate::share;

/// Renders a part's account, with at most `rows` rows in each list.
pub fn part(page: &mut Page, account: &PartAccount, rows: usize) {
    page.heading(&account.part, "");
    page.line(format!("  \"{}\"", account.text));
    page.aside(format!(
        "  {}, in the pool {} and the voice {}",
        account.place,
        short_id(&account.pool),
        short_id(&account.voice)
    ));
    page.raw("");
    match &account.dead {
        Some(death) => {
            page.raw(styled(BAD, format!("It can never be said: {}.", death.detail)));
            death.help.iter().flat_map(|help| help.lines()).for_each(|line| page.line(format!("  {line}")));
        }
        None if account.status == Reach::Reachable => page.raw(styled(GOOD, "It can be said.")),
        None => page.line("Unresolved: it is not proved dead, but no conversation that says it was found."),
    }
    if !account.fields.is_empty() {
        page.heading("Fields", "and where each comes from");
        super::fields(page, &account.fields);
    }
    frequency(page, account, rows);
    super::proofreading(page, &account.proofreading, rows);
    if let Some(witness) = &account.witness {
        script(page, &witness.dialogue, false);
        page.heading(
            "To hear that again,",
            format!(
                "save this as witness.toml and run `townstead sample --scenario witness.toml --replay {}`",
                witness.seed
            ),
        );
        witness.scenario.lines().filter(|line| !line.is_empty()).for_each(|line| page.aside(format!("  {line}")));
    }
}

fn frequency(page: &mut Page, account: &PartAccount, rows: usize) {
    let seen = &account.frequency;
    page.heading(
        format!("Said {}", count(seen.said, "time")),
        format!("in {}", count(seen.conversations, "conversation")),
    );
    if seen.looked_at == 0 {
        return page.line("  No line ever looked for it.");
    }
    page.row(number(seen.looked_at), "times a line looked at it, and of those:", "");
    for stopper in &account.stopped_by {
        page.row(percent(share(stopper.count, seen.looked_at)), format!("stopped by its {} check", stopper.reason), "");
    }
    page.row(
        percent(share(seen.eligible, seen.looked_at)),
        format!("eligible, and then said {} of the time", percent(share(seen.said, seen.eligible))),
        "",
    );
    if seen.eligible > 0 {
        let against = format!("against {:.1} rivals that score {:.2} on average", seen.rivals, seen.rival_score);
        page.heading(format!("Weight {}, score {},", seen.weight, seen.score), against);
        account
            .rivals
            .iter()
            .take(rows)
            .for_each(|it| page.row(percent(share(it.count, seen.eligible)), &it.text, &it.part));
    }
}
