//! Random Pheno, over few enough readings that its tests often meet each other and a line's facts.

use serde_json::{Value, json};
use townstead::world::Dice;

fn leaves() -> Value {
    json!([
        { "type": "hunger", "max": 69 }, { "type": "hunger", "min": 70 }, { "type": "hunger", "min": 40.5, "max": 49 },
        { "type": "energy", "max": 12 }, { "type": "thirst", "min": 50 }, { "type": "need_enabled", "need": "hunger" },
        { "type": "mood", "max": -1 }, { "type": "mood", "min": 0 }, { "type": "mood", "is": ["fine", "unhappy"] },
        { "type": "gender", "is": "female" }, { "type": "gender", "is": ["masculine", "woman"] },
        { "type": "life_stage", "stage": "child" }, { "type": "life_stage", "stage": "adult" },
        { "type": "life_stage", "stage": ["baby", "senior"] }, { "type": "life_stage", "stage": "baby" },
        { "type": "profession", "profession": "farmer" }, { "type": "profession", "profession": "minecraft:none" },
        { "type": "personality", "personality": "odd" }, { "type": "personality", "personality": "shy", "match": "base" },
        { "type": "state", "state": "a:drunk" }, { "type": "state", "state": "a:drunk", "active": false },
        { "type": "daytime" }, { "type": "time_of_day", "max": 12499 }, { "type": "time_of_day", "min": 13000 },
        { "type": "environment", "weather": "rain" }, { "type": "environment", "weather": "thunder", "time": "day" },
        { "type": "environment", "exposure": "sun" }, { "type": "season", "season": ["winter", "wet"] },
        { "type": "health", "relative": true, "max": 0.5 }, { "type": "moon_phase", "max": 3 },
        { "type": "body_temperature", "max": 36 }, { "type": "body_temperature", "min": 36 },
        { "type": "mod_loaded", "mod": "a" }, { "type": "mod_loaded", "mod": ["b", "c"] },
        { "type": "village", "has_building": "inn" }, { "type": "biome", "biome": "desert" },
        { "type": "chance", "chance": 0.5 }, { "type": "hearts" }, { "type": "wet" }, { "type": "constant" },
    ])
}

pub fn condition(dice: &mut Dice, depth: usize) -> Value {
    let mut node = match if depth == 0 { 9 } else { dice.below(9) } {
        kind @ 0..=3 => {
            let members: Vec<_> = (0..dice.below(4)).map(|_| condition(dice, depth - 1)).collect();
            json!({ "type": if kind == 0 { "or" } else { "and" }, "conditions": members })
        }
        kind @ 4..=5 => {
            json!({ "type": if kind == 4 { "not" } else { "other" }, "condition": condition(dice, depth - 1) })
        }
        6 => {
            let comparison = *dice.pick(&["==", "!=", "<", "<=", ">", ">="]).unwrap();
            json!({ "type": "value", "value": value(dice, depth - 1), "comparison": comparison, "compare_to": value(dice, 0) })
        }
        _ => dice.pick(leaves().as_array().unwrap()).unwrap().clone(),
    };
    node["type"] = format!("pheno:{}", node["type"].as_str().unwrap()).into();
    node["inverted"] = dice.chance(0.25).into();
    node
}

pub fn value(dice: &mut Dice, depth: usize) -> Value {
    match if depth == 0 { 2 } else { dice.below(3) } {
        0 => {
            let (test, [then, otherwise]) = (condition(dice, depth - 1), [(); 2].map(|()| value(dice, depth - 1)));
            json!({ "type": "pheno:if", "entity_condition": test, "then": then, "else": otherwise })
        }
        1 => {
            let operation = *dice.pick(&["add", "subtract", "multiply", "divide", "min", "max"]).unwrap();
            json!({ "type": "pheno:arithmetic", "operation": operation, "values": ([(); 2].map(|()| value(dice, depth - 1))) })
        }
        _ => {
            let plain = json!([0, 1, -1, 2.5, { "type": "pheno:sentiment" }, { "type": "pheno:memory" },
                { "type": "pheno:bond_count", "kind": "townstead:marriage" }, { "type": "pheno:game_time" }]);
            dice.pick(plain.as_array().unwrap()).unwrap().clone()
        }
    }
}
