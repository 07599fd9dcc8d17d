use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::catalog::{Named, thread_root};
use crate::format::Placement;
use crate::lint::prelude::*;
use crate::source::parse;
use crate::suggest::shortenings;

rule! {
    /// The packs spell one name in two ways, and the game takes those for two names. The rule looks at the names that
    /// you are free to choose: memories, qualities, personas, mods, the first word of a thread, and the values under
    /// `sets`.
    ///
    /// ```json data/mypack/dialogue_line/tale.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "greeting",
    ///   "lines": {
    ///     "a": { "text": "What a day!", "sets": { "manner": "merry" } },
    ///     "b": { "text": "There you are!", "sets": { "manner": "merry" } },
    ///     "c": { "text": "Just the person!", "sets": { "manner": "mrery" } }
    ///   }
    /// }
    /// ```
    ///
    /// Correct the rarer spelling (here `mrery`). If you mean two names, allow the note in `townstead.toml`.
    "two-spellings", Note, check
}

/// Shorter words are often one letter apart by chance.
const SHORTEST: usize = 5;

/// Each spelling of the names of one kind, with its places.
#[derive(Default)]
struct Spellings(IndexMap<String, Vec<Origin>>);

fn check(context: &Context) -> Vec<Diagnostic> {
    let (catalog, mut kinds) = (&context.catalog, IndexMap::<String, Spellings>::new());
    let mut add = |kind: &str, name: &str, origin: Origin| {
        kinds.entry(kind.to_owned()).or_default().0.entry(name.to_owned()).or_default().push(origin);
    };
    // A slip for a name that some file defines has another rule.
    let has_finding = |kind, name| catalog.standing(kind, name) != crate::catalog::Standing::Foreign;
    for (written, kind) in [(NameKind::Memory, Named::NewMemory), (NameKind::Quality, Named::Quality)] {
        let own = all_names(context, written).filter(|it| !has_finding(kind, it.text));
        own.for_each(|it| add(kind.noun(), it.text, it.origin));
    }
    let personas = all_names(context, NameKind::Voice).filter(|it| id_path(it.text).starts_with("persona/"));
    personas.filter(|it| !has_finding(Named::Persona, it.text)).for_each(|it| add("persona", it.text, it.origin));
    for scope in catalog.field_scopes_with(&|fields| fields.thread.is_some() || fields.sets.is_some()) {
        let Some(fields) = scope.fields else { continue };
        fields.thread.iter().for_each(|it| add("thread", thread_root(it), scope.origin.key("thread")));
        for (key, value) in fields.sets.iter().flatten() {
            add(&format!("value of {key}"), value, scope.origin.key("sets").key(key));
        }
    }
    for it in all_names(context, NameKind::Requirement) {
        it.text
            .trim_start_matches('!')
            .strip_prefix("mod:")
            .into_iter()
            .for_each(|id| add("mod", id, it.origin.clone()));
    }
    for (id, file) in context.sources.files().filter(|(_, file)| file.text.contains("\"mods\"")) {
        let Placement::File(family, _) = Placement::of(&file.path) else { continue };
        let Ok(parsed) = parse(&file.text, family.dialect()) else { continue };
        each_mod(&parsed.value["mods"], Origin::root(id).key("mods"), &mut |name, origin| add("mod", name, origin));
    }
    kinds.iter().flat_map(|(kind, spellings)| spellings.findings(context, kind)).collect()
}

fn each_mod(gate: &Value, origin: Origin, visit: &mut dyn FnMut(&str, Origin)) {
    match gate {
        Value::String(id) => visit(id, origin),
        Value::Array(all) => all.iter().enumerate().for_each(|(at, it)| each_mod(it, origin.item(at), visit)),
        Value::Object(_) => {
            ["all", "any", "not", "mod"].iter().for_each(|key| each_mod(&gate[key], origin.key(key), visit))
        }
        _ => {}
    }
}

/// A changed letter often makes another word, as in "north" and "forth". A swapped, doubled or lost one seldom does,
/// unless it is at the end or a digit.
fn is_slip(typed: &str, meant: &str) -> bool {
    let sorted = |name: &str| {
        let mut letters: Vec<_> = name.chars().collect();
        letters.sort_unstable();
        letters
    };
    let is_same_but_for_digits =
        typed.chars().filter(|it| !it.is_numeric()).eq(meant.chars().filter(|it| !it.is_numeric()));
    let is_changed = typed.len() == meant.len() && sorted(typed) != sorted(meant);
    let is_at_an_end = |long: &str, short: &str| long.starts_with(short) || id_path(long).ends_with(id_path(short));
    is_typo(typed, meant)
        && id_path(meant).len() >= SHORTEST
        && !(is_changed || is_same_but_for_digits || is_at_an_end(typed, meant) || is_at_an_end(meant, typed))
}

impl Spellings {
    fn findings(&self, context: &Context, kind: &str) -> Vec<Diagnostic> {
        // Of two that are as common, the first is taken for right.
        let rank = |name: &str| self.0.get_full(name).map(|(at, _, places)| (places.len(), std::cmp::Reverse(at)));
        let mut commonest = FxHashMap::<String, &str>::default();
        for name in self.0.keys() {
            for shortened in shortenings(name) {
                let rival = commonest.entry(shortened).or_insert(name);
                if rank(rival) < rank(name) {
                    *rival = name;
                }
            }
        }
        let findings = self.0.iter().filter_map(|(name, places)| {
            let origin = places.first().filter(|_| places.iter().all(|it| context.is_own(it)))?;
            let meant = shortenings(name).map(|it| commonest[&it]).find(|rival| is_slip(name, rival))?;
            // A whole thread that is misspelt has its own rule.
            if kind == "thread" && has_rival_thread(context, name, meant) {
                return None;
            }
            let why = format!("The game takes \"{name}\" and \"{meant}\" for two different names.");
            let found = context.finding(origin, why).help(format!("If you mean the same {kind}, write \"{meant}\"."));
            Some(found.related(context.at(&self.0[meant][0]), "the other spelling"))
        });
        findings.collect()
    }
}

/// Whether each thread under one root has a commoner twin under another.
fn has_rival_thread(context: &Context, root: &str, rival_root: &str) -> bool {
    let mut counts = FxHashMap::<&str, [usize; 2]>::default();
    for thread in context.catalog.spoken_parts().filter_map(|(_, part)| part.traits.thread) {
        let (thread, its_root) = (context.name(thread), thread_root(context.name(thread)));
        if let Some(side) = [root, rival_root].iter().position(|&it| it == its_root) {
            counts.entry(&thread[its_root.len()..]).or_default()[side] += 1;
        }
    }
    counts.values().all(|[own, rival]| own < rival)
}
