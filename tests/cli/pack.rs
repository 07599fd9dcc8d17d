//! `pack`.

use crate::support::{Sandbox, line_file};

const HELLO: &str = "mypack/data/mypack/dialogue_line/hello.json";

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(HELLO, line_file("greeting", r#""hail": "Hail, {other}!""#));
    sandbox
}

#[test]
fn the_zip_has_the_games_files_alone_and_the_same_bytes_each_time() {
    let sandbox = pack();
    let mcmeta = r#"{"pack": {"pack_format": 48, "description": ""}, "overlays": {"entries": [{"directory": "later", "formats": 99}]}}"#;
    sandbox.write("mypack/pack.mcmeta", mcmeta);
    let kept = ["assets/a/sounds/b.ogg", "data/a/function/b.mcfunction", "later/data/a/b.nbt", "pack.png"];
    let others = ["townstead-proofread.txt", "rain.toml", ".git/HEAD", "notes/data/a/b.txt", "data/.git/HEAD"];
    for path in kept.into_iter().chain(others).chain(["data/a/old.zip", "data/a/b.json~", "data/a/de_de.csv"]) {
        sandbox.write_only(&format!("mypack/{path}"), "");
    }
    assert_eq!(sandbox.run(&["pack", "mypack"]).code, 0);
    let first = std::fs::read(sandbox.path("mypack.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&first)).unwrap();
    let names: Vec<_> = (0..zip.len()).map(|at| zip.name_for_index(at).unwrap().unwrap().to_string()).collect();
    assert_eq!(names, [kept[0], kept[1], &HELLO[7..], kept[2], "pack.mcmeta", kept[3]]);
    assert_eq!(zip.by_index(0).unwrap().last_modified(), Some(zip::DateTime::default()));
    assert_eq!(sandbox.run(&["check", "mypack.zip", "--deny", "warnings"]).code, 0);

    sandbox.write(HELLO, sandbox.read(HELLO));
    assert_eq!(sandbox.run(&["pack", HELLO]).code, 0);
    assert!(std::fs::read(sandbox.path("mypack.zip")).unwrap() == first);
}

#[test]
fn an_error_or_someone_elses_file_stops_it() {
    let sandbox = pack();
    sandbox.zip("theirs.zip", [("a", "b")]);
    let ran = sandbox.run(&["pack", "mypack", "--out", "theirs.zip"]);
    assert!(ran.code == 2 && ran.stderr.contains("not a zip that townstead made"), "{ran:?}");
    let ran = sandbox.write(HELLO, "{,").run(&["pack", "mypack"]);
    assert!(ran.code == 1 && ran.stdout.contains("hello.json") && !sandbox.path("mypack.zip").exists(), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_pack_is_refused() {
    let sandbox = pack();
    sandbox.write("diary.txt", "Dear diary");
    std::os::unix::fs::symlink(sandbox.path("diary.txt"), sandbox.path("mypack/data/mypack/a.txt")).unwrap();
    let ran = sandbox.run(&["pack", "mypack"]);
    assert!(ran.code == 2 && ran.stderr.contains("leads out") && !sandbox.path("mypack.zip").exists(), "{ran:?}");
}
