use crate::format::family::NameEntry;
use crate::lint::prelude::*;
use crate::lint::support::texts::is_unlisted_set_piece;
use crate::text::ENGLISH;

rule! {
    /// A translation key that has no English text, in a set piece or a demonym. Players see the key itself. A frame's
    /// `key` that no language has is reported too, as it does nothing.
    ///
    /// ```json data/mypack/conversation/hello.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["dialogue.mypack.hello"] } }
    /// }
    /// ```
    ///
    /// Add the key to `lang/en_us.json`. If a resource pack holds it, give that pack too.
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
            turn.lines.iter().enumerate().map(move |(line, key)| NameRef::new(origin.item(line), key))
        });
        keys.filter(is_missing).collect::<Vec<_>>()
    });
    let of_cultures = catalog.documents.cultures.iter().filter_map(|file| {
        let it = file.value.demonym.as_ref()?;
        let forms =
            [("singular", Some(&it.singular)), ("plural", it.plural.as_ref()), ("adjective", it.adjective.as_ref())];
        let keys = forms.into_iter().filter_map(|(form, name)| match name? {
            NameEntry::Translated { translate } => Some(NameRef::new(file.origin.key("demonym").key(form), translate)),
            NameEntry::Plain(_) => None,
        });
        Some(keys.filter(is_missing).collect::<Vec<_>>())
    });
    // A culture is not only for dialogue, and its texts mostly live in a resource pack.
    for (keys, severity) in
        of_topics.map(|it| (it, Severity::Warning)).chain(of_cultures.map(|it| (it, Severity::Note)))
    {
        let Some((first, others)) = keys.split_first() else { continue };
        let more =
            if others.is_empty() { String::new() } else { format!(", like {} here", count(others.len(), "other key")) };
        let found =
            first.finding(context, format!("players see the key {} itself: it has no English text{more}", first.text));
        let found =
            found.help("add it to lang/en_us.json; if a resource pack holds it, give that pack too").severity(severity);
        findings.push(others.iter().fold(found, |found, key| found.related(key.place(context), "no text either")));
    }
    for frame in catalog.frames.iter() {
        let has_text =
            |key: &&str| catalog.translations.locales().any(|it| catalog.translations.get(it, key).is_some());
        findings.extend(frame.key.as_deref().filter(|key| !has_text(key) && !may_be_unloaded(key)).map(|key| {
            Diagnostic::new(
                context.at(&frame.origin.key("key")),
                format!("this does nothing: no lang file has the key {key}"),
            )
            .help("add a pattern such as \"%1$s %2$s\" to a lang file under data/, or remove \"key\"")
        }));
    }
    findings
}
