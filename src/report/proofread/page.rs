//! The pairs as one page, on which a writer judges them.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::catalog::{BySayable, Sayable};
use crate::config::judgements_text;
use crate::follows::{Judgement, Judgements, Status, stamp, words};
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
    let catalog = &project.catalog;
    let words = BySayable::new(catalog, |line| words(catalog, line));
    let mut packer = Packer { project, words, earlier: IndexSet::new() };
    let replies = report.lines.iter().filter(|reply| !reply.after.is_empty());
    let replies = Vec::from_iter(replies.map(|reply| packer.reply(reply)));
    let earlier = packer.earlier.iter().map(|&cue| json!({ "key": catalog.key(cue), "text": catalog.english(cue) }));
    let data = json!({
        "file": DOWNLOAD,
        "header": Vec::from_iter(judgements_text(&Judgements::default()).lines()),
        "earlier": Value::from_iter(earlier),
        "replies": replies,
    });
    LAYOUT.render("Townstead proofreading", view, &data, &paths_of(project))
}

/// Puts replies into the form that the script's `unpack` takes.
struct Packer<'p> {
    project: &'p Project,
    words: BySayable<u64>,
    /// A pair names its cue by its place here.
    earlier: IndexSet<Sayable>,
}

impl Packer<'_> {
    fn reply(&mut self, reply @ Reply { part, text, place, .. }: &Reply) -> Value {
        let pools = Value::from_iter(reply.pools(&self.project.catalog).map(|cues| self.pool(reply, cues)));
        // What the lines of all its pairs start with. The script adds the cue's key and the stamp.
        let [accept, reject] = [true, false].map(|is_accepted| {
            let (after, stamp, comment) = Default::default();
            Judgement { is_accepted, part: part.clone(), after, stamp, comment }.line()
        });
        json!({ "key": part, "text": text, "place": place, "accept": accept, "reject": reject, "pools": pools })
    }

    fn pool(&mut self, reply: &Reply, cues: &[Cue]) -> Value {
        let Project { catalog, settings, .. } = self.project;
        let pool = cues[0].pool(catalog);
        let [accept, reject] = [true, false].map(|it| Judgement::of_group(catalog, it, reply.id, pool));
        let is_same = |it: &Judgement| !it.is_accepted && it.after == reject.after && it.stamp == reject.stamp;
        let mut accepting = Judgements::default();
        accepting.add(Judgement { stamp: String::new(), ..accept.clone() });
        json!({
            "name": short_id(pool),
            "accept": accept.line(),
            "reject": reject.line(),
            "isRejected": settings.judgements.of_reply(&reply.part).any(is_same),
            "pairs": Vec::from_iter(cues.iter().map(|cue| self.pair(reply, cue, &accepting))).join(","),
        })
    }

    /// A large pack has half a million pairs, so each takes only a few letters. The script cannot work out a status,
    /// so it is also told the one that the pair gets from `accepting` its pool.
    fn pair(&mut self, reply: &Reply, cue: &Cue, accepting: &Judgements) -> String {
        let Project { catalog, sources, .. } = self.project;
        let letter = |status| match status {
            Status::New if cue.reworded => 'w',
            Status::New => 'n',
            Status::Accepted => 'a',
            Status::Rejected => 'r',
        };
        let later =
            if cue.status == Status::New { accepting.status(catalog, sources, reply.id, cue.id) } else { cue.status };
        let (place, stamp) =
            (self.earlier.insert_full(cue.id).0, stamp(self.words[reply.id], Some(self.words[cue.id])));
        format!("{place} {} {stamp} {}{}", cue.heard, letter(cue.status), letter(later))
    }
}
