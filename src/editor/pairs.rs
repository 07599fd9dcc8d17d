//! The pairs that one line is in, for proofreading.

use super::lines::Quoted;
use crate::cancel::Cancelled;
use crate::catalog::Sayable;
use crate::english::{count, number};
use crate::follows::Status;
use crate::format::short_id;
use crate::project::Analysis;
use crate::proofread::Report;
use crate::report::explain::dead_sentences;
use crate::run::Run;

#[derive(Debug)]
pub struct Pairs {
    pub notes: Vec<String>,
    /// What the line follows, and then the writer's lines that follow it.
    pub pairs: Vec<Pair>,
}

#[derive(Debug)]
pub struct Pair {
    /// The heading under which it stands.
    pub group: String,
    pub cue: Quoted,
    pub reply: Quoted,
    pub heard: String,
    pub status: Status,
}

impl Pairs {
    pub fn new(analysis: &Analysis, run: &Run, line: Sayable) -> Result<Self, Cancelled> {
        if let Some(dead) = analysis.why_dead(line) {
            return Ok(Self { notes: dead_sentences(&dead), pairs: Vec::new() });
        }
        let (project, mut report) = (&analysis.project, Report::around(analysis, run, line)?);
        report.lines.sort_by_key(|reply| Sayable::from(reply.id) != line);
        let mut pairs = Vec::new();
        for (reply, cue) in report.lines.iter().flat_map(|reply| reply.after.iter().map(move |cue| (reply, cue))) {
            let group = match (Sayable::from(reply.id) == line, cue.id) {
                (true, Sayable::Part(_)) => {
                    format!("After a line of the pool {}", short_id(cue.pool(&project.catalog)))
                }
                (true, Sayable::SetPiece(_)) => {
                    format!("After a line of the topic {}", short_id(cue.pool(&project.catalog)))
                }
                (false, _) => "Your lines that follow it".to_owned(),
            };
            let heard = if cue.heard == 0 { "not heard".into() } else { format!("heard {}", count(cue.heard, "time")) };
            let heard = if cue.reworded { format!("{heard}, reworded since you judged it") } else { heard };
            let [cue_line, reply] = [cue.id, reply.id.into()].map(|it| Quoted::new(project, it));
            pairs.push(Pair { group, cue: cue_line, reply, heard, status: cue.status });
        }
        let conversations = count(run.conversations, "conversation");
        let mut notes = vec![match pairs.len() {
            0 => format!("No pair with this line came up in {conversations}."),
            all => format!("This line is in {}. We listened to {conversations}.", count(all, "pair")),
        }];
        if report.pairs.rejected_and_heard > 0 {
            let heard = number(report.pairs.rejected_and_heard);
            notes.push(format!("Players can still hear {heard} that you rejected. Run townstead proofread --apply."));
        }
        if line.set_piece().is_some() {
            notes.push("For a line of a set piece, you can only judge the parts that follow it.".to_owned());
        }
        Ok(Self { notes, pairs })
    }
}
