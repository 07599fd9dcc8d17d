//! The names in the configuration, the baseline, the judgements and the record of translations. Each is changed where
//! it stands.

use std::io::Read;
use std::path::Path;

use fancy_regex::Regex;

use super::{Changes, Kind, Name, NamedFile, RenameError, new_path};
use crate::catalog::{Catalog, key_prefix};
use crate::config::{Config, DEFAULT_BASELINE, Limited};
use crate::project::{FileEdit, Project, Settings};
use crate::source::{Edit, FileError, slashed};

struct Renaming<'r> {
    files: &'r [NamedFile],
    changes: &'r Changes,
    old: &'r Name,
    new: &'r Name,
}

pub(super) fn edits(
    Project { settings, catalog, .. }: &Project,
    files: &[NamedFile],
    changes: &Changes,
    old: &Name,
    new: &Name,
) -> Result<Vec<FileEdit>, RenameError> {
    let (renaming, config) = (Renaming { files, changes, old, new }, &settings.config);
    let baseline = config.baseline().unwrap_or_else(|| config.resolve(DEFAULT_BASELINE));
    let edits = [
        edit(settings, &config.file.path, |text| renaming.config(&renaming.limits(config, catalog, text)))?,
        edit(settings, &baseline, |text| renaming.baseline(text))?,
        edit(settings, &settings.judgements_path(), |text| renaming.judgements(text))?,
        edit(settings, &settings.translation_record_path(), |text| renaming.translation_record(text))?,
    ];
    Ok(edits.into_iter().flatten().collect())
}

fn edit(settings: &Settings, path: &Path, change: impl Fn(&str) -> String) -> Result<Option<FileEdit>, FileError> {
    if !settings.files.is_file(path) {
        return Ok(None);
    }
    // `Files::text` would drop a byte-order mark.
    let mut before = String::new();
    let read = settings.files.open(path).and_then(|mut file| file.read_to_string(&mut before));
    read.map_err(|source| FileError { path: slashed(path), source })?;
    let (after, pack) = (change(&before), Path::new(".").join(path).with_file_name(""));
    Ok((after != before).then(|| FileEdit {
        pack,
        path: path.to_owned(),
        moved_from: None,
        before: Some(before),
        after,
    }))
}

/// A TOML text with some of its strings changed. `change` gets the last key before a string, and what is in its quotes.
fn with_strings(text: &str, mut change: impl FnMut(&str, &str) -> Option<String>) -> String {
    let pattern = r#"(?s:""".*?"""|'{3}.*?'{3})|#[^\r\n]*|([\w-]+)\s*=|"((?:[^"\\]|\\.)*)"|'([^']*)'"#;
    let Ok(token) = Regex::new(pattern) else { return text.to_owned() };
    let (mut key, mut edits) = ("", Vec::new());
    for found in token.captures_iter(text).flatten() {
        key = found.get(1).map_or(key, |it| it.as_str());
        let string = found.get(2).or(found.get(3));
        edits.extend(string.and_then(|it| Some(Edit { span: it.range(), text: change(key, it.as_str())? })));
    }
    Edit::apply(text, &edits)
}

