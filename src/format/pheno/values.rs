//! Every type of value.

use super::declaration::*;

const STATE: &[Field] = &[id("state").required().names(Names::State)];
const DEFAULT: Field = number("default").or("0");
const BOND: Field = text("kind").required().names(Names::Bond);

#[rustfmt::skip]
pub(super) static COMMON_VALUES: &[Type] = &[
    declare("pheno:if", "One of two values. A test of the villager goes under entity_condition.", &[
        field("entity_condition", Kind::Condition), field("condition", Kind::Test(Language::Block)),
        field("then", Kind::Value).required(), field("else", Kind::Value).required(),
    ]).needs_one_of(&["entity_condition", "condition"]).takes_one_of(&["entity_condition", "condition"]),
    declare("pheno:arithmetic", "Combines values from left to right. A division by 0 is left out.", &[
        field("values", Kind::Value).list_or_shorthand().not_empty().required(),
        strict("operation", &["add", "subtract", "multiply", "divide", "min", "max"]).any_case().or("add"),
    ]),
    declare("pheno:sentiment", "How much the villager likes someone.", &[target("toward", "other")]),
    declare("pheno:relationship", "One quality of a relationship, such as townstead:trust. It starts at 0.", &[
        id("quality").compared_as_written().required().names(Names::Quality), target("toward", "other"),
    ]),
    declare("pheno:memory", "A measure of the villager's memories, or of those with one key.", &[
        text("key").names(Names::Memory), target("about", "any"), strict("metric", &["count", "strength", "valence", "age_days"]).or("count"),
    ]),
    declare("pheno:bond_count", "How many bonds of one kind the villager has. Ended ones count if active is false.", &[
        BOND, flag("active").or("true"), target("toward", "any"),
    ]),
];

#[rustfmt::skip]
pub(super) static OTHER_VALUES: &[Type] = &[
    declare("pheno:air_temperature", "The temperature of the air.", &[flag("felt").or("false")]),
    declare("pheno:block_data", "A number that a block stores.", &[text("key").required(), DEFAULT]),
    declare("pheno:bond_max", "The most bonds of one kind that the villager may have.", &[BOND]),
    declare("pheno:chronicle_count", "A count that the chronicle keeps under this key.", &[text("key").required()]),
    declare("pheno:climate", "One measure of the climate.", &[
        field("field", Kind::Word(&["mean", "seasonal", "diurnal", "phase", "swing", "humidity", "diurnal_range", "depth"], OtherWord::GivesZero))
            .any_case().or("mean"),
    ]),
    declare("pheno:count", "How many things are found.", &[field("on", Kind::Selector), text("of")]).needs_one_of(&["on", "of"]),
    declare("pheno:event_damage", "The damage of an event. A conversation has none, so it gives the default.", &[number("scale").or("1"), DEFAULT, MAX]),
    declare("pheno:game_time", "The time that has passed in the world.", &[]),
    declare("pheno:provider", "A number from a provider that a mod has added.", &[id("provider").required(), DEFAULT]),
    declare("pheno:resource", "How much of a resource a villager has.", &[id("resource").required(), forgiving("of", &["self", "other"])]),
    declare("pheno:social_inclination", "The strength of a social inclination, from 0 to 100.", &[id("inclination"), target("person", "self")]),
    declare("pheno:standing", "Standing in the village, in all or from one source.", &[strict("source", &["total", "hearts", "deeds", "reputation"]).or("total")]),
    declare("pheno:state_amount", "The amount of a state that the villager is in.", STATE),
    declare("pheno:state_remaining", "The time that is left of a state.", STATE),
    declare("pheno:state_tier", "The tier of a state that the villager is in.", STATE),
    declare("pheno:village_needs", "A measure of the village's needs, from -1 to 1.", &[]),
    declare("pheno:village_spirit_tier", "The tier of the village's spirit.", &[]),
    declare("pheno:water_chill", "The chill from water.", &[]),
    declare("pheno:water_heat", "The heat from water.", &[]),
    declare("pheno:work_hours", "The villager's hours of work.", &[strict("of", &["longest_day", "shortest_day", "week"]).or("longest_day")]),
];
