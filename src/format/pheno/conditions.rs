//! Every type of condition.

use super::declaration::*;

const CONDITION: Field = field("condition", Kind::Condition).required();
const CONDITIONS: &[Field] = &[field("conditions", Kind::Condition).list()];
const ON: Field = field("on", Kind::Selector).required();
const BLOCK_TEST: Field = field("block_condition", Kind::Test(Language::Block));
const ITEM_TEST: Field = field("item_condition", Kind::Test(Language::Item));
const TO_ONE: Field = whole("compare_to").or("1");
const TO_ZERO: Field = whole("compare_to").or("0");
const SIZE: &[Field] = &[forgiving("which", &["both", "width", "height"]), MIN.or("0"), MAX];
const ENTITY_TYPE: &[Field] = &[id("tag"), id("entity_type").unless(&["tag"])];
const FLUID: &[Field] = &[id("fluid_tag"), text("fluid").or("water").unless(&["fluid_tag"])];
const SLOTS: &[&str] = &["mainhand", "offhand", "head", "chest", "legs", "feet"];
const ONLY_PLAYERS: &str = "only players have this, and both speakers are villagers";

#[rustfmt::skip]
pub(super) static COMMON_CONDITIONS: &[Type] = &[
    declare("pheno:and", "All of the conditions are true.", CONDITIONS),
    declare("pheno:or", "At least one of the conditions is true, or there are none.", CONDITIONS),
    declare("pheno:not", "The condition is false.", &[CONDITION]),
    declare("pheno:constant", "Always true, or always false.", &[flag("value").or("true")]),
    declare("pheno:chance", "True by luck. The chance is from 0 to 1, and each use rolls again.", &[field("chance", Kind::Chance).or("0.5")]),
    declare("pheno:other", "The condition is true of the other villager.", &[CONDITION]),
    declare("pheno:value", "Compares two values.", &[field("value", Kind::Value).required(), COMPARISON, field("compare_to", Kind::Value).required()]),
    declare("pheno:hunger", "How well fed the villager is, from 0 (starving) to 100 (full).", RANGE),
    declare("pheno:thirst", "How much the villager has had to drink, from 0 (dehydrated) to 20 (quenched).", RANGE),
    declare("pheno:energy", "How rested the villager is, from 0 (exhausted) to 20 (rested).", RANGE),
    declare("pheno:need_enabled", "This need is switched on in the world.", &[
        strict("need", &["hunger", "thirst", "energy", "fatigue", "temperature"]).any_case().required(),
    ]),
    declare("pheno:mood", "The villager's mood, as a number from -15 to 15 or by name.", &[
        MIN, MAX, lax("is", &["depressed", "sad", "unhappy", "passive", "fine", "happy", "overjoyed"]).several(),
    ]),
    declare("pheno:health", "The villager's health in points, or from 0 to 1 if it is relative.", &[MIN.or("0"), MAX, flag("relative").or("false")]),
    declare("pheno:profession", "The villager has one of these jobs or job tags. Having no job is minecraft:none.", &[
        text("profession").several().bare_means("minecraft").names(Names::Profession), text("path").several(),
    ]),
    declare("pheno:life_stage", "The villager is at one of these stages of life. Here a toddler is not a child.", &[
        field("stage", Kind::Word(&["baby", "toddler", "child", "teen", "adult", "senior"], OtherWord::Skipped))
            .alias("is").several().any_case().not_empty().unless(&["tag"]),
        flag("senior_counts_as_adult").or("true").unless(&["tag"]),
        id("tag"),
    ]).needs_one_of(&["stage", "tag"]),
    declare("pheno:gender", "The villager has one of these genders.", &[
        lax("is", &["male", "female", "neutral", "masculine", "feminine"]).several().not_empty().required(),
    ]),
    declare("pheno:personality", "The villager has one of these personalities.", &[
        text("personality").several().any_case().bare_means("mca").not_empty().required().names(Names::Personality),
        strict("match", &["either", "base", "exact"]).any_case().or("either"),
    ]),
    declare("pheno:trait", "The villager has one of these traits from Minecraft Comes Alive.", &[text("trait").several().not_empty().required()]),
    declare("pheno:state", "The villager is in a state, such as townstead_state:drunk.", &[
        id("state").required().names(Names::State),
        flag("active").or("true").switch(false), flag("eligible").or("false").switch(true),
        MIN, MAX, text("tier"), text("min_tier"), text("max_tier"), id("source"),
        field("min_remaining", Kind::Ticks), field("max_remaining", Kind::Ticks),
    ]),
    declare("pheno:persona", "The villager is this persona, or any persona if you name none.", &[text("persona").bare_means("minecraft").names(Names::Persona)]),
    declare("pheno:bond_count", "Compares how many bonds of one kind the villager has, such as townstead:marriage.", &[
        text("kind").required().names(Names::Bond), flag("active").or("true"), target("toward", "any"),
        COMPARISON, field("compare_to", Kind::Value).or("1"),
    ]),
    declare("pheno:has_child", "The villager has a living child. Grown children count only if young is false.", &[flag("young").or("true")]),
    declare("pheno:daytime", "It is day.", &[]),
    declare("pheno:time_of_day", "The time in ticks since dawn, from 0 to 23999. The range cannot run across dawn.", &[whole("min").or("0"), whole("max").or("24000")]),
    declare("pheno:environment", "The weather, time and place are as given. Each field that you write must match.", &[
        strict("weather", &["rain", "thunder", "thunderstorm", "clear"]).several().not_empty(),
        strict("time", &["day", "night"]).several().not_empty(),
        strict("exposure", &["sky", "sun", "rain", "thunder", "thunderstorm", "snow"]).several().not_empty(),
        id("biome").several().not_empty().names(Names::Biome),
        id("dimension").several().not_empty(),
        field("effects", Kind::Object(&[field("any", Kind::IdOrTag).required(), field("count", Kind::Object(&[whole("min")]))])),
    ]).needs_one_of(&["weather", "time", "exposure", "biome", "dimension", "effects"]),
    declare("pheno:season", "It is one of these seasons. The player needs a mod that adds seasons.", &[
        lax("season", &["spring", "summer", "autumn", "winter", "wet", "dry"]).several(),
    ]),
    declare("pheno:moon_phase", "The phase of the moon, from 0 to 7. The full moon is 0 and the new moon is 4.", &[whole("min").or("0"), whole("max").or("7")]),
    declare("pheno:weekday", "Today is one of these days of the week, which are counted from 0.", &[
        whole("day").several(), text("name").several().any_case(), flag("first").or("false"), flag("last").or("false"),
    ]),
    declare("pheno:shift_state", "Whether the villager is working, has finished work or has the day off.", &[
        lax("state", &["on_shift", "off_shift", "day_off"]).several(),
    ]),
    declare("pheno:biome", "The villager is in this biome, or in one with this tag.", &[
        field("condition", Kind::Test(Language::Biome)),
        id("biome_tag").unless(&["condition"]).names(Names::BiomeTag),
        id("biome").unless(&["condition", "biome_tag"]).names(Names::Biome),
    ]).needs_one_of(&["biome", "biome_tag", "condition"]),
    declare("pheno:village", "The villager is in a village that fits each field that you write.", &[
        text("has_building").several().names(Names::Building),
        whole("min_population"), whole("max_population"), whole("min_buildings"), whole("max_buildings"), whole("min_free_beds"),
        whole("id"), whole("village"), whole("village_id"), text("name").alias("village_name"),
        flag("within_border"), flag("home"), flag("player_founded"),
    ]),
    declare("pheno:mod_loaded", "At least one of these mods is installed.", &[text("mod").several().not_empty().required()]),
];

