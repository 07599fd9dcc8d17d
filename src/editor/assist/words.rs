//! What the game's own words mean.

/// By the field that they stand in.
#[rustfmt::skip]
const WORDS: &[(&str, &[(&str, &str)])] = &[
    ("act", &[
        ("greet", "The part greets the listener."),
        ("ask", "The part asks a question. Name its kind in `asks`."),
        ("answer", "The part answers a question. Name its kind in `answers`."),
        ("inform", "The part states a fact. It counts as a statement."),
        ("assess", "The part gives an opinion. It counts as a statement."),
        ("react", "The part is a short reaction to what was just said."),
        ("farewell", "The part says goodbye."),
        ("filler", "The part only fills a pause."),
        ("rhetorical", "The part is a question that needs no answer."),
    ]),
    ("stance", &[
        ("+", "The speaker feels good about the subject."),
        ("-", "The speaker feels bad about the subject."),
        ("0", "The speaker feels neither good nor bad about the subject."),
        ("match", "The part must take the same stance as the last one."),
        ("oppose", "The part must take the opposite stance to the last one."),
        ("none", "The part may take any stance."),
    ]),
    ("persp", &[
        ("me", "The person in this slot must be the speaker."),
        ("you", "The person in this slot must be the listener."),
        ("they", "The person in this slot must be neither the speaker nor the listener."),
    ]),
    ("speaker", &[
        ("initiator", "The villager who started the topic says this turn."),
        ("responder", "The villager who did not start the topic says this turn."),
    ]),
    ("role", &[
        ("opening", "The move opens a conversation."),
        ("topic", "The move is a turn of a topic. This is the default."),
        ("expansion", "The move adds to a topic after its turns are over."),
        ("closing", "The move ends a conversation."),
        ("pause", "The move belongs to a pause between topics."),
    ]),
    ("uptake", &[("required", "The listener must reply. This is the default."), ("optional", "The listener replies as often as `chance` says.")]),
    ("children", &[
        ("simple", "Children say a marked part only if it is also `simple`. This is the default."),
        ("all", "Children say all marked parts."),
        ("none", "Children say no marked parts."),
    ]),
    ("until", &[("departure", "The villagers keep talking until one of them leaves.")]),
    ("valence", &[("positive", "The subject is something good."), ("negative", "The subject is something bad."), ("neutral", "The subject is neither good nor bad.")]),
    ("provenance", &[
        ("witnessed", "The teller saw it happen, or took part."),
        ("heard", "The teller heard of it from someone else."),
        ("shared", "The listener knows of it already."),
    ]),
    ("relationship", &[
        ("stranger", "The two have not got to know each other yet."),
        ("familiar", "The two have had a talk that they remember."),
        ("friend", "The speaker counts the listener as a friend."),
        ("strained", "The speaker dislikes the listener."),
        ("partner", "The two are a couple."),
        ("family", "The two are family."),
    ]),
    ("context", &[
        ("idle", "Two villagers meet while they go about their day."),
        ("hangout", "Two villagers spend time together at a venue."),
        ("time:day", "It is daytime."),
        ("time:night", "It is night."),
        ("weather:rain", "There is rain, snow or thunder."),
        ("weather:clear", "There is no rain, snow or thunder."),
        ("need:hungry", "The speaker is hungry."),
        ("need:thirsty", "The speaker is thirsty."),
        ("need:tired", "The speaker is tired."),
        ("mood:low", "The speaker is in a low mood."),
        ("mood:content", "The speaker is not in a low mood."),
        ("profession:shared", "The two have the same job, or neither has one."),
        ("culture:shared", "The two belong to the same culture."),
        ("hangout:present", "The two are at a hangout, such as a tavern."),
        ("relationship:strained", "The speaker has some dislike for the listener."),
        ("counterpart:present", "There is a listener. This is always true."),
        ("counterpart:entity", "There is a listener. This is always true."),
    ]),
    ("state", &[
        ("stance", "The stance of the last part that had one."),
        ("thread", "The thread of the last part that had one."),
        ("form", "The `form` of the last statement. It has no value after a line with no statement."),
        ("pending", "The question that waits for an answer."),
        ("answered", "The question that the last line answered."),
        ("expects", "The pair that waits for a reply, by its full id."),
        ("expects.by", "The villager who opened the pair that waits for a reply."),
        ("expects.required", "This is `true` while a pair must be replied to."),
        ("mood", "How the conversation is going: `tense`, `warm` or `flat`."),
        ("venue", "The kind of hangout that the two are at: `cafe`, `tavern` or `outdoors`."),
        ("after", "The register of the topic before this one."),
        ("assoc", "This is `true` if the topic before is among this topic's `associated`."),
        ("reaction", "A part sets this to `praise` or `groan`, which changes the villagers' interest."),
        ("variant", "The variant of the subject."),
        ("is_initiator", "This is `true` if the speaker started the topic, and `false` if not."),
        ("lines", "How many lines the conversation has had, less those of set pieces."),
    ]),
    ("source", &[
        ("townstead:aspect_neighbor", "Talk about a villager who is in some `state`, such as a vampire. It fills `{who}`."),
        ("townstead:biome", "Talk about the land around the village. It fills `{biome}`."),
        ("townstead:chronicle_account", "News of the `events` that the speaker knows about."),
        ("townstead:company", "Talk about being together, when the speaker likes the listener."),
        ("townstead:condition", "Talk about the speaker or the listener, when a Pheno condition is true of them."),
        ("townstead:general", "Villagers can talk about it at any time. It fills no slots."),
        ("townstead:infection", "Talk about a zombie's bite, or its fever. It fills `{who}`."),
        ("townstead:mob_sighting", "Talk about a mob that someone saw lately. It fills `{mob}`, `{a_mob}` and `{who}`."),
        ("townstead:need", "Talk about the speaker's worst need, such as hunger."),
        ("townstead:venue", "Talk about the hangout that the two are at."),
        ("townstead:weather", "Talk about today's weather."),
    ]),
    ("slot", &[
        ("self", "The name of the speaker."),
        ("other", "The name of the listener."),
        ("biome", "The land around the village, such as \"the plains\"."),
        ("mob", "The name of the mob, such as \"zombie\"."),
        ("a_mob", "The name of the mob with its article, such as \"a zombie\"."),
    ]),
];

/// The words of a field, each with its meaning.
pub fn of(field: &str) -> &'static [(&'static str, &'static str)] {
    WORDS.iter().find(|it| it.0 == field).map_or(&[], |it| it.1)
}

pub fn meaning(field: &str, word: &str) -> Option<&'static str> {
    of(field).iter().find(|it| it.0 == word).map(|it| it.1)
}
