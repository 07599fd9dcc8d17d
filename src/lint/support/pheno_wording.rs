//! The words for each problem in a Pheno condition or value.

use crate::format::pheno::{Arity, Field, Kind, Language, OtherWord, Problem, ProblemKind, SOURCE_SETTINGS, Sort};
use crate::format::{MINECRAFT, id_namespace, is_valid_id, qualify};
use crate::lint::prelude::*;

/// `begin` makes a finding of the sentences that say what is wrong.
pub fn describe(context: &Context, problem: &Problem, begin: impl FnOnce(&str) -> Diagnostic) -> Diagnostic {
    let (why, help) = words(problem);
    let found = begin(&why).help(help);
    match &problem.kind {
        ProblemKind::BareType { sort, .. } => {
            with_spelling_fix(context, found, &sort.types().map(|it| it.name).collect::<Vec<_>>())
        }
        ProblemKind::UnknownWord { field, .. } => with_spelling_fix(context, found, field.words()),
        _ => found,
    }
}

fn words(problem: &Problem) -> (String, Help) {
    use ProblemKind::*;
    let or = |names: &[&str]| list(names.iter().map(|name| quoted(name)), "or");
    let (why, help) = match &problem.kind {
        NoType(noun) => (
            format!("A Pheno {noun} belongs here, and that must have a \"type\"."),
            match *noun {
                "condition" => r#"Write an object such as {"type": "pheno:hunger", "max": 60}."#,
                "value" => r#"Write a number without quotes, or an object such as {"type": "pheno:sentiment"}."#,
                _ => r#"Write an object with a "type", such as {"type": "pheno:in_tag", ...}."#,
            }
            .to_owned(),
        ),
        BareType { name, sort } => {
            return (format!("The type \"{name}\" needs its namespace."), type_meant(name, *sort));
        }
        WrongSort { name, wanted } => (
            format!("\"{name}\" is a {}, but a {} belongs here.", wanted.opposite().noun(), wanted.noun()),
            conversion(name, *wanted),
        ),
        UndeclaredType { name, sort } => {
            let mut help = type_meant(name, *sort);
            help.text += "\nIf another mod or a newer game has this type, list it as pheno_types under [vocabulary] in townstead.toml.";
            return (format!("Pheno has no {} called \"{name}\".", sort.noun()), help);
        }
        Missing { owner, fields, misspelt: Some((key, meant)) } => {
            let why = format!("\"{owner}\" needs {}, and has no field called \"{key}\".", or(fields));
            return (why, suggestion(key.as_str(), meant));
        }
        Missing { owner, fields, .. } => {
            (format!("\"{owner}\" needs {}.", or(fields)), format!("Add {} inside these braces.", or(fields)))
        }
        Empty(field) => (format!("\"{}\" must not be empty.", field.name), must_be(&field.accepts())),
        Both(declared) => (
            format!("\"{}\" takes {}, but not both.", declared.name, or(declared.takes_one_of)),
            "Remove one of them.".to_owned(),
        ),
        WrongJson { field, is_item } => {
            let accepts = if *is_item { field.item_accepts() } else { field.accepts() };
            let quotes =
                if matches!(field.kind, Kind::Number | Kind::Whole) { " Write numbers without quotes." } else { "" };
            (format!("There is a mistake in \"{}\".", field.name), must_be(&accepts) + quotes)
        }
        Shorthand { longhand } => (
            "This short form does not work here.".to_owned(),
            format!(
                "Write {longhand}. Short forms need a \"type\" in lower case, and never work in a subject's source."
            ),
        ),
        MalformedId { field, text, is_invalid } => return malformed_id(field, text, *is_invalid),
        UnknownWord { field, word, effect } => return unknown_word(field, word, *effect),
        UnknownTest { name, language, is_invalid } => {
            return unknown_test(name, *language, *is_invalid, &problem.pointer);
        }
        UnknownField { owner, key, fields } => return unknown_field(owner, key, fields),
        Overridden { key, by } => (
            format!("\"{key}\" does nothing, because {by} is written beside it."),
            "Remove one of them, or make two tests.".to_owned(),
        ),
        NotAnObject(field) => {
            (format!("The game ignores \"{}\", because it is not an object.", field.name), must_be(&field.accepts()))
        }
        FalseFlag(written) => (format!("The game reads {written} as false."), "Write true or false.".to_owned()),
        ChanceAboveOne(chance) => (
            "This test is always true, because a chance runs from 0 to 1.".to_owned(),
            format!("Write {} if you mean {} times in 100.", chance.min(100.0) / 100.0, chance.min(100.0)),
        ),
        UnknownSetting(key) => {
            let remove = || format!("Remove it, or use {}.", or(&SOURCE_SETTINGS[1..])).into();
            let help = did_you_mean(key, SOURCE_SETTINGS).unwrap_or_else(remove);
            return (format!("This source has no setting called \"{key}\"."), help);
        }
        BadUrgency => (
            "\"urgency\" must be a list of rules, each with a \"value\" from 0 to 1.".to_owned(),
            r#"Write it like this: [{"when": {"type": "pheno:hunger", "max": 40}, "value": 1}, {"value": 0.2}]."#
                .to_owned(),
        ),
        UnknownRuleField(key) => (
            format!("The game ignores \"{key}\", because a rule of urgency has no such field."),
            "A rule has a \"value\", and may have its condition under \"when\".".to_owned(),
        ),
        UnreachableRule => (
            "This rule of urgency is never used, because the one before it has no \"when\" and always fits.".to_owned(),
            "Put the rule without \"when\" last.".to_owned(),
        ),
    };
    (why, help.into())
}

