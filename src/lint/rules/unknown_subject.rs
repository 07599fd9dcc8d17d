use rustc_hash::FxHashSet;

use crate::engine::{Check, SubjectCheck};
use crate::format::{MINECRAFT, id_namespace, qualify};
use crate::lint::prelude::*;
use crate::reach::WhySubjectUnused;

rule! {
    /// A line, a frame, a topic or a tag file names a subject or a `#tag` that does not exist. In a topic's `subjects`
    /// and `associated`, and in a tag file, every id needs its namespace. If no pack has the id's namespace, it may
    /// come from another pack, so that is only a warning.
    ///
    /// ```json data/mypack/conversation/sky.json
    /// {
    ///   "schema": "townstead:conversation/v1",
    ///   "subjects": ["weather"],
    ///   "turns": { "open": { "speaker": "initiator", "move": "townstead:open_subject" } }
    /// }
    /// ```
    ///
    /// Write the full id (here `townstead:weather`), or add the subject under `conversation_subject/`.
    "unknown-subject", Error, check
}

/// The kinds of list that name subjects.
#[derive(Clone, Copy, PartialEq)]
enum List {
    OfLine,
    OfTopic,
    Associated,
    OfTag,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let documents = &context.catalog.documents;
    let subjects = || documents.subjects.iter().map(|file| file.id.clone());
    let tags = documents.subject_tags.iter().map(|tag| format!("#{}", tag.id));
    // A topic with no subjects stands for itself.
    let bare_topics = context.catalog.topics.iter().filter(|topic| topic.subjects.0.is_none());
    let bare_topics = bare_topics.map(|topic| context.name(topic.id).to_owned());
    let [plain, with_tags, with_topics]: [FxHashSet<_>; 3] =
        [subjects().collect(), subjects().chain(tags).collect(), subjects().chain(bare_topics).collect()];
    let namespaces: FxHashSet<_> =
        context.sources.files().filter_map(|(_, file)| file.path.split('/').nth(1)).collect();
    let findings = own_names(context, NameKind::Subject).filter_map(|name_ref| {
        let (list, known) = match name_ref.owner {
            Owner::Topic(_) if name_ref.field == "associated" => (List::Associated, &with_topics),
            Owner::Topic(_) => (List::OfTopic, &with_tags),
            Owner::SubjectTag => (List::OfTag, &plain),
            _ => (List::OfLine, &with_tags),
        };
        let (mark, name) = name_ref.text.split_at(usize::from(name_ref.text.starts_with('#')));
        let id = qualify(name, name_ref.owner.namespace());
        let may_be_unloaded = || {
            context.may_be_unloaded(&[Family::Subject, Family::SubjectTag], name)
                || list == List::Associated && context.may_be_unloaded(&[Family::Topic], name)
        };
        if known.contains(&[mark, &id].concat()) || may_be_unloaded() {
            return None;
        }
        let found = finding(context, &name_ref, list, known);
        let is_foreign = name == id && id_namespace(name) != MINECRAFT && !namespaces.contains(id_namespace(name));
        Some(if is_foreign { found.severity(Severity::Warning) } else { found })
    });
    findings.collect()
}

fn finding(context: &Context, name_ref: &NameRef, list: List, known: &FxHashSet<String>) -> Diagnostic {
    let (text, known) = (name_ref.text, || known.iter().map(String::as_str));
    let kind = if text.starts_with('#') { "subject tag" } else { "subject" };
    let message = match list {
        List::Associated | List::OfTag if text.starts_with('#') => {
            format!("\"{text}\" matches no subject, because you cannot use a tag here.")
        }
        _ if list != List::OfLine && !text.contains(':') => {
            format!("\"{text}\" matches no subject, because an id here needs its namespace.")
        }
        _ => format!("\"{text}\" never matches, because there is no {kind} with that name."),
    };
    let found = name_ref.dead_part_finding(context, message, |cause| {
        matches!(cause, Cause::Blocked { check: Check::Subject(SubjectCheck::Subjects(it)), .. } if it.0.as_deref() == Some(&[]))
    });
    let meant = nearest(text, known()).and_then(|meant| context.catalog.subjects.find(meant));
    let unraised = meant
        .filter(|_| list == List::OfTopic || list == List::OfTag)
        .map(|it| Cause::Subject(it, WhySubjectUnused::NoTopic));
    let found = found.explains_dead(dead_of(context, |cause| unraised.as_ref() == Some(cause)));
    name_ref.suggest(found, known(), |_| {
        let family = if text.starts_with('#') { Family::SubjectTag } else { Family::Subject };
        format!("Write the full id of one that exists, or add its file under {}/.", family.folder())
    })
}
