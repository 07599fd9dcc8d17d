//! The names that the mod defines outside its dialogue files. They are known whatever the base.

/// Names that share a namespace.
#[derive(Debug, Clone, Copy)]
pub struct NameList {
    /// Empty for names that take none.
    pub namespace: &'static str,
    /// Separated by white space.
    paths: &'static str,
}

impl NameList {
    pub(super) const fn new(namespace: &'static str, paths: &'static str) -> Self {
        Self { namespace, paths }
    }

    /// The names without their namespace.
    pub fn paths(self) -> impl Iterator<Item = &'static str> {
        self.paths.split_whitespace()
    }

    /// The names as the game compares them.
    pub fn ids(self) -> impl Iterator<Item = String> {
        let colon = if self.namespace.is_empty() { "" } else { ":" };
        self.paths().map(move |path| [self.namespace, colon, path].concat())
    }

    /// Whether it has a name, written in full.
    pub fn contains(self, id: &str) -> bool {
        let (namespace, path) = id.split_once(':').unwrap_or(("", id));
        namespace == self.namespace && self.paths().any(|each| each == path)
    }
}

/// Whether a namespace belongs to the mod.
pub fn is_mod_namespace(namespace: &str) -> bool {
    namespace == "townstead" || namespace.starts_with("townstead_")
}

pub const QUALITIES: NameList =
    NameList::new("townstead", "affection attraction comfort familiarity fear resentment respect trust");

/// The id of an event is a memory too.
pub const MEMORIES: NameList = NameList::new(
    "townstead_social",
    "awkward_joke disagreement felt_unheard gratitude missed_connection needs_space offered_support pleasant_exchange
     quiet_understanding reassured reconciled shared_interest shared_laugh smalltalk understood_difference
     was_seen_hurt witnessed_harm",
);

/// The kinds of bond that give relationship tags.
pub const BOND_KINDS: NameList = NameList::new("townstead", "marriage friendship");

/// Each has the voice `townstead:persona/<name>`.
pub const PERSONAS: NameList =
    NameList::new("townstead", "village_builder farmer midwife dhampir_founder test_wanderer");

/// Only some of them. Those of other mods are `compat/<mod>/<name>`.
pub const BUILDINGS: NameList = NameList::new(
    "",
    "archives armorer armory bakery blacksmith bookkeeper butcher cartographer dock_l1 dock_l2 dock_l3 farm
     fishermans_hut fletcher granary graveyard great_hall_l1 great_hall_l2 grove house hunter_lodge infirmary inn
     leatherworker library market mason masons_yard masquerade_hall mill music_store outlaw_camp pavilion pen
     smugglers_cellar square stable storage tailors_shop_l1 tailors_shop_l2 tailors_shop_l3 toolsmith weaponsmith",
);

pub const DECORATIONS: NameList =
    NameList::new("townstead", "cool_spot council_table flower_bed fountain haystack hearth lamp_post throne well");

pub const TALK_TAGS: NameList = NameList::new("townstead", "market mill tavern smithy cafe");

/// The mappings, the reactions, and the two that are in the game's code.
pub const PERFORMANCES: NameList = NameList::new(
    "townstead",
    "conversation_talk conversation_listen kind_refusal bite bitten coffee_break find_the_beat formal_dinner
     quiet_lounge tea_pour tipsy_story reaction_cheer reaction_cheer_excited reaction_clap reaction_cry reaction_laugh
     reaction_laugh_demure reaction_nod reaction_point reaction_ponder reaction_shiver reaction_shrug
     reaction_startled reaction_sweat reaction_wave reaction_whisper reaction_yawn

     applaud beckon celebrate cheer_along cower cry dance drowsy farewell farewell_friend fatigue_pass_out frustrated
     glare greet_player hunger_notice laugh learned_friendship mourn outsider_alarm ponder raid_alarm raid_quieted sad
     shelter_relief shiver spouse_nearby sweat thirst_notice threat_passed wave whisper witness_harm work_idea
     zombie_alarm

     swing stand",
);

/// A clip can stand for a performance. Resource packs add more to this namespace.
pub const CLIPS: NameList = NameList::new(
    "townstead_performance",
    "animated_story attentive beckon cheer clap cry eat kneel laugh nod point ponder recline relaxed_lean shake_head
     shiver shrug sip startled tap_foot toast wave whisper yawn",
);

pub const EXPRESSIONS: NameList = NameList::new(
    "townstead_expressions",
    "affection annoyed approval celebration delight embarrassed greeting hunger idea music question relief sleepy
     surprise thirst worry",
);

/// Those that the mod's topics use.
pub const REGISTERS: NameList = NameList::new("", "ambient social humor grief civic commerce intrigue");

/// Those that the mod's manual also suggests for a voice.
pub const SUGGESTED_REGISTERS: NameList = NameList::new("", "family romance work advancement");

