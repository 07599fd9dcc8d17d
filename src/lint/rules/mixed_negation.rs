use crate::lint::prelude::*;

rule! {
    /// A `state` condition lists some values with `!` and some without. The `!` works only when every value has one. In
    /// a mixed list, the values with `!` do nothing.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "soon": { "text": "Come by soon.", "state": { "mood": ["warm", "!tense"] } } }
    /// }
    /// ```
    ///
    /// List only the values that fit. Or list only those that do not fit, each with a `!`.
    "mixed-negation", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (scope, fields) in part_scopes(context, |fields| fields.state.is_some()) {
        for (key, values) in fields.state.iter().flatten() {
            let (negated, plain): (Vec<_>, Vec<_>) =
                values.iter().enumerate().partition(|(_, value)| value.starts_with('!'));
            let (Some(&(index, value)), false) = (negated.first(), plain.is_empty()) else { continue };
            let wanted = list(plain.iter().map(|(_, value)| value), "or");
            let message =
                format!("\"{value}\" does nothing next to values without a !. So \"{key}\" must be {wanted}.");
            let name_ref = NameRef::in_scope(&scope, scope.origin.key("state").key(key).item(index), value);
            findings
                .push(name_ref.finding(context, message).help("Put a ! before every value, or before none of them."));
        }
    }
    findings
}
