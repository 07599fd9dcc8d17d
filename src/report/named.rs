//! A topic, subject, voice, move, question, pair or encounter.

use crate::english::{count, list, number};
use crate::explain::{Group, Links, NamedReport};
use crate::format::short_id;
use crate::report::command::Commands;
use crate::report::dialogue::script;
use crate::report::terminal::Page;

/// Renders the report, with at most `rows` pools and `rows` lines in each. Every turn and frame is shown.
pub fn render(page: &mut Page, report: &NamedReport, commands: &Commands, rows: usize) {
    page.heading(format!("The {} {}", report.kind, short_id(&report.id)), "");
    report.place.iter().for_each(|place| page.aside(format!("  {place}")));
    let all = count(report.conversations, "conversation");
    page.line(format!("  It was heard in {} of {all}.", number(report.heard_in)));
    links(page, &report.links);
    let mut hidden = 0;
    for (index, group) in report.groups.iter().enumerate() {
        let shown = match group.kind {
            "pool" if index >= rows => 0,
            "turn" => group.lines.len(),
            _ => rows.min(group.lines.len()),
        };
        hidden += group.lines.len() - shown;
        if shown > 0 || group.kind != "pool" {
            self::group(page, group, shown);
        }
    }
    page.left_out(hidden, "more line");
    if let Some(example) = &report.example {
        page.heading("An example", "");
        script(page, example, &commands.replay(&example.seed), false);
    }
}

fn group(page: &mut Page, group @ Group { name, lines, .. }: &Group, shown: usize) {
    let title = match group.kind {
        "turn" => format!("The turn \"{name}\""),
        "frame" => format!("The frame {name}"),
        "pool" => format!("{} in the pool {name}", count(lines.len(), "line")),
        field => format!("{} with it in \"{field}\"", count(lines.len(), "line")),
    };
    page.heading(title, if group.dead { "is never said." } else { "" });
    group.place.iter().for_each(|place| page.aside(format!("  {place}")));
    links(page, &group.links);
    for line in &lines[..shown] {
        page.row(if line.dead { "dead".to_owned() } else { number(line.said) }, &line.text, &line.part);
    }
}

fn links(page: &mut Page, links: &Links) {
    for (key, names) in links {
        page.wrapped("  ", &format!("{key}: {}", list(names.iter().map(|name| short_id(name)), "and")));
    }
}