/// The events that can become stories, in `townstead:`. First come the roles that a person fills, in order.
pub const EVENTS: &[(&[&str], &str)] = &[
    (&["partner", "spouse"], "wedding"),
    (&["instigator", "target"], "public_argument"),
    (&["friend", "companion"], "blossoming_friendship"),
    (&["bereaved", "deceased"], "spouse_died"),
    (&["baby"], "villager_born"),
    (&["deceased"], "villager_died player_passed_on"),
    (&["worker"], "took_up_work"),
    (&["learner"], "learned_a_craft"),
    (&["master"], "became_master"),
    (&["maker"], "hundred_products"),
    (&["farmer"], "first_harvest bountiful_harvest"),
    (&["cook"], "first_meal feast_prepared"),
    (&["butcher"], "first_butchery first_slaughter hundred_butcheries"),
    (&["shepherd"], "first_flock"),
    (&["artisan"], "first_brew"),
    (&["sworn"], "oath_sworn"),
    (&["hungry"], "went_hungry"),
    (&["cold"], "froze"),
    (&["hot"], "sweltered"),
    (&["survivor"], "explosion_witnessed became_cannibal"),
    (&["eater"], "ate_sapient_flesh"),
    (&["onlooker"], "fire_seen"),
    (&["neighbor"], "building_burned"),
    (&["witness_of_the_strike"], "lightning_witnessed"),
    (&["listener"], "music_played"),
    (&["bitten"], "zombie_bite vampire_bite"),
    (&["turned"], "turned_zombie turned_vampire"),
    (&["cured"], "infection_cured vampire_cured vampire_cured_unwilling"),
    (&["restored"], "brought_back"),
    (&["settled"], "wild_settled"),
    (&["vampire"], "became_full_vampire first_feeding fed_on_person"),
    (&["slain"], "hunter_slew_vampire"),
    (&["resident"], "village_fell_to_vampires village_retaken"),
    (
        &["leader"],
        "accord_formed accord_ended faction_dissolved faction_leadership_passed faction_renamed faction_seat_moved
         faction_welcomed faction_unwelcomed",
    ),
    (&[], "village_founded"),
    (&["offender", "victim"], "compat/assault compat/killing"),
    (&["healer", "cured"], "compat/cure_by_player"),
    (&["rescuer", "rescued"], "compat/rescue"),
    (&["hero"], "compat/raid_repelled"),
    (&["player", "subject"], "compat/deed_resolved"),
    (&["player"], "compat/standing_rose compat/title_granted"),
    (&["captive", "captor"], "compat/kidnapped"),
    (&["captive"], "compat/freed"),
    (&["reporter", "suspect"], "compat/reported"),
    (&["convict"], "compat/jailed compat/released"),
    (&["payer"], "compat/fine_paid"),
    (&["wanted"], "compat/warrant_opened"),
];

/// The roles of one of the mod's events that hold no person, given those that do.
pub fn impersonal_roles(people: &[&str]) -> &'static [&'static str] {
    match people {
        ["leader"] => &["faction", "settlement"],
        [] => &["founder"],
        _ => &[],
    }
}

/// Whether a role of one of the mod's events holds a player.
pub fn is_players_role(event: &str, role: &str) -> bool {
    const ROLES: NameList =
        NameList::new("", "leader offender healer rescuer hero player captor suspect convict payer wanted");
    ROLES.contains(role) || event == "townstead:player_passed_on"
}

/// The events that never become stories.
pub const UNTOLD_EVENTS: NameList = NameList::new("townstead_social", "conversation social_outcome");

/// The role that every event has: its first bystander.
pub const WITNESS: &str = "witness";

/// One of the mod's relationship descriptors.
#[derive(Debug)]
pub struct Descriptor {
    pub id: &'static str,
    /// What it gives beside its id.
    pub tags: [&'static str; 2],
    /// The affection that it needs. Each also needs other qualities.
    pub affection: std::ops::RangeInclusive<f64>,
}

pub const DESCRIPTORS: [Descriptor; 4] = [
    Descriptor { id: "townstead:trusted_friend", tags: ["friend", "trusted"], affection: 12.0..=f64::MAX },
    Descriptor { id: "townstead:uneasy_attachment", tags: ["attached", "uneasy"], affection: 15.0..=f64::MAX },
    Descriptor { id: "townstead:estranged_beloved", tags: ["estranged", "attached"], affection: 25.0..=f64::MAX },
    Descriptor { id: "townstead:admired_rival", tags: ["admired_rival", "rival"], affection: f64::MIN..=-10.0 },
];

pub const PROFESSIONS: NameList = NameList::new(
    "minecraft",
    "none armorer butcher cartographer cleric farmer fisherman fletcher leatherworker librarian mason nitwit shepherd \
     toolsmith weaponsmith",
);

/// Only some of the mod's.
pub const STATES: NameList = NameList::new("townstead_state", "drunk newcomer vampire thrall dhampir werewolf");

/// Minecraft 1.20.1 and 1.21.1 have the same ones.
pub const BIOMES: NameList = NameList::new(
    "minecraft",
    "badlands bamboo_jungle basalt_deltas beach birch_forest cherry_grove cold_ocean crimson_forest dark_forest \
     deep_cold_ocean deep_dark deep_frozen_ocean deep_lukewarm_ocean deep_ocean desert dripstone_caves end_barrens \
     end_highlands end_midlands eroded_badlands flower_forest forest frozen_ocean frozen_peaks frozen_river grove \
     ice_spikes jagged_peaks jungle lukewarm_ocean lush_caves mangrove_swamp meadow mushroom_fields nether_wastes ocean \
     old_growth_birch_forest old_growth_pine_taiga old_growth_spruce_taiga plains river savanna savanna_plateau \
     small_end_islands snowy_beach snowy_plains snowy_slopes snowy_taiga soul_sand_valley sparse_jungle stony_peaks \
     stony_shore sunflower_plains swamp taiga the_end the_void warm_ocean warped_forest windswept_forest \
     windswept_gravelly_hills windswept_hills windswept_savanna wooded_badlands",
);
