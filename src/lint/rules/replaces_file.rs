use serde_json::Value;

use crate::format::Placement;
use crate::lint::prelude::*;
use crate::source::{FileId, SourceFile, game_path};
use crate::text::{namespace_after, replaces_mods_lang_file};

rule! {
    /// A file has the same path as one of the mod's files, or as one in an earlier pack. It replaces that whole file
    /// and does not add to it. This is also true of lang files and subject tags. Replacing one definition, such as a
    /// topic or an encounter, is the normal way to change it, so that is only a note.
    ///
    /// ```json data/townstead_dialogue/lang/fr_fr.json
    /// { "townstead.mob_name.minecraft.husk": "momie" }
    /// ```
    ///
    /// To add to the other file, move yours into your own namespace. For a lang file, choose one that comes later in
    /// alphabetical order, so that your texts win. To add to a tag, copy all its `values` into yours.
    "replaces-file", Warning, check
}

const ADD_INSTEAD: &str = "To add to it and not replace it, move this file into your own namespace.";

fn check(context: &Context) -> Vec<Diagnostic> {
    let sources = &context.sources;
    let replaced = sources.files().filter_map(|(id, below)| of_file(context, id, below.replaced_by?));
    let unseen = sources.files().filter(|(_, file)| replaces_mods_lang_file(sources, &file.path));
    let unseen = unseen.filter(|(_, file)| file.replaced_by.is_none()).map(|(id, file)| {
        let message = "This file replaces the mod's own translation. Players read English for any key it lacks.";
        context.finding(&Origin::root(id), message).help(add_translations_instead(file))
    });
    replaced.chain(unseen).collect()
}

fn of_file(context: &Context, below: FileId, above: FileId) -> Option<Diagnostic> {
    let (sources, [old, new]) = (&context.sources, [below, above].map(|id| context.sources.file(id)));
    let Placement::File(family, _) = Placement::of(&new.path) else { return None };
    let is_broken = context.load_report.rejects(above);
    // What such a file does to the base's lines is reported as harm to the base.
    let is_reported = !context.harmed.is_empty() && !matches!(family, Family::Line | Family::Lang | Family::SubjectTag);
    if old.text == new.text || is_broken || is_reported || sources.is_under_overlay(below) {
        return None;
    }
    let whose = if sources.is_base(below) { "the mod" } else { &sources.pack_of(below)?.label };
    let replaces = format!("This file replaces the whole file with the same path in {whose}.");
    let found = |loss: &str| context.finding(&Origin::root(above), [&replaces, loss].concat());
    let is_built_in = sources.is_base(below) && context.sources.has_built_in_base();
    let is_gated_off = context.load_report.lost.iter().any(|lost| lost.file == above);
    let add_instead = match family {
        Family::SubjectTag => "Copy all its \"values\" into this file.".to_owned(),
        Family::Lang => add_translations_instead(new),
        _ => ADD_INSTEAD.to_owned(),
    };
    Some(match (family, losses(family, old, new)) {
        _ if is_gated_off => found(" It does so even when its \"mods\" stops it from loading.").help(ADD_INSTEAD),
        (Family::Line, _) if is_built_in => found(" Players lose the mod's lines in that file.").help(ADD_INSTEAD),
        (Family::Pool, _) => found(" Every line in the pool loses the fields from that file.")
            .help("Delete this file, and put the shared fields at the top of your line file."),
        (_, (lost @ 1.., noun)) => found(&format!(" The game loses {} from it.", count(lost, noun))).help(add_instead),
        _ => found("")
            .help(if family == Family::Lang { add_instead.as_str() } else { ADD_INSTEAD })
            .severity(Severity::Note),
    })
}

/// In a namespace that sorts earlier, the file would lose every key that the two share.
fn add_translations_instead(file: &SourceFile) -> String {
    let later = namespace_after("mypack", game_path(&file.path).split('/').nth(1).unwrap_or_default());
    format!("To add to it and not replace it, move this file into a namespace that comes later, such as {later}.")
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
        let entries = if family == Family::Lang { &value } else { &value[format!("{noun}s")] };
        add_entries(entries, &value["groups"], &mut names);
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
