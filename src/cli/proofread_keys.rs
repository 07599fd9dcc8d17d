//! What `proofread` asks in a terminal: the pairs of `--ask`, and whether to `--apply`.

use std::io::IsTerminal;

use console::{Key, Term};

use super::judgements::store;
use super::{CliError, output};
use crate::follows::{Judgement, Status};
use crate::project::Project;
use crate::proofread::Report;
use crate::report::command::Commands;
use crate::report::proofread as render;

pub(super) fn terminal() -> Result<Term, CliError> {
    let message = "--ask needs a terminal to read keys from. Use --accept and --reject instead, or --html.";
    Some(Term::stdout()).filter(Term::is_term).ok_or_else(|| CliError::Unavailable(message.to_owned()))
}

/// A script cannot answer, so it agrees.
pub(super) fn agrees(question: &str) -> Result<bool, CliError> {
    if !std::io::stdin().is_terminal() || !std::io::stdout().is_terminal() {
        return Ok(true);
    }
    output::print(format!("{question} Type y or n, and press Enter: "))?;
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer).map_err(CliError::Print)?;
    Ok(answer.trim().starts_with(['y', 'Y']))
}

/// Each answer is saved at once, so the writer can stop at any time.
pub(super) fn ask(terminal: &Term, project: &Project, mut report: Report, commands: &Commands) -> Result<(), CliError> {
    let (catalog, path) = (&project.catalog, project.settings.judgements_path());
    let pairs = report.lines.iter().flat_map(|reply| reply.after.iter().map(move |cue| (reply, cue)));
    let pairs: Vec<_> = pairs.filter(|(_, cue)| cue.status == Status::New).collect();
    let (mut at, mut earlier, mut judged) = (0, Vec::new(), (*project.settings.judgements).clone());
    while let Some(&(reply, cue)) = pairs.get(at) {
        let pool = cue.pool(catalog);
        let of_line = pairs[at..].iter().take_while(|it| it.0.id == reply.id).count();
        let of_pool: Vec<_> =
            pairs[at..at + of_line].iter().map(|it| it.1).take_while(|it| it.pool(catalog) == pool).collect();
        terminal.clear_screen().map_err(CliError::Print)?;
        output::print(render::question(catalog, reply, &of_pool, pairs.len() - at))?;
        let pair = |is_accepted, cue| Judgement::of_pair(catalog, is_accepted, reply.id, cue);
        let (new, passed) = match terminal.read_key_raw().map_err(CliError::Print)? {
            Key::Char('y') => (vec![pair(true, cue.id)], 1),
            Key::Char('n') => (vec![pair(false, cue.id)], 1),
            Key::Char('a') => (reply.accepting(project, of_pool.iter().copied()), of_pool.len()),
            Key::Char('e') => (reply.accepting(project, pairs[at..at + of_line].iter().map(|it| it.1)), of_line),
            Key::Char('r') => {
                // The pool's rejection leaves what was accepted from it.
                let accepted = reply.after.iter().filter(|it| it.pool(catalog) == pool);
                let accepted =
                    accepted.filter(|it| judged.status(catalog, &project.sources, reply.id, it.id) == Status::Accepted);
                let against = Judgement::of_group(catalog, false, reply.id, pool);
                ([against].into_iter().chain(accepted.map(|it| pair(true, it.id))).collect(), of_pool.len())
            }
            Key::Char('s') => (Vec::new(), of_line),
            Key::Char('u') => {
                if let Some((place, before)) = earlier.pop() {
                    at = place;
                    judged = store(path.clone(), |judgements| judgements.replace_reply(&pairs[at].0.part, before))?;
                }
                continue;
            }
            Key::Char('q') | Key::Escape | Key::CtrlC | Key::Unknown => break,
            _ => continue,
        };
        earlier.push((at, Vec::from_iter(judged.of_reply(&reply.part).cloned())));
        if !new.is_empty() {
            judged = store(path.clone(), |judgements| new.into_iter().for_each(|it| judgements.set(catalog, it)))?;
        }
        at += passed;
    }
    report.judge(project, &judged);
    output::print(format!("\n{}", render::summary(catalog, &report, commands)))
}
