use rustc_hash::FxHashMap;

use crate::catalog::mod_names::{BIOMES, BOND_KINDS, PROFESSIONS, STATES, is_mod_namespace};
use crate::catalog::{Named, Standing, TWO_NAMED_PERSONALITIES};
use crate::format::pheno::{Name, Names};
use crate::format::{Defined, MINECRAFT, id_namespace, qualify};
use crate::lint::prelude::*;
use crate::lint::support::pheno::{Reading, readings};

rule! {
    /// A Pheno test names a profession, personality, state, quality, memory, bond, persona, building, decoration,
    /// biome or biome tag that probably does not exist. The game does not check these names. In Pheno, most ids without a
    /// namespace mean `minecraft:`. The rule also finds a personality that is listed under only one of its two names.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "lines": { "hic": { "text": "G'night, both of you.", "when": { "type": "pheno:state", "state": "drunk" } } }
    /// }
    /// ```
    ///
    /// Correct the name (here `townstead_state:drunk`). If a newer mod or another pack has it, list it in `names` under
    /// `[vocabulary]` in `townstead.toml`.
    "unknown-pheno-name", Warning, check
}

/// What to say of a name that is probably wrong.
#[derive(Clone)]
struct Doubt {
    noun: &'static str,
    meant: Option<String>,
    severity: Severity,
}

fn check(context: &Context) -> Vec<Diagnostic> {
    let (mut judged, mut findings) = (FxHashMap::default(), Vec::new());
    for reading in readings(context) {
        for name in reading.reader.names.iter().filter(|name| !name.read.starts_with('#')) {
            let doubt = judged.entry((name.of, name.read.clone())).or_insert_with(|| doubt(context, name));
            findings.extend(doubt.clone().map(|doubt| unknown(context, &reading, name, doubt)));
        }
        findings.extend(half_personalities(context, &reading));
    }
    findings
}

fn doubt(context: &Context, Name { of, read, written, .. }: &Name) -> Option<Doubt> {
    let catalog = &context.catalog;
    match of {
        _ if catalog.vocabulary.names.iter().any(|it| it == read || it == written) => None,
        Names::Profession => doubt_among("profession", read, PROFESSIONS.ids().collect(), MINECRAFT),
        Names::State => doubt_among("state", read, STATES.ids().collect(), MINECRAFT),
        Names::Biome => doubt_among("biome", read, BIOMES.ids().collect(), MINECRAFT),
        Names::Personality => {
            let known = catalog.personalities.iter().map(|&it| qualify(context.name(it), "mca"));
            doubt_among("personality", read, known.collect(), "mca")
        }
        Names::Bond => {
            let files = catalog.documents.definitions.iter().filter(|it| it.kind == Defined::Bond);
            doubt_among("bond", read, BOND_KINDS.ids().chain(files.map(|it| it.id.clone())).collect(), "")
        }
        Names::Building if catalog.has_building_called(read) => None,
        Names::Building => doubt_of(context, Named::Building, read),
        Names::Quality => doubt_of(context, Named::Quality, read),
        Names::Memory => doubt_of(context, Named::Memory, read),
        Names::Decoration => doubt_of(context, Named::Decoration, read),
        Names::BiomeTag => doubt_of(context, Named::BiomeTag, read),
        Names::Persona => {
            let doubt = doubt_of(context, Named::Persona, &read.replacen(':', ":persona/", 1))?;
            Some(Doubt { meant: doubt.meant.map(|voice| voice.replacen(":persona/", ":", 1)), ..doubt })
        }
    }
}

/// For a name that stands only in Pheno. Nothing but the `known` ones can be in the `closed` namespace.
fn doubt_among(noun: &'static str, name: &str, known: Vec<String>, closed: &str) -> Option<Doubt> {
    let (known, namespace) = (|| known.iter().map(String::as_str), id_namespace(name));
    if known().any(|it| it == name) {
        return None;
    }
    // A pack may reuse a plain word for something of its own.
    let is_misplaced =
        |it: &str| id_path(it) == id_path(name) && (namespace == MINECRAFT || is_mod_namespace(namespace));
    let meant = match namespace == closed {
        true => nearest(name, known()),
        false => Some(known().find(|it| is_typo(name, it) || is_misplaced(it))?),
    };
    Some(Doubt { noun, meant: meant.map(str::to_owned), severity: Severity::Warning })
}

fn doubt_of(context: &Context, kind: Named, name: &str) -> Option<Doubt> {
    let (meant, severity) = match context.catalog.standing(kind, name) {
        Standing::Known | Standing::Foreign => return None,
        Standing::Impossible(meant) | Standing::Doubtful(meant) => (meant, Severity::Warning),
        Standing::NearMiss(meant) => (Some(meant), Severity::Note),
    };
    Some(Doubt { noun: kind.noun(), meant: meant.map(str::to_owned), severity })
}

fn unknown(context: &Context, reading: &Reading, name: &Name, Doubt { noun, meant, severity }: Doubt) -> Diagnostic {
    let mut why = format!("This probably never matches, because no {noun} \"{}\" is known.", name.written);
    if !name.written.contains(':') && id_namespace(&name.read) == MINECRAFT {
        why += " Here, a name without a namespace means minecraft:.";
    }
    let help = match meant {
        Some(meant) => suggestion(name.written.as_str(), &meant),
        None => "Check the spelling, and put the namespace of its mod or pack in front.".into(),
    };
    let found = reading.name_ref(&name.pointer, &name.written).finding(context, why).help(help).severity(severity);
    found.help("If it is right, list it in \"names\" under [vocabulary] in townstead.toml.")
}

/// The other name may stand in another test of the same gate.
fn half_personalities(context: &Context, reading: &Reading) -> Vec<Diagnostic> {
    let find = |path: &str| {
        reading.reader.names.iter().find(|it| it.of == Names::Personality && it.read.strip_prefix("mca:") == Some(path))
    };
    let halves = TWO_NAMED_PERSONALITIES.iter().filter_map(|pair| match pair.map(find) {
        [Some(name), None] => Some((name, pair[1])),
        [None, Some(name)] => Some((name, pair[0])),
        _ => None,
    });
    let findings = halves.map(|(name, missing)| {
        let why = format!(
            "This does not match for some players. Their version of MCA has \"{missing}\" in place of \"{}\".",
            name.written
        );
        let help = format!("List both names: [\"{}\", \"{missing}\"].", name.written);
        reading.name_ref(&name.pointer, &name.written).finding(context, why).help(help)
    });
    findings.collect()
}
