//! `townstead init`.

use std::path::PathBuf;

use clap::Args;

use super::write::{self, Target};
use super::{CliError, Disk, Outcome, output};
use crate::init::{Starter, is_own_namespace, starter_files};
use crate::report::terminal::Page;
use crate::source::slashed;

#[derive(Debug, Args)]
pub(super) struct Arguments {
    /// Where the project goes; no file that is already there is changed
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The dialogue to start from [default: lines, or none if the folder has dialogue already]
    #[arg(long)]
    starter: Option<Starter>,
    /// The name of your folder under data/ [default: from the project folder's name]
    #[arg(long, value_name = "NAME", value_parser = parse_namespace)]
    namespace: Option<String>,
}

pub(super) fn run(Arguments { folder, starter, namespace }: Arguments) -> Result<Outcome, CliError> {
    let (mut page, mut schemas, mut files) = (Page::default(), 0, Vec::new());
    for (path, text) in starter_files(&Disk, &folder, starter, namespace)? {
        let target = Target::vacant(&folder.join(&path))?;
        match target.map(|target| files.push((target, text))).is_some() {
            true if path.starts_with(".vscode/schemas/") => schemas += 1,
            true => page.row("created", path, ""),
            false if path.starts_with(".vscode/schemas/") => {}
            false => page.row("kept", path, "it was there already"),
        }
    }
    write::all(files)?;
    if schemas > 0 {
        page.row("created", ".vscode/schemas/", format!("{schemas} files"));
    }
    let shown = slashed(&folder);
    page.heading("Next,", if shown == "." { "run:".to_owned() } else { format!("in {shown}, run:") });
    page.line("  townstead check --watch    to find mistakes as you write");
    page.line("  townstead sample           to read your lines in dialogues");
    page.aside("For checks on GitHub, fill in TOWNSTEAD_SOURCE in .github/workflows/dialogue.yml.");
    output::print(page.finish()).map(|()| Outcome::AllWell)
}

fn parse_namespace(name: &str) -> Result<String, String> {
    let advice = "Use a name of your own, made of lower-case letters, digits and _ . -";
    if is_own_namespace(name) { Ok(name.to_owned()) } else { Err(advice.to_owned()) }
}
