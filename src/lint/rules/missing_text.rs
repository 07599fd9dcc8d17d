use crate::format::family::NameEntry;
use crate::lint::prelude::*;
use crate::lint::support::texts::is_unlisted_set_piece;
use crate::text::ENGLISH;

rule! {
    /// A set piece or a demonym uses a translation key that has no English text. Players see the key itself. The rule
    /// also finds a frame's `key` that is in no lang file, and so does nothing.
    ///
    /// ```json data/mypack/conversation/hello.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["dialogue.mypack.hello"] } }
    /// }
    /// ```
    ///
    /// Add the key to `lang/en_us.json`. If the text is in a resource pack, add that pack to the command.
    "missing-text", Warning, check
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut findings) = (&context.catalog, Vec::new());
    let english = catalog.translations.language(ENGLISH);
    let may_be_unloaded = |key: &str| context.may_be_unloaded(&[Family::Lang, Family::AssetLang], key);
    let is_missing = |key: &NameRef| {
        english.anywhere(key.text).is_none() && !is_unlisted_set_piece(context, key.text) && !may_be_unloaded(key.text)
    };
    let of_topics = catalog.topics.iter().filter(|topic| context.is_own(&topic.origin)).map(|topic| {
        let keys = topic.turns.iter().enumerate().flat_map(|(index, turn)| {
            let origin = topic.turn_origin(index).key("lines");
            turn.lines
                .iter()
                .enumerate()
                .map(move |(place, &line)| NameRef::new(origin.item(place), catalog.key(line.into())))
        });
        keys.filter(is_missing).collect::<Vec<_>>()
    });
    let of_cultures = catalog.documents.cultures.iter().filter_map(|file| {
        let it = file.value.demonym.as_ref()?;
        let forms =
            [("singular", Some(&it.singular)), ("plural", it.plural.as_ref()), ("adjective", it.adjective.as_ref())];
        let keys = forms.into_iter().filter_map(|(form, name)| match name? {
            NameEntry::Translated { translate } => Some(NameRef::new(file.origin.key("demonym").key(form), translate)),
            NameEntry::Plain(_) | NameEntry::Literal { .. } => None,
        });
        Some(keys.filter(is_missing).collect::<Vec<_>>())
    });
    // A culture is not only for dialogue, and its texts mostly live in a resource pack.
    let all = of_topics.map(|it| (it, Severity::Warning)).chain(of_cultures.map(|it| (it, Severity::Note)));
    for (keys, severity) in all {
        let Some((first, others)) = keys.split_first() else { continue };
        let more = (!others.is_empty()).then(|| format!(" The same is true of {}.", count(others.len(), "other key")));
        let message = format!("Players see the key {} itself, because it has no English text.", first.text);
        let found = first.finding(context, message + &more.unwrap_or_default()).severity(severity);
        let found = found.help("Add it to lang/en_us.json. If it is in a resource pack, add that pack to the command.");
        findings.push(others.iter().fold(found, |found, key| found.related(key.place(context), "no text either")));
    }
    let has_text = |key: &&str| catalog.translations.locales().any(|it| catalog.translations.get(it, key).is_some());
    for frame in catalog.frames.iter() {
        let Some(key) = frame.key.as_deref().filter(|key| !has_text(key) && !may_be_unloaded(key)) else { continue };
        let found = context.finding(&frame.origin.key("key"), format!("This does nothing. No lang file has {key}."));
        findings
            .push(found.help("Add it to a lang file under data/, with a pattern like \"%1$s %2$s\". Or remove it."));
    }
    findings
}
