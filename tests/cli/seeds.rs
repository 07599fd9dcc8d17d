//! A seed gives the same bytes on every system. The snapshot is made on Linux.

use sha2::{Digest, Sha256};

use crate::support::{Sandbox, line_file, repository};

#[test]
fn each_command_that_draws_prints_the_same_bytes_on_every_system() {
    let sandbox = Sandbox::new();
    let path = "data/highfold/dialogue_line/weather_remark.json";
    let weather = std::fs::read_to_string(repository("samples/highfold").join(path)).unwrap();
    sandbox.write(&format!("old/{path}"), &weather).write(&format!("new/{path}"), weather.replace('\n', "\r\n"));
    sandbox.write("new/data/mine/dialogue_line/a.json", line_file("greeting", r#""a": "Grüß dich, {other}!""#));
    let commands = [
        "sample new --count 20",
        "simulate new --conversations 1000",
        "village new --days 3",
        "diff old new --conversations 500",
        "proofread new --conversations 200",
    ];
    let digests = commands.map(|command| {
        let ran = sandbox.run(&Vec::from_iter(command.split(' ').chain(["--seed", "7", "--format", "json"])));
        assert!(ran.stdout.starts_with('{'), "{ran:?}");
        let digest = Sha256::digest(ran.stdout.replace(env!("CARGO_PKG_VERSION"), ""));
        format!("{} {command}\n", String::from_iter(digest.iter().take(8).map(|byte| format!("{byte:02x}"))))
    });
    insta::assert_snapshot!(digests.concat());
}
