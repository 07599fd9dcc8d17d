//! Packs many times the size of a given one.

use std::path::Path;

use serde_json::Value;
use townstead::format::{Family, Placement, id_path, wanted};
use townstead::source::{Pack, parse};

/// The way in which a pack grows.
#[derive(Debug, Clone, Copy)]
pub enum Growth {
    /// Each copy has pools, frames, subjects and topics of its own, and shares the moves, pairs and questions.
    MorePools,
    /// Each copy adds its lines to the same pools.
    BiggerPools,
}

/// Writes the pack and `times - 1` copies of it into one folder.
pub fn write(original: &Path, growth: Growth, times: usize, folder: &Path) {
    let save = |path: &str, text: &str| {
        let path = folder.join(path);
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(path, text))
            .expect("the folder is writable");
    };
    for file in Pack::open(&townstead::cli::Disk, original, wanted).expect("the pack opens").files {
        save(&file.path, &file.text);
        let Placement::File(family, id) = Placement::of(&file.path) else { continue };
        let value = parse(&file.text, family.dialect()).expect("the pack loads").value;
        for copy in 1..times {
            let (mut value, name) = (value.clone(), format!("{}_{copy}", id_path(&id)));
            let namespace =
                if family == Family::Topic { id.split(':').next().unwrap_or_default() } else { "townstead" };
            match (growth, family) {
                (Growth::BiggerPools, Family::Line) => vary_lines(&mut value, copy),
                (Growth::MorePools, Family::Line | Family::Pool | Family::Frame | Family::Subject | Family::Topic) => {
                    rename(&mut value, copy, false)
                }
                _ => continue,
            }
            save(&format!("data/{namespace}/{}/{name}.json", family.folder()), &format!("{value:#}"));
        }
    }
}

fn vary_lines(group: &mut Value, copy: usize) {
    if let Some(Value::Object(lines)) = group.get_mut("lines") {
        let varied = std::mem::take(lines).into_iter().map(|(id, mut line)| {
            let text = if line.is_object() { &mut line["text"] } else { &mut line };
            *text = format!("{copy}: {}", text.as_str().unwrap_or_default()).into();
            (format!("{id}_copy{copy}"), line)
        });
        *lines = varied.collect();
    }
    group
        .get_mut("groups")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .for_each(|inner| vary_lines(inner, copy));
}

/// Points every name of a pool or subject at the copy's own.
fn rename(value: &mut Value, copy: usize, is_name: bool) {
    match value {
        Value::String(text) if is_name && !text.starts_with('@') => {
            text.insert_str(text.find(' ').unwrap_or(text.len()), &format!("_{copy}"))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, copy, is_name)),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, inner)| {
                rename(inner, copy, ["pool", "slots", "subjects", "associated"].contains(&key.as_str()))
            });
        }
        _ => {}
    }
}
