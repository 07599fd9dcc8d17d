use crate::catalog::{Act, Part, VoiceId};
use crate::format::Flag;
use crate::format::family::PartFields;
use crate::lint::prelude::*;

rule! {
    /// A field of a line does nothing where it is. This is true of `about` without `asks`, `opens` with `asks`,
    /// `marked` in the common voice, `introduces` without `persp`, and `variant` with `variants`. It is also true when
    /// `sets` names a key that the game sets itself, or a yes-or-no field has a word other than `true` or `false`.
    ///
    /// ```json data/mypack/dialogue_line/mob.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "mob_react",
    ///   "lines": { "brave": { "text": "How brave.", "about": "who" } }
    /// }
    /// ```
    ///
    /// Add what the field needs (here `asks`), or remove it. A group's field is reported only if it does nothing for
    /// every line in the group. `form` on a line that is not a statement, and `"act": "ask"` without `asks`, are only
    /// notes.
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
        because: "on a line without \"asks\"",
        help: "Add \"asks\" with the kind of question, or remove \"about\".",
        severity: Severity::Warning,
    },
    Dependent {
        field: "act",
        is_written: |fields| fields.act.as_deref().is_some_and(|act| act.eq_ignore_ascii_case("ask")),
        works_on: |part| part.traits.asks.is_some() || part.traits.opens.is_some() || part.is_empty(),
        because: "to get an answer. Only \"asks\" makes the listener answer",
        help: "Add \"asks\" with the kind of question, or write \"act\": \"rhetorical\".",
        severity: Severity::Note,
    },
    Dependent {
        field: "opens",
        is_written: |fields| fields.opens.is_some(),
        works_on: |part| part.traits.asks.is_none(),
        because: "on a line with \"asks\"",
        help: "Remove \"opens\" or \"asks\". A line can wait for an answer or for a reply, but not for both.",
        severity: Severity::Warning,
    },
    Dependent {
        field: "marked",
        is_written: |fields| fields.marked == ON,
        works_on: |part| part.voice != VoiceId::COMMON,
        because: "for a culture here. In the common voice, every culture may say the line",
        help: "Add your culture's \"voice\" to the file, or remove \"marked\".",
        severity: Severity::Warning,
    },
    Dependent {
        field: "introduces",
        is_written: |fields| fields.introduces == ON,
        works_on: |part| !part.traits.persp.is_empty(),
        because: "on a line without \"persp\"",
        help: "Add \"persp\" to say who the line introduces, or remove \"introduces\".",
        severity: Severity::Warning,
    },
    Dependent {
        field: "form",
        is_written: |fields| fields.form.is_some(),
        works_on: |part| part.traits.act == Act::Statement,
        because: "on a line that is not a statement",
        help: "Remove \"form\", or set \"act\" to \"inform\" or \"assess\".",
        severity: Severity::Note,
    },
];

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (scope, fields) in part_scopes(context, |_| true) {
        let parts = || context.catalog.parts_of(scope.owner).map(|id| &context.catalog.parts[id]);
        let is_ignored =
            |it: &&Dependent| (it.is_written)(fields) && parts().next().is_some() && !parts().any(it.works_on);
        for it in DEPENDENTS.iter().filter(is_ignored) {
            findings.push(finding(context, &scope, &[it.field], it.because).help(it.help).severity(it.severity));
        }
        if fields.variant.is_some() && fields.variants.is_some() {
            let found = finding(context, &scope, &["variant"], "when there is also \"variants\"");
            findings.push(found.help("List them all under \"variants\"."));
        }
        let keys = fields.sets.iter().flatten().map(|set| set.0);
        for key in keys.filter(|key| *key == "variant" || *key == "is_initiator") {
            let found = finding(context, &scope, &["sets", key], "under \"sets\", because the game sets it itself");
            findings.push(found.help("Give your state key another name."));
        }
        for (field, flag) in [("marked", fields.marked), ("simple", fields.simple), ("introduces", fields.introduces)] {
            let place = (flag == Some(Flag(false))).then(|| context.at(&scope.origin.key(field)));
            let written = place.map(|place| context.sources.file(place.file).text[place.span].to_lowercase());
            if let Some(written) = written.filter(|it| !["false", "no", "0"].contains(&it.trim_matches(['"', '\'']))) {
                let found = finding(context, &scope, &[field], &format!("here. The game reads {written} as false"));
                findings.push(found.help("Write true, without quotes."));
            }
        }
    }
    findings
}

fn finding(context: &Context, scope: &FieldScope, path: &[&str], because: &str) -> Diagnostic {
    let origin = path.iter().fold(scope.origin.clone(), |origin, step| origin.key(step));
    let name_ref = NameRef { is_key: true, ..NameRef::in_scope(scope, origin, "") };
    name_ref.finding(context, format!("The field \"{}\" does nothing {because}.", path[path.len() - 1]))
}
