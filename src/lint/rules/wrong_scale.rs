use crate::catalog::{Names, Pheno, Reading};
use crate::lint::prelude::*;

rule! {
    /// A Pheno range was written for another scale than the game's. Either it reaches past the end of the scale and so is
    /// always true, or it gives the time of day in hours.
    ///
    /// ```json data/mypack/dialogue_line/bye.json
    /// {
    ///   "schema": "townstead:dialogue_line/v1",
    ///   "pool": "farewell",
    ///   "when": { "type": "pheno:time_of_day", "min": 18, "max": 22 },
    ///   "lines": { "dusk": "Have a good evening." }
    /// }
    /// ```
    ///
    /// The day has 24000 ticks and starts at dawn, so the evening is `"min": 12000, "max": 16000`.
    "wrong-scale", Warning, check
}

const HOURS_A_DAY: f64 = 24.0;

fn check(context: &Context) -> Vec<Diagnostic> {
    let fields = context.catalog.pheno_fields(&mut Names::over(&context.world.names));
    let own = fields.iter().filter(|field| context.is_own(&field.origin));
    let leaves =
        own.flat_map(|field| field.conditions().into_iter().flat_map(Pheno::leaves).map(move |it| (field, it)));
    let findings = leaves.filter_map(|(field, leaf)| {
        let Pheno::Within(reading, least, most) = leaf.meaning else { return None };
        let ([low, high], origin) = (reading.limits(), field.origin_of(&leaf.pointer));
        match reading {
            Reading::Tick if (1.0..=HOURS_A_DAY).contains(&most) => Some(
                context
                    .finding(
                        &origin,
                        "This is true for about one second a day, because the game counts ticks and not hours.",
                    )
                    .help("An hour has 1000 ticks. Dawn is 0, noon is 6000, dusk is 12000 and midnight is 18000."),
            ),
            Reading::Hunger
            | Reading::Thirst
            | Reading::Energy
            | Reading::Mood
            | Reading::HealthShare
            | Reading::MoonPhase
                if least <= low && most > high && most.is_finite() =>
            {
                let why = format!("This test is always true, because what it reads is never above {high}.");
                Some(context.finding(&origin, why).help(format!("Give \"max\" a number from {low} to {high}.")))
            }
            _ => None,
        }
    });
    findings.collect()
}
