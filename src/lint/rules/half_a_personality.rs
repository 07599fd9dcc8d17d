use indexmap::IndexMap;

use crate::catalog::TWO_NAMED_PERSONALITIES;
use crate::lint::prelude::*;
use crate::lint::support::personalities::{bare_name, lists};

rule! {
    /// A line lists only one name of a personality that has two. The name depends on the player's version of MCA, so
    /// some players never hear the line. In a list of weights this is only a note, because no line is lost.
    ///
    /// The pairs of names are `crabby` and `grumpy`, `upbeat` and `peppy`, `playful` and `witty`, `introverted` and
    /// `shy`, `extroverted` and `confident`, and `relaxed` and `lazy`.
    ///
    /// ```json data/mypack/dialogue_line/hello.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": { "um": { "text": "Oh! Um, hello.", "personalities": "shy" } }
    /// }
    /// ```
    ///
    /// List both names. `townstead check --fix` does it for you.
    "half-a-personality", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (mut findings, mut in_weights) = (Vec::new(), IndexMap::<_, Vec<_>>::new());
    for name_refs in lists(context) {
        let names: Vec<_> = name_refs.iter().map(bare_name).collect();
        for pair in TWO_NAMED_PERSONALITIES {
            let (index, missing) = match pair.map(|name| names.iter().position(|listed| listed == name)) {
                [Some(index), None] => (index, pair[1]),
                [None, Some(index)] => (index, pair[0]),
                _ => continue,
            };
            match &name_refs[index] {
                weight if weight.is_key => {
                    in_weights.entry(weight.origin.file).or_default().push((weight.clone(), missing))
                }
                listed => findings.push(of_list(context, listed, missing)),
            }
        }
    }
    findings.extend(in_weights.values().map(|halves| of_weights(context, halves)));
    findings
}

fn of_list(context: &Context, name_ref: &NameRef, missing: &str) -> Diagnostic {
    let message = format!(
        "Some players never hear this. Their version of MCA has \"{missing}\" in place of \"{}\".",
        name_ref.text
    );
    let found = name_ref.finding(context, message).help(format!("Add \"{missing}\" to the list."));
    let (span, both) = (found.place.span.clone(), [name_ref.text, missing].map(quoted).join(", "));
    // A lone string stands where its list would, so it has no first item of its own.
    let mut field = name_ref.origin.clone();
    field.pointer.truncate(field.pointer.rfind('/').unwrap_or(0));
    let text = if context.at(&field).span == span { format!("[{both}]") } else { both };
    found.fix(span, text)
}

/// One note for a file.
fn of_weights(context: &Context, halves: &[(NameRef, &str)]) -> Diagnostic {
    let missing = list(distinct(halves.iter().map(|(it, missing)| format!("{missing} (for {})", it.text))), "and");
    let message = format!("Some weights here do nothing with other versions of MCA, which use {missing}.");
    let found = halves[0].0.finding(context, message).help("Give both names the same weight.").severity(Severity::Note);
    halves.iter().fold(found, |found, (name_ref, missing)| {
        let value = context.at(&name_ref.origin);
        let weight = &context.sources.file(value.file).text[value.span.clone()];
        found.fix(value.span.clone(), format!("{weight}, {}: {weight}", quoted(missing)))
    })
}
