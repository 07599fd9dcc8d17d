//! The pairs as one page, on which a writer judges them.

use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::catalog::Sayable;
use crate::config::judgements_text;
use crate::follows::{Judgement, Judgements, Status};
use crate::format::short_id;
use crate::project::Project;
use crate::proofread::{Cue, Reply, Report};
use crate::report::command::Commands;
use crate::report::html::{Layout, PageError, paths_of};

const DOWNLOAD: &str = "townstead-judgements.txt";

const LAYOUT: Layout =
    Layout { body: include_str!("page.html"), style: include_str!("page.css"), script: include_str!("page.js") };

/// The whole page.
pub fn page(project: &Project, report: &Report, commands: &Commands) -> Result<String, PageError> {
    let shortened = commands.without_absolute_paths();
    let view = json!({
        "conversations": report.conversations,
        "command": shortened.proofread(&["--import", DOWNLOAD]),
        "has_shortened_paths": shortened.0 != commands.0,
        "is_hosted": false,
    });
    render(project, report, &view)
}

/// The same for a frame of the page that packs are dropped on, which takes the judgements in by itself.
pub fn hosted_page(project: &Project, report: &Report) -> Result<String, PageError> {
    render(project, report, &json!({ "conversations": report.conversations, "is_hosted": true }))
}

fn render(project: &Project, report: &Report, view: &Value) -> Result<String, PageError> {
    let mut earlier = EarlierLines::default();
    let replies = report.lines.iter().filter(|reply| !reply.after.is_empty());
    let replies = Vec::from_iter(replies.map(|reply| describe(project, reply, &mut earlier)));
    let data = json!({
        "file": DOWNLOAD,
        "header": Vec::from_iter(judgements_text(&Judgements::default()).lines()),
        "earlier": Value::from_iter(earlier.into_values()),
        "replies": replies,
    });
    LAYOUT.render("Townstead proofreading", view, &data, &paths_of(project))
}

/// Each cue's key and text, once for all of its pairs.
type EarlierLines = IndexMap<Sayable, Value>;

/// A reply as the script's `unpack` takes it.
fn describe(project: &Project, reply: &Reply, earlier: &mut EarlierLines) -> Value {
    let pools = Value::from_iter(reply.pools().map(|cues| {
        let [accept, reject] =
            [true, false].map(|it| Judgement::of_group(&project.catalog, it, reply.id, &cues[0].pool));
        let is_same = |it: &Judgement| !it.is_accepted && it.after == reject.after && it.stamp == reject.stamp;
        json!({
            "name": short_id(&cues[0].pool),
            "accept": accept.line(),
            "reject": reject.line(),
            "isRejected": project.settings.judgements.of_reply(&reply.part).any(is_same),
            "pairs": Vec::from_iter(cues.iter().map(|cue| pair(cue, earlier))).join(","),
        })
    }));
    // What the lines of all its pairs start with. The script adds the cue's key and the stamp.
    let [accept, reject] = [true, false].map(|is_accepted| {
        let (part, (after, stamp, comment)) = (reply.part.clone(), Default::default());
        Judgement { is_accepted, part, after, stamp, comment }.line()
    });
    let Reply { part, text, place, .. } = reply;
    json!({ "key": part, "text": text, "place": place, "accept": accept, "reject": reject, "pools": pools })
}

/// A large pack has half a million pairs, so each takes only a few letters.
fn pair(cue: &Cue, earlier: &mut EarlierLines) -> String {
    let entry = earlier.entry(cue.id);
    let place = entry.index();
    entry.or_insert_with(|| json!({ "key": cue.part, "text": cue.text, "isOfBase": cue.is_of_base }));
    let state = match cue.status {
        Status::New if cue.reworded => "w",
        Status::New => "n",
        Status::Accepted => "a",
        Status::Rejected => "r",
    };
    format!("{place} {} {} {state}", cue.heard, cue.stamp)
}