impl Renaming<'_> {
    fn renamed(&self, kind: Kind, id: &str) -> Option<String> {
        self.changes.get(&Name::new(kind, id)).map(|new| new.id.clone())
    }

    /// The ids that limits are set on.
    fn limits(&self, config: &Config, catalog: &Catalog, text: &str) -> String {
        let byte_order_mark = text.len().saturating_sub(config.file.text.len());
        let edits = config.gates.limits().into_iter().filter_map(|limit| {
            let kind = match limit.measure.limited() {
                Limited::Topic => Kind::Topic,
                Limited::Pool => Kind::Pool,
                Limited::Voice => Kind::Voice,
                Limited::Language => return None,
            };
            let span = limit.span.start + byte_order_mark..limit.span.end + byte_order_mark;
            // Its namespace may be left out. What a mod gates off is not in the catalog.
            let id = limit.id_in(catalog).unwrap_or(limit.id);
            Some(Edit { span, text: format!("\"{}\"", self.renamed(kind, &id)?) })
        });
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| edit.span.start);
        edits.dedup_by_key(|edit| edit.span.start);
        Edit::apply(text, &edits)
    }

    fn config(&self, text: &str) -> String {
        let is_in_scenarios = matches!(self.old.kind, Kind::Culture | Kind::Memory | Kind::Quality | Kind::Register);
        with_strings(text, |key, value| match (key, self.old.kind) {
            ("part", _) => {
                value.strip_suffix('*').map_or_else(|| self.renamed(Kind::Key, value), |it| self.pattern(it))
            }
            ("path", _) => self.path(value),
            ("registers", Kind::Register) => self.renamed(Kind::Register, value),
            ("reason", _) => None,
            _ => self.renamed(self.old.kind, value).filter(|_| is_in_scenarios && value.contains(':')),
        })
    }

    /// The start of some keys, if the name that changes is in it.
    fn pattern(&self, start: &str) -> Option<String> {
        let in_file = |file: &NamedFile| {
            let line = file.mentions.iter().find(|it| it.name.kind == Kind::Line && it.name.id.starts_with(start))?;
            self.changes.get(&line.name)?;
            let [old, new] = [self.old, self.new].map(|name| match name.kind {
                Kind::Voice => key_prefix(&name.id, ""),
                Kind::Pool => key_prefix(&file.voice_and_pool[0], &name.id),
                _ => name.id.clone(),
            });
            Some(format!("{}{}*", new.trim_end_matches('.'), start.strip_prefix(old.trim_end_matches('.'))?))
        };
        let lines = self.files.iter().flat_map(|file| &file.mentions).map(|it| &it.name);
        let mut covered = lines.filter(|name| name.kind == Kind::Line && name.id.starts_with(start));
        self.files.iter().find_map(in_file).filter(|_| covered.all(|name| self.changes.contains_key(name)))
    }

    /// The last steps of the path of a file that moves, with as many steps and the same slash.
    fn path(&self, written: &str) -> Option<String> {
        let slash = ["\\\\", "\\"].into_iter().find(|it| written.contains(it)).unwrap_or("/");
        let path = format!("/{}", written.replace(slash, "/"));
        self.files.iter().find_map(|file| {
            let (old, new) = (format!("/{}", file.path), format!("/{}", new_path(file, self.changes)?));
            let moved = match (path.strip_suffix(&old), old.strip_suffix(&path)) {
                (Some(outside), _) => [outside, &new].concat(),
                (_, Some(left_out)) => new[new.match_indices('/').nth(left_out.matches('/').count())?.0..].to_owned(),
                _ => return None,
            };
            Some(moved[1..].replace('/', slash))
        })
    }

    fn baseline(&self, text: &str) -> String {
        let mut path = String::new();
        with_strings(text, |key, value| match key {
            "part" => self.renamed(Kind::Key, value),
            "file" => {
                value.clone_into(&mut path);
                self.files.iter().filter(|file| file.path == value).find_map(|file| new_path(file, self.changes))
            }
            "at" => Some(self.address(&path, value)),
            _ => None,
        })
    }

    /// A place in a file as a baseline has it: the keys that lead there, and perhaps `=` and the text that is marked.
    fn address(&self, path: &str, address: &str) -> String {
        let (keys, marked) = address.split_once('=').map_or((address, None), |(keys, marked)| (keys, Some(marked)));
        let (mut new_keys, mut new_marked) = (keys.to_owned(), marked.map(str::to_owned));
        for mention in self.files.iter().filter(|file| file.path == path).flat_map(|file| &file.mentions) {
            let Some((written, new)) = mention.written.as_ref().zip(self.changes.get(&mention.name)) else { continue };
            let (token, spelling) = (&written.token, written.spelling(&mention.name, new));
            let around: String = token.path.iter().flat_map(|step| ["/", step]).collect();
            let rest = keys.strip_prefix(&format!("{around}/{}", token.text)).filter(|_| token.is_key);
            let rest = rest.filter(|rest| rest.is_empty() || rest.starts_with('/'));
            new_keys = rest.map_or(new_keys, |rest| format!("{around}/{spelling}{rest}"));
            if rest.map_or(keys == around, str::is_empty) {
                if marked == Some(&token.text) {
                    new_marked = Some(written.text_with(spelling));
                } else if marked == Some(&token.text[written.within.clone()]) {
                    new_marked = Some(spelling.to_owned());
                }
            }
        }
        new_marked.map_or_else(|| new_keys.clone(), |marked| format!("{new_keys}={marked}"))
    }

    /// Each line is `LOCALE KEY DIGESTS`.
    fn translation_record(&self, text: &str) -> String {
        let lines = text.split_inclusive('\n').map(|line| {
            let change = line.split(' ').nth(1).and_then(|key| Some((key, self.renamed(Kind::Key, key)?)));
            change.map_or_else(
                || line.to_owned(),
                |(old, new)| line.replacen(&format!(" {old} "), &format!(" {new} "), 1),
            )
        });
        lines.collect()
    }

    /// Each is `accept|reject KEY after KEY|POOL STAMP`. A set piece's topic counts as its pool.
    fn judgements(&self, text: &str) -> String {
        let pool = Name::new(Kind::Pool, &self.old.id);
        let is_a_pool = self.files.iter().flat_map(|file| &file.mentions).any(|it| it.name == pool);
        let (kinds, mut changed) = ([Kind::Key, if is_a_pool { Kind::Pool } else { Kind::Topic }], String::new());
        for line in text.split_inclusive('\n') {
            let (words, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            for piece in words.split_inclusive(char::is_whitespace) {
                let word = piece.trim_end();
                let new = kinds.into_iter().find_map(|kind| self.renamed(kind, word));
                changed.extend([new.as_deref().unwrap_or(word), &piece[word.len()..]]);
            }
            changed += comment;
        }
        changed
    }
}
