//! The reference tables of the manual's page on Pheno.

use crate::format::pheno::{Field, Kind, Language, OtherWord, Sort, Type};

/// The generated part of `docs/pheno.md`.
pub fn reference() -> String {
    let mut page = String::new();
    for sort in [Sort::Condition, Sort::Value] {
        for (title, types) in ["Common", "Other"].into_iter().zip(sort.groups()) {
            page += &format!("\n## {title} {}s\n\n| Type | Meaning | Fields |\n| --- | --- | --- |\n", sort.noun());
            page.extend(types.iter().map(row));
        }
    }
    page += "\n## Smaller languages\n\nA few fields hold a test of another kind. townstead checks only its `type`.\n\n\
        | Kind | Types |\n| --- | --- |\n";
    for language in [Language::Block, Language::Item, Language::Biome, Language::TwoParty] {
        page += &format!("| {} | {} |\n", language.noun(), names(language.types(), ", "));
    }
    page
}

fn names<'n>(names: impl IntoIterator<Item = &'n str>, between: &str) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(between)
}

fn row(declared: &Type) -> String {
    let never = declared.never.map_or_else(String::new, |why| format!(" **Never true in dialogue:** {why}."));
    let rules = [("Write at least one of", declared.needs_one_of), ("Write at most one of", declared.takes_one_of)];
    let rules = rules.into_iter().filter(|(_, fields)| !fields.is_empty());
    let rules = rules.map(|(rule, fields)| format!("{rule} {}.", names(fields.iter().copied(), ", ")));
    let fields: Vec<_> = declared.fields.iter().map(field).chain(rules).collect();
    format!("| `{}` | {}{never} | {} |\n", declared.name, declared.help, fields.join("<br>"))
}

fn field(field: &Field) -> String {
    let bold = if field.is_required { "**" } else { "" };
    let accepts = match field.kind {
        Kind::Word(words, _) => field.accepts().replace(&words.join(", "), &names(words.iter().copied(), ", ")),
        _ => field.accepts(),
    };
    let mut text = format!("{bold}{}{bold}: {accepts}.", names(field.keys(), " or "));
    if let Some(default) = field.default {
        let also =
            if matches!(field.kind, Kind::Word(_, OtherWord::MeansDefault)) { ", also for any other word" } else { "" };
        text += &format!(" The default is `{default}`{also}.");
    }
    if let Some(namespace) = field.namespace.filter(|&namespace| namespace != crate::format::MINECRAFT) {
        text += &format!(" A bare id means `{namespace}:`.");
    }
    if !field.overridden_by.is_empty() {
        text += &format!(" Ignored beside {}.", names(field.overridden_by.iter().copied(), " or "));
    }
    if let Some(value) = field.switch {
        text += &format!(" If it is `{value}`, the limits below are ignored.");
    }
    text
}
