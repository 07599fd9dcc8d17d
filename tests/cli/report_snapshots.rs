//! The wording of `simulate`, `sample`, `explain` and `village`, on the samples.

use crate::support::{Sandbox, repository};

fn pin(name: &str, command: &str) {
    let arguments = Vec::from_iter(command.split(' '));
    let output = Sandbox::new().command(&arguments).current_dir(repository("samples")).output().unwrap();
    insta::assert_snapshot!(name, String::from_utf8(output.stdout).unwrap(), command);
}

#[test]
fn simulate() {
    pin("simulate", "simulate highfold --conversations 600 --max-repeats 5% --max-dead 0");
    pin("simulate_all", "simulate highfold --conversations 600 --show all --top 2");
    pin("simulate_markdown", "simulate highfold --conversations 600 --format markdown --top 1 --samples 1");
    pin("simulate_broken", "simulate broken --conversations 200 --show dead,failures --top 3");
}

#[test]
fn sample() {
    pin("sample", "sample highfold --count 1 --trace");
}

#[test]
fn explain() {
    pin("explain_part", "explain sure_feet highfold --conversations 400");
    pin("explain_dead_part", "explain suits broken --conversations 400");
    pin("explain_pool", "explain mob_coda highfold --conversations 400 --top 2");
}

#[test]
fn village() {
    pin("village", "village highfold --days 30");
    pin(
        "village_story",
        "village highfold --scenario scenarios/the-broken-sluice.toml --days 3 --transcript 3 --log 3",
    );
}
