//! Results go to stdout; progress and notes to stderr.

use std::io::{ErrorKind, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::CliError;
use super::windows::adapted;

/// A run that is over by then shows no bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(700);

pub(super) fn choose_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
        clap::ColorChoice::Always => anstream::ColorChoice::Always,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    }
    .write_global();
}

/// Prints a result. A reader who has seen enough and closed the pipe is no error.
pub(super) fn print(text: impl AsRef<str>) -> Result<(), CliError> {
    let (text, mut stdout) = (adapted(text.as_ref(), &std::io::stdout()), anstream::stdout().lock());
    // Stripping colour as it is written would cost one system call for each styled piece.
    match stdout.current_choice() {
        anstream::ColorChoice::Never if text.contains('\u{1b}') => {
            print_exactly(&anstream::adapter::strip_str(&text).to_string())
        }
        anstream::ColorChoice::Never => print_exactly(&text),
        _ => finish(stdout.write_all(text.as_bytes())),
    }
}

/// Prints a result for another program, byte for byte.
pub(super) fn print_exactly(text: &str) -> Result<(), CliError> {
    finish(std::io::stdout().write_all(text.as_bytes()))
}

fn finish(written: std::io::Result<()>) -> Result<(), CliError> {
    match written.and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(CliError::Print(error)),
        _ => Ok(()),
    }
}

/// Whether results go to a terminal, or `--color always` says that they will.
pub(super) fn is_read_by_a_person() -> bool {
    std::io::stdout().is_terminal() || anstream::ColorChoice::global() == anstream::ColorChoice::Always
}

/// Prints a note to stderr. It must already be safe for a terminal.
pub(super) fn tell(text: impl AsRef<str>) {
    // With no stderr there is nobody to tell.
    _ = writeln!(anstream::stderr(), "{}", adapted(text.as_ref().trim_end(), &std::io::stderr()));
}

/// Does some work that reports its steps, with a bar on a terminal once it has taken a while.
pub(super) fn with_progress<T>(steps: u64, unit: &str, work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> T) -> T {
    let style =
        ProgressStyle::with_template(&format!("{{bar:40}} {{human_pos}} of {{human_len}} {unit}, {{eta}} left"));
    let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let shown = std::sync::Once::new();
    let result = work(&|done| {
        bar.inc(done);
        if bar.elapsed() > PROGRESS_DELAY {
            shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    });
    bar.finish_and_clear();
    result
}
