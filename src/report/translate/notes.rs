//! What a sheet tells the translator about each line.

use crate::catalog::{Part, Relation, Sym, VoiceId, word};
use crate::english::list;
use crate::format::short_id;
use crate::translate::{Entry, Kind};
use crate::world::WorldModel;

/// Who says a key, and what its translation may hold.
pub fn sheet_notes(world: &WorldModel, entry: &Entry) -> [String; 2] {
    match entry.kind {
        Kind::Part(id) => [speaker, placeholders].map(|column| column(world, &world.catalog.parts[id])),
        Kind::SetPiece(topic, turn) => {
            let topic = &world.catalog.topics[topic];
            let who = if topic.turns[turn].by_initiator { "starts" } else { "replies in" };
            [format!("The villager who {who} the topic {}.", short_id(world.name(topic.id))), "None.".to_owned()]
        }
        Kind::Name => ["Nobody. This name goes into a placeholder.".to_owned(), "None.".to_owned()],
    }
}

fn speaker(world: &WorldModel, part: &Part) -> String {
    let (catalog, traits) = (&world.catalog, &part.traits);
    let voice = (part.voice != VoiceId::COMMON).then(|| format!("with the voice {}", catalog.voices[part.voice].id));
    let any_of = |names: &[Sym]| (!names.is_empty()).then(|| list(names.iter().map(|&it| world.name(it)), "or"));
    let conditions: Vec<_> =
        [voice, any_of(&traits.stages), any_of(&traits.personalities)].into_iter().flatten().collect();
    let who =
        if conditions.is_empty() { "Any villager".into() } else { format!("A villager ({})", conditions.join(", ")) };
    let roles = traits.persp.iter().map(|(slot, relation)| {
        let role = match relation {
            Relation::Me => "the speaker",
            Relation::You => "the listener",
            Relation::They => "someone else",
        };
        format!(" {{{}}} is {role}.", world.name(slot.name))
    });
    format!("{who}, in the pool {}.{}", short_id(&catalog.pools[part.pool].id), roles.collect::<String>())
}

fn placeholders(world: &WorldModel, part: &Part) -> String {
    let named = part.slots.iter().map(|slot| slot.name);
    let mut printed: indexmap::IndexSet<_> = [word::SELF, word::OTHER].into_iter().chain(named).collect();
    let twins = [["mob", "a_mob"], ["a_mob", "mob"]].map(|pair| pair.map(|slot| world.names.find(slot)));
    for [slot, twin] in twins {
        printed.extend(twin.filter(|_| slot.is_some_and(|slot| printed.contains(&slot))));
    }
    let has_gender = |slot: &Sym| {
        let mut cases = world.source_outputs.iter().flat_map(|each| &each.cases);
        [word::SELF, word::OTHER, word::SELF_DEMONYM, word::OTHER_DEMONYM].contains(slot)
            || cases.any(|case| case.slots.contains(&(*slot, true)))
    };
    let unprinted = part.traits.persp.iter().map(|(slot, _)| slot.name).filter(|slot| !printed.contains(slot));
    let gendered: Vec<_> =
        printed.iter().copied().chain(unprinted).filter(has_gender).map(|it| world.name(it)).collect();
    let slots: Vec<_> = printed.iter().map(|&slot| format!("{{{}}}", world.name(slot))).collect();
    let number = if printed.iter().any(|&slot| world.name(slot) == "biome") { " and the number of biome" } else { "" };
    format!("You can use {}. Words can depend on the gender of {}{number}.", slots.join(" "), gendered.join(", "))
}
