use super::invalid_json::syntax_finding;
use crate::format::defines_base;
use crate::lint::prelude::*;
use crate::source::{Dialect, FileId, MCMETA, McmetaError, McmetaField, Pack};

rule! {
    /// Minecraft refuses the file `pack.mcmeta`. Your pack is then missing from the list of data packs, and players
    /// hear none of its lines. The file must be standard JSON, with a `pack_format` and a `description`. A
    /// `pack_format` for another version of Minecraft is only a note, because the player can still load the pack.
    ///
    /// ```json pack.mcmeta
    /// { "pack": { "description": "My dialogue" } }
    /// ```
    ///
    /// Add `"pack_format": 15, "supported_formats": [15, 48]`. That works in both Minecraft 1.20.1 and 1.21.1.
    "invalid-pack-mcmeta", Error, check
}

const UNLISTED: &str = "Minecraft does not load this pack.";
const BOTH_VERSIONS: &str = "Write \"pack_format\": 15, \"supported_formats\": [15, 48] for 1.20.1 and 1.21.1.";

fn check(context: &Context) -> Vec<Diagnostic> {
    let files = context.sources.files().filter(|(_, file)| file.path == MCMETA);
    files.filter_map(|(id, _)| Some(of_pack(context, context.sources.pack_of(id)?, id))).flatten().collect()
}

fn of_pack(context: &Context, pack: &Pack, file: FileId) -> Vec<Diagnostic> {
    let at = |pointer: &str| context.at(&Origin { file, pointer: pointer.to_owned() });
    let errors = pack.mcmeta.errors.iter().map(|error| match error {
        McmetaError::Syntax(_) if context.sources.file(file).text.contains('\0') => {
            Diagnostic::new(at(""), format!("{UNLISTED} The file pack.mcmeta is not saved as UTF-8."))
                .help("Save it again, and choose UTF-8 as the encoding.")
        }
        McmetaError::Syntax(error) => {
            let place = Place { file, span: error.span.clone() };
            syntax_finding(context, place, &error.problem, Dialect::Strict).outcome(UNLISTED)
        }
        McmetaError::Field(pointer, field) => {
            let is_filter = matches!(field, McmetaField::Filter | McmetaField::FilterPattern);
            let outcome = if is_filter { "Minecraft ignores this filter, so it hides nothing." } else { UNLISTED };
            let (what, help) = describe(*field);
            Diagnostic::new(at(pointer), what).outcome(outcome).help(help)
        }
    });
    // Mods and resource packs have other numbers.
    let is_data_pack = |_: &i64| {
        let files = || context.sources.files_of(pack).map(|(_, file)| file);
        pack.is_data_pack && files().any(|file| file.path.starts_with("data/")) && !defines_base(files())
    };
    let other_version = pack.mcmeta.other_format.filter(is_data_pack).map(|format| {
        let message = format!("Minecraft shows this pack as incompatible. The format {format} is for another version.");
        Diagnostic::new(at("/pack/pack_format"), message).help(BOTH_VERSIONS).severity(Severity::Note)
    });
    errors.chain(other_version).collect()
}

fn describe(field: McmetaField) -> (&'static str, &'static str) {
    match field {
        McmetaField::Pack => (
            "The file pack.mcmeta needs an object called \"pack\".",
            r#"Write {"pack": {"pack_format": 15, "supported_formats": [15, 48], "description": "My dialogue"}}."#,
        ),
        McmetaField::PackFormat => ("\"pack_format\" must be there, as a number without quotes.", BOTH_VERSIONS),
        McmetaField::Description => ("\"description\" is missing.", "Add \"description\": \"My dialogue\"."),
        McmetaField::DescriptionText => (
            "\"description\" is not a text that Minecraft can show.",
            r#"Write "description": "My dialogue". With a colour, write {"text": "My dialogue", "color": "gold"}."#,
        ),
        McmetaField::Overlays => (
            "\"overlays\" needs a list called \"entries\".",
            "Write \"overlays\": {\"entries\": [{\"directory\": \"since_48\", \"formats\": 48}]}.",
        ),
        McmetaField::OverlayDirectory => (
            "An overlay needs a \"directory\" made of letters, digits and the signs _ . and -.",
            "Write the name of a folder that is next to the data folder.",
        ),
        McmetaField::OverlayFormats => (
            "An overlay needs \"formats\", as a number or a range.",
            "Write \"formats\": 48, or \"formats\": [42, 48] with the lower number first.",
        ),
        McmetaField::Filter => (
            "\"filter\" needs a list of objects called \"block\".",
            "Write \"filter\": {\"block\": [{\"namespace\": \"townstead\", \"path\": \"conversation/joke.json\"}]}.",
        ),
        McmetaField::FilterPattern => {
            ("This is not a regular expression.", "Write .* for any text. To match a bracket, put \\\\ before it.")
        }
    }
}