#[rustfmt::skip]
pub(super) static OTHER_CONDITIONS: &[Type] = &[
    declare("pheno:ability", "The villager has this ability.", &[
        field("ability", Kind::Word(&[
            "aerial_affinity", "climbing", "creative_flight", "elytra_flight", "fire_immunity", "grounded", "high_jump", "hover", "ignore_water",
            "invisibility", "lava_vision", "night_vision", "phasing", "slow_fall", "sprinting", "swimming", "walk_on_fluid", "water_breathing",
        ], OtherWord::PerhapsInvalid)).required(),
    ]),
    declare("pheno:air_supply", "How much breath the villager has left.", RANGE),
    declare("pheno:alive", "The villager is alive, as every speaker is.", &[]),
    declare("pheno:ambient_temperature", "The temperature around the villager, in °C.", RANGE),
    declare("pheno:any", "The selector finds something.", &[ON]),
    declare("pheno:attachment_state", "The state of an attachment on the villager's body.", &[text("attachment"), forgiving("state", &["intact", "wounded", "lost"])]),
    declare("pheno:attack_strength", "How far an attack is charged. For a villager this is always 1.", &[MIN.or("0"), MAX.or("1")]),
    declare("pheno:attribute", "The value of one of the villager's attributes.", &[field("attribute", Kind::Registered(ATTRIBUTES)).required(), MIN, MAX]),
    declare("pheno:baby", "Minecraft counts the villager as a baby.", &[]),
    declare("pheno:block", "A block at or beside the villager passes a test.", &[BLOCK_TEST.required(), whole("x").or("0"), whole("y").or("0"), whole("z").or("0")]),
    declare("pheno:block_in_radius", "Compares how many blocks nearby pass a test.", &[BLOCK_TEST.required(), whole("radius").or("4"), COMPARISON, TO_ONE]),
    declare("pheno:body_temperature", "The temperature of the villager's body, in °C.", RANGE),
    declare("pheno:brightness", "The level of light where the villager stands.", &[whole("min").or("0"), whole("max").or("15")]),
    declare("pheno:building", "The villager is inside a building that fits each field that you write.", &[
        text("building").alias("building_type").names(Names::Building), text("building_prefix").alias("type_prefix"),
        whole("id"), whole("village"), whole("village_id"), whole("min_size"), whole("max_size"),
    ]),
    declare("pheno:can_build", "One of these buildings can be built.", &[text("building").several().not_empty().required().names(Names::Building)]),
    declare("pheno:career_xp", "The villager's experience in a career.", &[text("career").required(), whole("at_least").or("1"), whole("at_most")]),
    declare("pheno:casting", "The villager is casting.", &[]),
    declare("pheno:chronicle_count", "A count that the chronicle keeps under this key.", &[text("key").required(), whole("at_least").or("1"), whole("at_most")]),
    declare("pheno:climate", "The climate fits each field that you write. The range of year_phase may run across the new year.", &[
        text("zone").several().bare_means("townstead"), text("season_kind"), lax("wet_dry", &["wet", "dry"]),
        flag("snowing"), flag("snow_cover"), flag("underground"),
        field("air_temperature", Kind::Object(RANGE)), field("year_phase", Kind::Object(RANGE)),
    ]),
    declare("pheno:collection_contains", "A collection holds this key or item.", &[id("collection").required(), text("key"), id("item")]).needs_one_of(&["key", "item"]),
    declare("pheno:collection_size", "Compares the size of a collection.", &[id("collection").required(), COMPARISON, TO_ZERO]),
    declare("pheno:compare_resource", "Compares a resource with a number or with another resource.", &[id("resource").required(), COMPARISON, TO_ZERO, id("compared_to_resource")]),
    declare("pheno:config", "A setting in a configuration file has this value.", &[
        text("file").required(), text("path").several().required(), text("equals").required(), text("default"), forgiving("scope", &["global", "server"]),
    ]),
    declare("pheno:costumed", "The villager wears a costume.", &[text("group")]),
    declare("pheno:count", "Compares how many things the selector finds.", &[ON, COMPARISON, TO_ONE]),
    declare("pheno:dashing", "The villager is dashing.", &[]),
    declare("pheno:dimension", "The villager is in this dimension, such as minecraft:overworld.", &[id("dimension").required()]),
    declare("pheno:dimensions", "The villager's width or height.", SIZE),
    declare("pheno:distance_from_coordinates", "How far the villager is from a point.", &[
        number("x").or("0"), number("y").or("0"), number("z").or("0"), MIN.or("0"), MAX, flag("ignore_y").or("false"),
    ]),
    declare("pheno:embodied", "The villager is embodied.", &[]),
    declare("pheno:entity_group", "The villager belongs to this group of creatures.", &[text("group").required()]),
    declare("pheno:entity_in_radius", "Compares how many creatures nearby meet the condition.", &[field("condition", Kind::Condition), number("radius").or("8"), COMPARISON, TO_ONE]),
    declare("pheno:entity_type", "The creature is of this type, or its type has this tag.", ENTITY_TYPE).needs_one_of(&["entity_type", "tag"]),
    declare("pheno:equipped_item", "What the villager holds or wears passes a test.", &[forgiving("slot", SLOTS), ITEM_TEST]),
    declare("pheno:exists", "The game has such a block or item.", &[field("block", Kind::IdOrTag).several(), field("item", Kind::IdOrTag).several()]).needs_one_of(&["block", "item"]),
    declare("pheno:faction_bond", "There is a faction bond of this kind.", &[id("kind").required()]),
    declare("pheno:fall_distance", "How far the villager has fallen.", RANGE),
    declare("pheno:flag", "This flag is set.", &[id("flag").required()]),
    declare("pheno:fluid_height", "How deep the villager stands in a fluid.", &[id("fluid").required(), MIN, MAX]),
    declare("pheno:folded", "The villager is folded.", &[]),
    declare("pheno:gamemode", "A player is in this game mode.", &[text("gamemode").required()]).never(ONLY_PLAYERS),
    declare("pheno:gene", "The villager has a gene.", &[id("gene"), id("genes").list(), id("locus")]).needs_one_of(&["gene", "genes", "locus"]),
    declare("pheno:glowing", "The villager is glowing.", &[]),
    declare("pheno:habit_due", "It is time for one of the villager's habits.", &[text("habit").required()]),
    declare("pheno:has_pet", "The villager has a pet nearby.", &[text("entity_type"), number("radius").or("32"), flag("downed"), flag("named")]),
    declare("pheno:hearts", "The villager's hearts toward a player.", &[whole("min"), whole("max")])
        .never("hearts are toward a player, and no player takes part (compare the value pheno:sentiment instead)"),
    declare("pheno:heritage", "The villager's share of an ancestry or a lineage, from 0 to 1.", &[id("ancestry"), id("lineage"), MIN.or("0"), MAX.or("1")])
        .needs_one_of(&["ancestry", "lineage"]).takes_one_of(&["ancestry", "lineage"]),
    declare("pheno:hostile", "The creature is hostile.", &[]),
    declare("pheno:in_fluid", "The villager stands in a fluid.", FLUID),
    declare("pheno:in_tag", "Another name for pheno:entity_type.", ENTITY_TYPE).needs_one_of(&["tag", "entity_type"]),
    declare("pheno:in_work_area", "The villager, or their job site, is inside a work area.", &[
        field("area", Kind::Registered(&["townstead:field_post", "townstead:field_post_soil"])), strict("at", &["self", "job_site"]).or("self"),
    ]),
    declare("pheno:interaction", "What is happening, or has just happened, between the villager and a player.", &[
        strict("interaction", &[
            "in_dialogue", "in_dialogue_with_player", "dialogue_just_ended", "heart_increased", "hearts_increased", "relationship_improved",
            "heart_decreased", "hearts_decreased", "relationship_worsened",
        ]).any_case().required(),
    ]),
    declare("pheno:inventory", "How many of the villager's items pass a test.", &[ITEM_TEST.required(), whole("min").or("1"), whole("max")]),
    declare("pheno:invisible", "The villager is invisible.", &[]),
    declare("pheno:max_health", "The most health that the villager can have.", RANGE),
    declare("pheno:movement", "The villager is moving in this way.", &[
        strict("movement", &[
            "grounded", "on_ground", "moving", "sneaking", "sprinting", "crawling", "swimming", "climbing", "sleeping", "fall_flying", "parachuting",
            "ascending", "descending", "creative_flying", "colliding_horizontally", "colliding_vertically", "emoting", "reacting",
        ]).any_case().required(),
    ]),
    declare("pheno:named", "The creature has been given a name.", &[]),
    declare("pheno:near_decoration", "A decoration is nearby.", &[id("decoration").names(Names::Decoration), whole("radius").or("4")]),
    declare("pheno:near_marker", "A player's marker is nearby.", &[text("key").required(), whole("radius").or("48")])
        .never("it needs a player, and no player takes part"),
    declare("pheno:none", "The selector finds nothing.", &[ON]),
    declare("pheno:on_cooldown", "A player must wait to use this item again.", &[id("item").required()]).never(ONLY_PLAYERS),
    declare("pheno:on_fire", "The villager is burning.", &[]),
    declare("pheno:order_altar", "Tests the altar of an order.", &[text("building").several(), flag("outside"), flag("sky")]),
    declare("pheno:origin", "The condition is true of the villager with whom the test began, who then also counts as the other.", &[CONDITION]),
    declare("pheno:passenger", "The villager is a passenger.", &[]),
    declare("pheno:passenger_recursive", "Compares a count of passengers, with their own passengers.", &[COMPARISON, TO_ONE, field("where", Kind::Test(Language::TwoParty))]),
    declare("pheno:persona_roll", "What was rolled for a persona. It is never true unless you name the persona.", &[
        text("roll").required(), id("persona").names(Names::Persona), text("value").several(), text("contains"),
    ]),
    declare("pheno:regards", "How the villager's group regards the other's. This is not their own affection.", &[
        strict("is", &["hostile", "neutral", "friendly"]).any_case().required(),
    ]),
    declare("pheno:reserved", "The villager is reserved.", &[]),
    declare("pheno:resident", "The villager lives in the village.", &[flag("anywhere").or("false")]),
    declare("pheno:resource", "How much of a resource the villager has.", &[id("resource").required(), whole("min"), whole("max")]),
    declare("pheno:rest_day", "The week has a day of rest, which need not be today.", &[flag("village").or("false")]),
    declare("pheno:resting", "The villager is resting.", &[text("spot").several()]).never("villagers do not talk while they rest"),
    declare("pheno:riding", "The villager is riding.", &[]),
    declare("pheno:rig", "The villager's body uses this rig.", &[text("rig").required()]),
    declare("pheno:root", "The villager has this root.", &[id("root").required()]),
    declare("pheno:saturation_level", "A player's saturation.", RANGE).never("only players have saturation (use pheno:hunger instead)"),
    declare("pheno:scale", "How much the villager's size is scaled.", SIZE),
    declare("pheno:seeking", "The villager is seeking something.", &[id("id")]),
    declare("pheno:shearable", "The creature can be sheared.", &[]),
    declare("pheno:since_spawn", "Compares the time since the villager spawned.", &[COMPARISON, whole("value").or("0")]),
    declare("pheno:skill", "The villager has this skill.", &[id("skill").required()]),
    declare("pheno:status_effect", "The villager has this effect, such as minecraft:poison.", &[field("effect", Kind::Registered(EFFECTS)).required(), whole("min_amplifier").or("0")]),
    declare("pheno:status_effect_tag", "The villager has effects with this tag.", &[id("tag").required(), whole("min_count").or("1")]),
    declare("pheno:structure", "The villager is inside this structure.", &[id("structure").required()]),
    declare("pheno:submerged_in", "The villager is under the surface of a fluid.", FLUID),
    declare("pheno:summoned", "The creature was summoned.", &[]),
    declare("pheno:tameable", "The creature can be tamed.", &[]),
    declare("pheno:tamed", "The creature has been tamed.", &[]),
    declare("pheno:thermal_load", "The thermal load on the villager.", RANGE),
    declare("pheno:thermal_strain", "The villager's strain from heat or cold.", RANGE),
    declare("pheno:thermal_stress", "The villager's stress from heat or cold.", RANGE),
    declare("pheno:thermal_trend", "Which way the villager's temperature is going: -1, 0 or 1.", RANGE),
    declare("pheno:thermal_wetness", "How wet the villager is, from 0 to 1.", RANGE),
    declare("pheno:toggled", "This gene is switched on.", &[id("gene").required()]),
    declare("pheno:travelling_with", "The villager is travelling with someone.", &[]),
    declare("pheno:using_item", "The villager is using an item.", &[]),
    declare("pheno:variant", "The villager has this variant of a gene. It has nothing to do with a subject's variants.", &[
        id("gene").required(), text("is").list(), text("variant"),
    ]).needs_one_of(&["is", "variant"]),
    declare("pheno:velocity", "How fast the villager is moving.", &[forgiving("axis", &["total", "x", "y", "z", "horizontal"]), MIN, MAX]),
    declare("pheno:village_spirit", "The village's strongest spirit, or the share of one spirit.", &[
        text("dominant").several(), text("axis").unless(&["dominant"]), number("min_share").or("0.25").unless(&["dominant"]),
    ]),
    declare("pheno:visitor", "A visitor with this role is nearby.", &[text("role").required(), number("radius").or("32"), flag("self").or("false")]),
    declare("pheno:warded", "The villager is under a ward.", &[text("id"), MIN.or("0.0001")]),
    declare("pheno:wearing_cosmetic", "The villager wears a cosmetic item.", &[strict("slot", SLOTS).any_case().or("head"), field("item", Kind::IdOrTag)]),
    declare("pheno:wearing_skin", "The villager wears one of these skins.", &[text("skin").several().not_empty().required()]),
    declare("pheno:wet", "The villager is wet.", &[]),
    declare("pheno:would_eat", "The villager would eat the item in question.", &[]).never("it asks about an item, and a conversation has none"),
    declare("pheno:xp_levels", "A player's experience, in levels.", RANGE).never(ONLY_PLAYERS),
    declare("pheno:xp_points", "A player's experience, in points.", RANGE).never(ONLY_PLAYERS),
    declare("townstead:work_requirement", "The state of something that a job needs.", &[
        id("job").required(), text("requirement").required(),
        strict("state", &["satisfied", "unsatisfied", "provisionable", "missing_source", "missing_input"]).any_case().or("unsatisfied"),
    ]),
    declare("townstead:work_signal", "The villager's work gives this signal.", &[id("signal").required()]),
    declare("townstead:worksite", "Compares a count of worksites, or of the blocks or creatures in them.", &[
        strict("scope", &["assigned", "profession", "village"]).any_case().or("assigned"), text("buildings").list_or_shorthand(),
        BLOCK_TEST, field("entity_condition", Kind::Condition), COMPARISON, TO_ONE,
    ]).takes_one_of(&["block_condition", "entity_condition"]),
];

