//! The biome tags that need no pack.

use super::mod_names::NameList;

/// Those of Minecraft 1.20.1 and 1.21.1. Only the later has `has_structure/trial_chambers`.
pub const VANILLA: NameList = NameList::new(
    "minecraft",
    "is_badlands is_beach is_deep_ocean is_end is_forest is_hill is_jungle is_mountain is_nether is_ocean is_overworld
     is_river is_savanna is_taiga

     allows_surface_slime_spawns allows_tropical_fish_spawns_at_any_height has_closer_water_fog increased_fire_burnout
     mineshaft_blocking more_frequent_drowned_spawns plays_underwater_music polar_bears_spawn_on_alternate_blocks
     produces_corals_from_bonemeal reduce_water_ambient_spawns required_ocean_monument_surrounding snow_golem_melts
     spawns_cold_variant_frogs spawns_gold_rabbits spawns_snow_foxes spawns_warm_variant_frogs spawns_white_rabbits
     stronghold_biased_to water_on_map_outlines without_patrol_spawns without_wandering_trader_spawns
     without_zombie_sieges

     has_structure/ancient_city has_structure/bastion_remnant has_structure/buried_treasure
     has_structure/desert_pyramid has_structure/end_city has_structure/igloo has_structure/jungle_temple
     has_structure/mineshaft has_structure/mineshaft_mesa has_structure/nether_fortress has_structure/nether_fossil
     has_structure/ocean_monument has_structure/ocean_ruin_cold has_structure/ocean_ruin_warm
     has_structure/pillager_outpost has_structure/ruined_portal_desert has_structure/ruined_portal_jungle
     has_structure/ruined_portal_mountain has_structure/ruined_portal_nether has_structure/ruined_portal_ocean
     has_structure/ruined_portal_standard has_structure/ruined_portal_swamp has_structure/shipwreck
     has_structure/shipwreck_beached has_structure/stronghold has_structure/swamp_hut has_structure/trail_ruins
     has_structure/trial_chambers has_structure/village_desert has_structure/village_plains
     has_structure/village_savanna has_structure/village_snowy has_structure/village_taiga
     has_structure/woodland_mansion",
);

/// The mod loaders' common tags that the mod's own lines use. The loaders have many more.
pub const COMMON: NameList = NameList::new("c", "is_desert is_plains is_snowy is_swamp");
