use serde_json::Value;

use crate::format::Placement;
use crate::lint::prelude::*;
use crate::lint::support::texts::has_built_in_base;
use crate::source::{FileId, SourceFile, game_path};

rule! {
    /// A file at the same path as one of the mod's, or one in an earlier pack. It replaces that file whole instead of
    /// adding to it, which is true of lang files and subject tags too. Replacing a single definition, such as a topic
    /// or an encounter, is the way to change it, so that is only a note.
    ///
    /// ```json data/townstead_dialogue/lang/fr_fr.json
    /// { "townstead.mob_name.minecraft.husk": "momie" }
    /// ```
    ///
    /// To add to the other file, move yours into your own namespace. To add to a tag, repeat all its `values`.
    "replaces-file", Warning, check
}

/// The mod's translations, which the built-in base has no copy of.
const MODS_LANG_FILES: [&str; 3] = [
    "data/townstead_dialogue/lang/fr_fr.json",
    "data/townstead_dialogue/lang/ru_ru.json",
    "data/townstead_dialogue/lang/zh_cn.json",
];
const ADD_INSTEAD: &str = "to add to it instead, move this file into your own namespace";

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = &context.sources;
    let replaced = sources.files().filter_map(|(id, below)| of_file(context, id, below.replaced_by?));
    let unseen = sources
        .files()
        .filter(|(_, file)| has_built_in_base(context) && MODS_LANG_FILES.contains(&game_path(&file.path)));
    let unseen = unseen.filter(|(_, file)| file.replaced_by.is_none()).map(|(id, _)| {
        let message = "this file replaces the mod's own translation, so whatever it lacks is shown in English";
        Diagnostic::new(context.at(&Origin::root(id)), message).help(ADD_INSTEAD)
    });
    replaced.chain(unseen).collect()
}

fn of_file(context: &Context, below: FileId, above: FileId) -> Option<Diagnostic> {
    let (sources, [old, new]) = (&context.sources, [below, above].map(|id| context.sources.file(id)));
    let Placement::File(family, _) = Placement::of(&new.path) else { return None };
    let is_broken = context.load_report.lost.iter().any(|lost| lost.file == above && !lost.is_gated_off);
    // What such a file does to the base's lines is reported as harm to the base.
    let is_reported = !context.harmed.is_empty() && !matches!(family, Family::Line | Family::Lang | Family::SubjectTag);
    if old.text == new.text || is_broken || is_reported || sources.is_under_overlay(below) {
        return None;
    }
    let whose = if sources.is_base(below) {
        "the mod's own".to_owned()
    } else {
        format!("the one in {}", sources.pack_of(below)?.label)
    };
    let found = |loss: &str| {
        Diagnostic::new(context.at(&Origin::root(above)), format!("this file replaces {whose} whole{loss}"))
    };
    let is_built_in = sources.is_base(below) && has_built_in_base(context);
    let is_gated_off = context.load_report.lost.iter().any(|lost| lost.file == above);
    Some(match (family, losses(family, old, new)) {
        _ if is_gated_off => found(", though its \"mods\" keep it from loading").help(ADD_INSTEAD),
        (Family::Line, _) if is_built_in => found(", so the mod's lines in it are lost").help(ADD_INSTEAD),
        (Family::Pool, _) => found(", so every line in the pool loses the fields that it gave")
            .help("put shared fields at the top of your line file instead"),
        (Family::SubjectTag, (lost @ 1.., noun)) => {
            found(&format!(" and drops {}", count(lost, noun))).help("tags do not add up: repeat every value")
        }
        (_, (lost @ 1.., noun)) => found(&format!(" and drops {}", count(lost, noun))).help(ADD_INSTEAD),
        _ => found("")
            .help("if you meant to add something new, give it a path in your own namespace")
            .severity(Severity::Note),
    })
}

/// How many entries of the old file the new one lacks, and what they are called.
fn losses(family: Family, old: &SourceFile, new: &SourceFile) -> (usize, &'static str) {
    let noun = match family {
        Family::Line => "line",
        Family::Frame => "frame",
        Family::Move => "move",
        Family::Pair => "pair",
        Family::SubjectTag => "value",
        Family::Lang => "translation",
        _ => return (0, ""),
    };
    let [old, new] = [old, new].map(|file| {
        let mut names = rustc_hash::FxHashSet::default();
        let value = crate::source::parse(&file.text, family.dialect()).map_or(Value::Null, |parsed| parsed.value);
        add_entries(
            if family == Family::Lang { &value } else { &value[format!("{noun}s")] },
            &value["groups"],
            &mut names,
        );
        names
    });
    (old.difference(&new).count(), noun)
}

fn add_entries(entries: &Value, groups: &Value, names: &mut rustc_hash::FxHashSet<String>) {
    names.extend(entries.as_object().into_iter().flat_map(|map| map.keys().cloned()));
    // A frame is known by what it serves, so that one with other slots counts as a change, not a loss.
    let name = |item: &Value| {
        if item.is_object() { format!("{} {}", item["move"], item["subjects"]) } else { item.to_string() }
    };
    names.extend(entries.as_array().into_iter().flatten().map(name));
    groups.as_array().into_iter().flatten().for_each(|group| add_entries(&group["lines"], &group["groups"], names));
}