/// Those of Minecraft 1.20.1 and 1.21.1 together.
#[rustfmt::skip]
const EFFECTS: &[&str] = &[
    "absorption", "bad_omen", "blindness", "conduit_power", "darkness", "dolphins_grace", "fire_resistance", "glowing", "haste", "health_boost",
    "hero_of_the_village", "hunger", "infested", "instant_damage", "instant_health", "invisibility", "jump_boost", "levitation", "luck",
    "mining_fatigue", "nausea", "night_vision", "oozing", "poison", "raid_omen", "regeneration", "resistance", "saturation", "slow_falling",
    "slowness", "speed", "strength", "trial_omen", "unluck", "water_breathing", "weakness", "weaving", "wind_charged", "wither",
];

/// Those of Minecraft 1.20.1 and 1.21.1 together.
#[rustfmt::skip]
const ATTRIBUTES: &[&str] = &[
    "generic.armor", "generic.armor_toughness", "generic.attack_damage", "generic.attack_knockback", "generic.attack_speed", "generic.burning_time",
    "generic.explosion_knockback_resistance", "generic.fall_damage_multiplier", "generic.flying_speed", "generic.follow_range", "generic.gravity",
    "generic.jump_strength", "generic.knockback_resistance", "generic.luck", "generic.max_absorption", "generic.max_health",
    "generic.movement_efficiency", "generic.movement_speed", "generic.oxygen_bonus", "generic.safe_fall_distance", "generic.scale",
    "generic.step_height", "generic.water_movement_efficiency", "horse.jump_strength", "player.block_break_speed", "player.block_interaction_range",
    "player.entity_interaction_range", "player.mining_efficiency", "player.sneaking_speed", "player.submerged_mining_speed",
    "player.sweeping_damage_ratio", "zombie.spawn_reinforcements",
];
