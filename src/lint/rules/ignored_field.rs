use crate::catalog::{Act, Part, VoiceId};
use crate::format::Flag;
use crate::format::family::PartFields;
use crate::lint::prelude::*;

rule! {
    /// A field of a line that does nothing where it stands: `about` without `asks`, `opens` beside `asks`, `marked` in
    /// the common voice, `introduces` without `persp`, `variant` beside `variants`, a `sets` of something that the game
    /// works out itself, or a yes-or-no field with a word other than `true` or `false`. A field of a group is reported
    /// only if it does nothing for every line in it. `form` on a line that is no statement, and `"act": "ask"`
    /// without `asks`, are notes.
    ///
    /// ```json data/mypack/dialogue_line/mob.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "mob_react",
    ///   "lines": { "brave": { "text": "How brave.", "about": "who" } }
    /// }
    /// ```
    ///
    /// Add what the field needs, or remove it.
    "ignored-field", Warning, check
}

/// A field that works only on some parts.
struct Dependent {
    field: &'static str,
    is_written: fn(&PartFields) -> bool,
    works_on: fn(&Part) -> bool,
    because: &'static str,
    help: &'static str,
    severity: Severity,
}

const ON: Option<Flag> = Some(Flag(true));

const DEPENDENTS: [Dependent; 6] = [
    Dependent {
        field: "about",
        is_written: |fields| fields.about.is_some(),
        works_on: |part| part.traits.asks.is_some(),
        because: "without \"asks\"",
        help: "add \"asks\" with the kind of question, or remove \"about\"",
        severity: Severity::Warning,
    },
    Dependent {
        field: "act",
        is_written: |fields| fields.act.as_deref().is_some_and(|act| act.eq_ignore_ascii_case("ask")),
        works_on: |part| part.traits.asks.is_some() || part.traits.opens.is_some() || part.is_empty(),
        because: "to get an answer: only \"asks\" puts a question",
        help: "add \"asks\" with the kind of question, or write \"act\": \"rhetorical\"",
        severity: Severity::Note,
    },
    Dependent {
        field: "opens",
        is_written: |fields| fields.opens.is_some(),
        works_on: |part| part.traits.asks.is_none(),
        because: "on a line with \"asks\"",
        help: "a line calls for an answer or for a reply, not both: remove one of the two",
        severity: Severity::Warning,
    },
    Dependent {
        field: "marked",
        is_written: |fields| fields.marked == ON,
        works_on: |part| part.voice != VoiceId::COMMON,
        because: "for a culture in the common voice: anyone may say the line, and those without a culture hardly ever do",
        help: "give the file your culture's \"voice\", or remove \"marked\"",
        severity: Severity::Warning,
    },
    Dependent {
        field: "introduces",
        is_written: |fields| fields.introduces == ON,
        works_on: |part| !part.traits.persp.is_empty(),
        because: "without \"persp\"",
        help: "say under \"persp\" who the line introduces, or remove \"introduces\"",
        severity: Severity::Warning,
    },
    Dependent {
        field: "form",
        is_written: |fields| fields.form.is_some(),
        works_on: |part| part.traits.act == Act::Statement,
        because: "on a line that is no statement",
        help: "only lines whose \"act\" is inform or assess have a form",
        severity: Severity::Note,
    },
];

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (scope, fields) in part_scopes(context, &|_| true) {
        let parts = || scope.parts.iter().map(|&id| &context.catalog.parts[id]);
        for it in DEPENDENTS
            .iter()
            .filter(|it| (it.is_written)(fields) && !scope.parts.is_empty() && !parts().any(it.works_on))
        {
            findings.push(finding(context, &scope, &[it.field], it.because).help(it.help).severity(it.severity));
        }
        if fields.variant.is_some() && fields.variants.is_some() {
            findings.push(
                finding(context, &scope, &["variant"], "beside \"variants\"").help("list them all under \"variants\""),
            );
        }
        for key in
            fields.sets.iter().flatten().map(|set| set.0).filter(|key| *key == "variant" || *key == "is_initiator")
        {
            let found = finding(context, &scope, &["sets", key], "under \"sets\": the game works it out by itself");
            findings.push(found.help("give your state key another name"));
        }
        for (field, flag) in [("marked", fields.marked), ("simple", fields.simple), ("introduces", fields.introduces)] {
            let place = (flag == Some(Flag(false))).then(|| context.at(&scope.origin.key(field)));
            let written = place.map(|place| context.sources.file(place.file).text[place.span].to_lowercase());
            if let Some(written) =
                written.filter(|written| !["false", "no", "0"].contains(&written.trim_matches(['"', '\''])))
            {
                let found = finding(context, &scope, &[field], &format!("here: the game takes {written} as false"));
                findings.push(found.help("write true, without quotes"));
            }
        }
    }
    findings
}

fn finding(context: &Context, scope: &FieldScope, path: &[&str], because: &str) -> Diagnostic {
    let origin = path.iter().fold(scope.origin.clone(), |origin, step| origin.key(step));
    let name_ref = NameRef { is_key: true, ..scope.name_ref(origin, "") };
    name_ref.finding(context, format!("\"{}\" does nothing {because}", path[path.len() - 1]))
}
