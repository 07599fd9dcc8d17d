//! How often each line is heard, in a few words.

use rustc_hash::FxHashMap;

use crate::cancel::Cancelled;
use crate::catalog::Sayable;
use crate::english::{count, number};
use crate::project::Analysis;
use crate::report::explain::{dead_sentences, times_said};
use crate::run::Run;
use crate::simulate::Tally;

/// A count below this is too much a matter of chance for a second digit.
const ENOUGH_FOR_TWO_DIGITS: u64 = 100;
const ESTIMATE: &str = "The villages are our model, not the game's, so this is an estimate.";

/// The times that each line was said. They are kept by key, so they outlast an edit.
#[derive(Debug, Default)]
pub struct Frequencies {
    conversations: u64,
    said: FxHashMap<String, u64>,
}

#[derive(Debug)]
pub struct Hint {
    pub label: String,
    /// In whole sentences.
    pub detail: String,
}

impl Frequencies {
    pub fn new(analysis: &Analysis, run: &Run) -> Result<Self, Cancelled> {
        let (catalog, own) = (&analysis.project.catalog, analysis.project.own_sayables());
        let tally = run.collect(|| Tally::new(run.tables, &own, 0), |_| ())?;
        let alive = catalog.sayables().filter(|&line| !analysis.proof.is_dead(line));
        let said = alive.map(|line| (catalog.key(line).to_owned(), tally.said[line].said)).collect();
        Ok(Self { conversations: run.conversations, said })
    }

    /// Takes over the counts of lines that this run did not have.
    pub fn keep_missing(&mut self, earlier: &Self) {
        for (key, &said) in &earlier.said {
            self.said.entry(key.clone()).or_insert(said);
        }
    }

    /// Nothing for a line that can be said but has not been counted yet.
    pub fn hint(&self, analysis: &Analysis, line: Sayable) -> Option<Hint> {
        let project = &analysis.project;
        if analysis.context.is_dead(line) {
            let detail = analysis.why_dead(line).iter().flat_map(dead_sentences).collect::<Vec<_>>().join(" ");
            return Some(Hint { label: "never said".to_owned(), detail });
        } else if analysis.proof.is_dead(line) {
            let detail =
                "Only players with some sets of mods can hear it. To count it, list their mods in townstead.toml.";
            return Some(Hint { label: "depends on other mods".to_owned(), detail: detail.to_owned() });
        }
        let &said = self.said.get(project.catalog.key(line))?;
        let scenario = project.settings.scenario.as_ref().map_or("", |_| " They follow your scenario.");
        let base = super::preview::base_note(project);
        let detail = format!("{}{scenario} {ESTIMATE} {base}", times_said(said, self.conversations));
        Some(Hint { label: label(said, self.conversations), detail })
    }
}

fn label(said: u64, conversations: u64) -> String {
    if said == 0 {
        return format!("not heard in {}", count(conversations, "conversation"));
    }
    let divided = |whole: u64, by: u64| (whole + by / 2) / by;
    let digits = if said < ENOUGH_FOR_TWO_DIGITS { 1 } else { 2 };
    let unit = 10_u64.pow(((conversations / said).max(1).ilog10() + 1).saturating_sub(digits));
    match (divided(conversations, said * unit) * unit, divided(said, conversations)) {
        (apart @ 2.., _) => format!("once in about {} conversations", number(apart)),
        (_, times @ 2..) => format!("about {} times a conversation", number(times)),
        _ => "about once a conversation".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_label_has_only_the_digits_that_its_count_supports() {
        for (said, label) in [
            (0, "not heard in 100,000 conversations"),
            (3, "once in about 30,000 conversations"),
            (130, "once in about 770 conversations"),
            (3_830, "once in about 26 conversations"),
            (60_000, "once in about 2 conversations"),
            (90_000, "about once a conversation"),
            (260_000, "about 3 times a conversation"),
        ] {
            assert_eq!(super::label(said, 100_000), label);
        }
    }
}