fn must_be(accepts: &str) -> String {
    format!("It must be {accepts}.")
}

/// Advice for a type that is not a known one.
fn type_meant(name: &str, sort: Sort) -> Help {
    let near = |sort: Sort| nearest(name, sort.types().map(|it| it.name));
    let by_meaning = match id_path(name) {
        _ if sort == Sort::Value => None,
        "target_condition" | "listener" => Some("pheno:other"),
        "weather" | "raining" | "thundering" | "night" => Some("pheno:environment"),
        "all" | "all_of" => Some("pheno:and"),
        "any_of" | "either" => Some("pheno:or"),
        "invert" => Some("pheno:not"),
        "random" => Some("pheno:chance"),
        "age" | "stage" => Some("pheno:life_stage"),
        "job" => Some("pheno:profession"),
        _ => None,
    };
    let of_other_sort = || near(sort.opposite()).map(|meant| conversion(meant, sort).into());
    let help = by_meaning.or_else(|| near(sort)).map(|meant| suggestion(name, meant)).or_else(of_other_sort);
    help.unwrap_or_else(|| format!("The page on Pheno in the manual lists every {}.", sort.noun()).into())
}

/// How to use a type where the other sort is wanted.
fn conversion(name: &str, wanted: Sort) -> String {
    let inner = format!(r#"{{"type": "{name}", ...}}"#);
    match wanted {
        Sort::Condition => format!(
            r#"Compare the value with a number: {{"type": "pheno:value", "value": {inner}, "comparison": ">", "compare_to": 0}}."#
        ),
        Sort::Value => format!(
            r#"Write it where a condition belongs, such as "when", or make a number of it: {{"type": "pheno:if", "entity_condition": {inner}, "then": 2, "else": 1}}."#
        ),
    }
}

fn malformed_id(field: &Field, text: &str, is_invalid: bool) -> (String, Help) {
    let effect = match field.arity {
        _ if is_invalid => "",
        Arity::One => ", so the game reads the test as if this field were not there",
        _ => ", so it never matches",
    };
    let tidy = text.trim().to_lowercase().replace(' ', "_");
    let help = match tidy.strip_prefix('#') {
        Some(_) if field.name == "biome" => "For a tag, use the type pheno:biome with \"biome_tag\" and no #.".into(),
        Some(id) if is_valid_id(id) && !matches!(field.kind, Kind::IdOrTag | Kind::Text) => "Remove the #.".into(),
        None if is_valid_id(&tidy) => suggestion(text, &tidy),
        _ => "An id has only lower-case letters, digits and _ . - /, perhaps after a namespace and a colon.".into(),
    };
    (format!("\"{text}\" is not a valid id{effect}."), help)
}

fn unknown_word(field: &Field, word: &str, effect: OtherWord) -> (String, Help) {
    let (name, known) = (field.name, field.words());
    let effect = match effect {
        OtherWord::Invalid => String::new(),
        OtherWord::PerhapsInvalid => " Unless a newer game has it, the game refuses the whole condition.".into(),
        OtherWord::NeverMatches | OtherWord::Skipped => " It never matches.".into(),
        OtherWord::MeansDefault => format!(" It reads it as \"{}\".", field.default.unwrap_or_default()),
        OtherWord::GivesZero => " The value is always 0.".into(),
    };
    let by_meaning = match &*word.to_lowercase() {
        "woman" | "girl" | "f" => "female",
        "man" | "boy" | "m" => "male",
        "fall" => "autumn",
        "kid" => "child",
        "elder" | "old" => "senior",
        "=>" => ">=",
        "=<" => "<=",
        _ => "",
    };
    // Signs are all one slip apart.
    let is_word = word.chars().any(char::is_alphabetic);
    let meant = known
        .iter()
        .copied()
        .find(|&it| it == by_meaning)
        .or_else(|| nearest(word, known.iter().copied()).filter(|_| is_word));
    let help = match (meant, field.kind) {
        _ if (name, word) == ("weather", "snow") => "Write \"rain\", which is true in snow too.".into(),
        (Some(meant), _) => suggestion(word, meant),
        (None, Kind::Registered(_)) if known.len() > 2 && id_namespace(&qualify(word, MINECRAFT)) == MINECRAFT => {
            "Check the spelling. If it is from a mod, put the mod's namespace in front.".into()
        }
        (None, Kind::Target) => must_be(&field.accepts()).into(),
        (None, _) => choices(known).into(),
    };
    (format!("The game does not know \"{word}\" in \"{name}\".{effect}"), help)
}

fn unknown_test(name: &str, language: Language, is_invalid: bool, pointer: &str) -> (String, Help) {
    let noun = language.noun();
    let effect = if is_invalid { "" } else { " Unless a mod adds it, the game refuses the whole condition." };
    let help = match id_path(name) {
        _ if is_invalid && language == Language::Block && !pointer.ends_with("/block_condition/type") => {
            "To test the villager in pheno:if, put the condition under \"entity_condition\".".into()
        }
        "not" => "Write \"inverted\": true in the test itself.".into(),
        path => did_you_mean(path, language.types())
            .unwrap_or_else(|| format!("The page on Pheno in the manual lists every {noun}.").into()),
    };
    (format!("A Pheno {noun} belongs here, and \"{name}\" is not one.{effect}"), help)
}

fn unknown_field(owner: &str, key: &str, fields: &[Field]) -> (String, Help) {
    let names: Vec<_> = fields.iter().map(|field| field.name).collect();
    let is_condition = Sort::Condition.find(owner).is_some();
    let by_meaning = match key {
        "below" | "under" | "less_than" | "at_most" | "maximum" | "to" => "max",
        "above" | "over" | "more_than" | "greater_than" | "at_least" | "minimum" | "from" => "min",
        "not" | "negate" | "negated" => "inverted",
        "when" => "condition",
        _ => "",
    };
    let known = || names.iter().copied().chain(is_condition.then_some("inverted"));
    let help = match known().find(|&name| name == by_meaning).or_else(|| nearest(key, known())) {
        _ if key == "inverted" => "Remove it. Only a condition can be inverted.".into(),
        Some(meant) => suggestion(key, meant),
        None if names.is_empty() => "Remove it. This type has no fields.".into(),
        None if names.len() == 1 => format!("Remove it, or use \"{}\".", names[0]).into(),
        None => format!("Remove it, or use one of these fields: {}.", names.join(", ")).into(),
    };
    (format!("The game ignores \"{key}\", because \"{owner}\" has no such field."), help)
}
