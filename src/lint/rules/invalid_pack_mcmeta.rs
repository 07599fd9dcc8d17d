use super::invalid_json::syntax_finding;
use crate::format::defines_base;
use crate::lint::prelude::*;
use crate::source::{Dialect, FileId, MCMETA, McmetaError, McmetaField, Pack};

rule! {
    /// A `pack.mcmeta` that Minecraft refuses. The pack is then missing from the list of data packs, and none of its
    /// lines is heard. The file must be standard JSON, with a `pack_format` and a `description`. A `pack_format` of
    /// another Minecraft version is only a note: the game warns the player, but can still load the pack.
    ///
    /// ```json pack.mcmeta
    /// { "pack": { "description": "My dialogue" } }
    /// ```
    ///
    /// Add `"pack_format": 15, "supported_formats": [15, 48]`, which suits both Minecraft 1.20.1 and 1.21.1.
    "invalid-pack-mcmeta", Error, check
}

const UNLISTED: &str = "Minecraft does not load this pack";
const BOTH_VERSIONS: &str = r#"for both 1.20.1 and 1.21.1, write "pack_format": 15, "supported_formats": [15, 48]"#;

fn check(context: &Context) -> Vec<Diagnostic> {
    let files = context.sources.files().filter(|(_, file)| file.path == MCMETA);
    files.filter_map(|(id, _)| Some(of_pack(context, context.sources.pack_of(id)?, id))).flatten().collect()
}

fn of_pack(context: &Context, pack: &Pack, file: FileId) -> Vec<Diagnostic> {
    let at = |pointer: &str| context.at(&Origin { file, pointer: pointer.to_owned() });
    let errors = pack.mcmeta.errors.iter().map(|error| match error {
        McmetaError::Syntax(_) if context.sources.file(file).text.contains('\0') => {
            Diagnostic::new(at(""), format!("{UNLISTED}: pack.mcmeta is not saved as UTF-8"))
                .help("save it again, and choose UTF-8 as the encoding")
        }
        McmetaError::Syntax(error) => {
            let place = Place { file, span: error.span.clone() };
            syntax_finding(context, place, &error.problem, Dialect::Strict, UNLISTED)
        }
        McmetaError::Field(pointer, field) => {
            let is_filter = matches!(field, McmetaField::Filter | McmetaField::FilterPattern);
            let outcome = if is_filter { "Minecraft ignores this filter, so it hides nothing" } else { UNLISTED };
            let (what, help) = describe(*field);
            Diagnostic::new(at(pointer), format!("{outcome}: {what}")).help(help)
        }
    });
    // Mods and resource packs have other numbers.
    let is_data_pack = |_: &i64| {
        let files = || context.sources.files_of(pack).map(|(_, file)| file);
        pack.is_data_pack && files().any(|file| file.path.starts_with("data/")) && !defines_base(files())
    };
    let other_version = pack.mcmeta.other_format.filter(is_data_pack).map(|format| {
        let message = format!("Minecraft marks this pack as incompatible: {format} is the number of another version");
        Diagnostic::new(at("/pack/pack_format"), message).help(BOTH_VERSIONS).severity(Severity::Note)
    });
    errors.chain(other_version).collect()
}

fn describe(field: McmetaField) -> (&'static str, &'static str) {
    match field {
        McmetaField::Pack => (
            r#"pack.mcmeta needs an object called "pack""#,
            r#"write {"pack": {"pack_format": 15, "supported_formats": [15, 48], "description": "My dialogue"}}"#,
        ),
        McmetaField::PackFormat => (r#"it needs a "pack_format" that is a number, without quotes"#, BOTH_VERSIONS),
        McmetaField::Description => (r#"it needs a "description""#, r#"add "description": "My dialogue""#),
        McmetaField::Overlays => (
            r#""overlays" needs a list called "entries""#,
            r#"write "overlays": {"entries": [{"directory": "since_48", "formats": 48}]}"#,
        ),
        McmetaField::OverlayDirectory => (
            r#"an overlay needs a "directory" made of letters, digits and _ . -"#,
            "name a folder that stands beside the data folder",
        ),
        McmetaField::OverlayFormats => (
            r#"an overlay needs "formats" that are a number or a range"#,
            r#"write "formats": 48, or "formats": [42, 48] with the lower number first"#,
        ),
        McmetaField::Filter => (
            r#""filter" needs a list of objects called "block""#,
            r#"write "filter": {"block": [{"namespace": "townstead", "path": "conversation/joke.json"}]}"#,
        ),
        McmetaField::FilterPattern => {
            ("this is not a regular expression", r"write .* for any text, and put \\ before a bracket to match it")
        }
    }
}
