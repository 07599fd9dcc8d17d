//! The pairs as one page, on which a writer judges them.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::catalog::Catalog;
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
    });
    let mut strings = Strings::default();
    let replies = report.lines.iter().filter(|reply| !reply.after.is_empty());
    let replies = Vec::from_iter(replies.map(|reply| strings.reply(project, reply)));
    let data = json!({
        "file": DOWNLOAD,
        "header": Vec::from_iter(judgements_text(&Judgements::default()).lines()),
        "strings": Vec::from_iter(strings.0),
        "replies": replies,
    });
    LAYOUT.render("Townstead proofreading", &view, &data, &paths_of(project))
}

/// Keys and texts recur in thousands of pairs, so the page has each once and refers to it by its place.
#[derive(Default)]
struct Strings(IndexSet<String>);

impl Strings {
    fn place(&mut self, text: &str) -> usize {
        self.0.get_index_of(text).unwrap_or_else(|| self.0.insert_full(text.to_owned()).0)
    }

    /// The words of a judgement's line, for the script to join.
    fn line(&mut self, judgement: Judgement) -> Vec<usize> {
        judgement.line().split(' ').map(|word| self.place(word)).collect()
    }

    /// A `Reply` in the script.
    fn reply(&mut self, project: &Project, reply: &Reply) -> Value {
        let (catalog, judgements) = (&project.catalog, &project.settings.judgements);
        let pools = Vec::from_iter(reply.pools().map(|cues| {
            let against = Judgement::of_group(catalog, false, reply.id, &cues[0].pool);
            let is_same = |it: &Judgement| !it.is_accepted && it.after == against.after && it.stamp == against.stamp;
            json!({
                "isRejected": judgements.of_reply(&reply.part).any(is_same),
                "name": short_id(&cues[0].pool),
                "reject": self.line(against),
                "cues": Vec::from_iter(cues.iter().map(|cue| self.cue(catalog, reply, cue))),
            })
        }));
        json!({ "key": reply.part, "text": reply.text, "place": reply.place, "pools": pools })
    }

    /// A `Cue` in the script.
    fn cue(&mut self, catalog: &Catalog, reply: &Reply, cue: &Cue) -> Value {
        let [accept, reject] = [true, false].map(|it| self.line(Judgement::of_pair(catalog, it, reply.id, cue.id)));
        let with_rest = (cue.status == Status::New).then(|| reply.accepting(catalog, [cue]).pop()).flatten();
        json!({
            "text": self.place(&cue.text),
            "heard": cue.heard,
            "status": cue.status,
            "reworded": cue.reworded,
            "accept": accept,
            "reject": reject,
            "withRest": with_rest.map(|it| self.line(it)),
        })
    }
}
