//! The writer's texts and translations, and where their problems stand.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::catalog::PartId;
use crate::format::family::LangFile;
use crate::format::{Document, id_path};
use crate::lint::text_problems::{set_piece_problem, text_problems};
use crate::lint::{Context, Diagnostic, TextProblem, TextProblemKind, check_translation};
use crate::source::Origin;
use crate::text::{ENGLISH, Template, locale_code};

/// Each costs a pass over the rest of the text.
const FIXES_AT_ONCE: usize = 100;

/// One entry of a lang file that translates a part.
pub struct Translated<'c> {
    pub file: &'c Document<LangFile>,
    pub key: &'c str,
    pub text: &'c str,
    /// `None` for one of the mod's lines that the built-in base does not know.
    pub part: Option<PartId>,
}

/// What the keys of the mod's own lines begin with, when the base cannot tell which of them exist.
pub struct UnlistedKeys<'c>(&'c Context, OnceLock<FxHashSet<&'c str>>);

impl<'c> UnlistedKeys<'c> {
    pub fn new(context: &'c Context) -> Self {
        Self(context, OnceLock::new())
    }

    pub fn may_have(&self, key: &str) -> bool {
        let Self(context, stems) = self;
        let of_base = context.catalog.spoken_parts().filter(|(_, part)| context.sources.is_base(part.file));
        context.sources.has_built_in_base()
            && stems.get_or_init(|| of_base.map(|(_, part)| stem(&part.key)).collect()).contains(stem(key))
    }
}

/// Whether a key may be that of one of the mod's set pieces, which the built-in base cannot list.
pub fn is_unlisted_set_piece(context: &Context, key: &str) -> bool {
    context.sources.has_built_in_base() && key.starts_with("dialogue.townstead_social.")
}

/// A part's key without its line id.
pub fn stem(key: &str) -> &str {
    key.rsplit_once('.').map_or("", |(stem, _)| stem)
}

/// The writer's lang files under `data/`.
pub fn own_langs(context: &Context) -> impl Iterator<Item = &Document<LangFile>> {
    context.catalog.documents.langs.iter().filter(|file| context.is_own(&file.origin))
}

/// The writer's translations of parts whose text `matters`.
pub fn translations<'c>(context: &'c Context, matters: fn(&str) -> bool) -> Vec<Translated<'c>> {
    let unlisted = UnlistedKeys::new(context);
    let entries = own_langs(context).flat_map(|file| file.value.iter().map(move |(key, text)| (file, key, text)));
    let entries = entries.filter(|(.., text)| matters(text));
    let entries =
        entries.map(|(file, key, text)| Translated { file, key, text, part: context.catalog.part_by_key(key) });
    entries.filter(|entry| entry.part.is_some() || unlisted.may_have(entry.key)).collect()
}

impl Translated<'_> {
    pub fn finding(&self, context: &Context, problem: TextProblem) -> Diagnostic {
        finding(context, &self.file.origin.key(self.key), self.text, problem).about(self.part)
    }
}

/// The problems of one kind, in the lines, translations and set pieces whose text `matters`.
pub fn findings(context: &Context, kind: TextProblemKind, matters: fn(&str) -> bool) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (id, part) in context.own_parts().filter(|(_, part)| matters(part.source())) {
        let own = part.text.iter().flat_map(text_problems).filter(|it| it.kind == kind);
        found.extend(own.map(|it| finding(context, &context.catalog.text_origin(part), part.source(), it).about([id])));
    }
    for entry in translations(context, matters) {
        let own = check_translation(None, entry.text).into_iter().filter(|it| it.kind == kind);
        found.extend(own.map(|problem| entry.finding(context, problem)));
    }
    found.extend(of_set_pieces(context, kind, matters));
    found
}

/// The same in the writer's texts for set pieces, which may be in a resource pack too.
fn of_set_pieces(context: &Context, kind: TextProblemKind, matters: fn(&str) -> bool) -> Vec<Diagnostic> {
    let (catalog, mut found) = (&context.catalog, Vec::new());
    let in_assets = catalog.documents.asset_langs.iter().filter(|file| context.is_own(&file.origin));
    for file in own_langs(context).chain(in_assets) {
        let is_english = locale_code(id_path(&file.id)) == ENGLISH;
        for (key, text) in file.value.iter().filter(|(_, text)| matters(text)) {
            let line = catalog.set_pieces.find(key);
            if line.is_some() || is_unlisted_set_piece(context, key) && catalog.part_by_key(key).is_none() {
                let problem = set_piece_problem(text, is_english).filter(|problem| problem.kind == kind);
                found.extend(problem.map(|it| finding(context, &file.origin.key(key), text, it).about(line)));
            }
        }
    }
    found
}

fn finding(context: &Context, origin: &Origin, text: &str, problem: TextProblem) -> Diagnostic {
    let mut place = context.at(origin);
    // With escapes in the text, its bytes are not the file's.
    let is_verbatim =
        context.sources.file(place.file).text.get(place.span.start + 1..place.span.end.saturating_sub(1)) == Some(text);
    if is_verbatim && !problem.range.is_empty() {
        place.span = place.span.start + 1 + problem.range.start..place.span.start + 1 + problem.range.end;
    }
    let span = place.span.clone();
    let found = Diagnostic::new(place, problem.message).help(problem.help).severity(problem.severity);
    let Some(replacement) = problem.replacement.filter(|_| is_verbatim) else { return found };
    // Only a text's first is reported, but fixing one in each pass over the packs would be slow.
    let (offset, mut end, mut found) = (span.end - problem.range.end, problem.range.end, found.fix(span, replacement));
    for _ in 0..FIXES_AT_ONCE {
        let next = text_problems(&Template::parse(&text[end..])).into_iter().next();
        let Some(TextProblem { range, replacement: Some(replacement), .. }) = next else { break };
        found = found.fix(offset + end + range.start..offset + end + range.end, replacement);
        end += range.end;
    }
    found
}
