//! The page of `proofread`, from the first judgement to the import.

use serde_json::{Value, json};

use crate::browser::{Browser, PHONE, eventually};
use crate::support::Sandbox;

const MARKUP: &str = "</script><img src=x onerror=alert(1)> Look!";

/// A whole base, in which one of two replies follows a remark or a boast.
fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    let frames = [("say", "remark"), ("say", "boast"), ("reply", "retort")];
    let frames = frames.map(|(makes, pool)| json!({ "move": format!("mypack:{makes}"), "slots": [pool] }));
    sandbox.write_files(&json!({
        "conversation_move/all": { "moves": { "mypack:say": {}, "mypack:reply": {} } },
        "dialogue_frame/all": { "frames": frames },
        "conversation/talk": { "start": "open", "turns": {
            "open": { "speaker": "initiator", "move": "mypack:say", "replies": ["reply"] },
            "reply": { "speaker": "responder", "move": "mypack:reply" },
        } },
        "dialogue_line/remark": { "pool": "remark", "lines": { "rain": "It will rain.", "look": MARKUP } },
        "dialogue_line/boast": { "pool": "boast", "lines": { "ox": "I can lift an ox.", "fast": "I outran a horse." } },
        "dialogue_line/retort": { "pool": "retort", "lines": { "coat": "Take a coat.", "so": "Is that so?" } },
    }));
    sandbox
}

fn proofread(sandbox: &Sandbox) -> Value {
    sandbox.json(&["proofread", "--base", "none", "--conversations", "300", "--html", "page.html"])
}

/// The texts of the cues that have this status before a reply.
fn cues<'r>(report: &'r Value, reply: &str, status: &str) -> Vec<&'r str> {
    let line = report["lines"].as_array().unwrap().iter().find(|line| line["text"] == reply).unwrap();
    let cues = line["after"].as_array().unwrap().iter().filter(|cue| cue["status"] == status);
    cues.map(|cue| cue["text"].as_str().unwrap()).collect()
}

#[test]
fn what_is_judged_on_the_page_comes_back_to_the_project() {
    let sandbox = pack();
    proofread(&sandbox);
    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };
    let (first, order) = (browser.shown("#reply").concat(), browser.shown("#pools li > span"));
    assert!(order.contains(&MARKUP.to_owned()) && browser.value("$$('img').length") == 0, "{order:?}");
    assert_eq!(browser.shown("#left"), ["8 pairs left, for 2 lines."]);

    // The second pool is rejected but for its first line.
    browser.press(&["y", "u", "n", "a", "y", "r"]);
    let second = browser.shown("#reply").concat();
    assert_ne!(first, second);
    browser.set_width(PHONE);
    assert!(browser.fits_its_width());
    let clicked = browser.shown("#pools li > span").remove(0);
    browser.click("#pools li .reject");
    browser.fill("#search", "no such words");
    browser.press(&["y"]);
    assert_eq!(browser.shown("#reply"), ["No line matches your search."]);
    browser.reload();
    assert_eq!(browser.shown("#reply, #left"), [&second, "3 pairs left, for 1 line."]);

    browser.click("#download");
    let file = "townstead-judgements.txt";
    eventually(file, || std::fs::rename(sandbox.path("downloads").join(file), sandbox.path(file)).ok());
    let command = browser.shown(".copyable").concat();
    let imported = sandbox.run(&Vec::from_iter(command.split(' ').skip(1)));
    assert_eq!(imported.code, 0, "{imported:?}");
    let report = proofread(&sandbox);
    assert_eq!(cues(&report, &first, "accepted"), [&order[1], &order[2]]);
    assert_eq!(cues(&report, &first, "rejected"), [&order[0], &order[3]]);
    assert_eq!((cues(&report, &second, "rejected"), cues(&report, &second, "new").len()), (vec![&*clicked], 3));

    // The next page shows only what is new, and does not offer the imported judgements again.
    browser.reload();
    assert_eq!(browser.shown("#position, #download"), ["Your line 1 of 1", "Download 0 judgements"]);
    assert_eq!(browser.shown("#pools li").len(), 3);
    browser.click("#accept-rest");
    assert_eq!(browser.shown("#left, #download"), ["Nothing is left to read.", "Download 3 judgements"]);
    browser.click("#all");
    assert_eq!((browser.shown("#pools li").len(), browser.shown("[data-status=rejected]").len()), (4, 1));
}

#[test]
fn accepting_the_rest_after_the_base_takes_one_judgement_for_each_pool() {
    let sandbox = Sandbox::new();
    sandbox.write_files(&json!({ "dialogue_line/bye": { "pool": "farewell", "lines": { "step": "Mind the step." } } }));
    let proofread = || sandbox.json(&["proofread", "--conversations", "1000", "--html", "page.html"]);
    let before = proofread();
    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };
    let (pools, rejected) = (browser.shown("#pools h3").len(), browser.shown("#pools li > span").remove(0));
    assert!(before["pairs"]["new"].as_u64().unwrap() > pools as u64 + 1);
    browser.press(&["n", "e", "Enter"]);
    let file = "downloads/townstead-judgements.txt";
    let text = eventually(file, || std::fs::read_to_string(sandbox.path(file)).ok());
    assert!(text.lines().filter(|line| line.starts_with("accept")).count() <= pools, "{text}");
    assert_eq!(sandbox.run(&["proofread", "--import", file]).code, 0);
    let after = proofread();
    assert_eq!((&after["pairs"]["new"], cues(&after, "Mind the step.", "rejected")), (&json!(0), vec![&*rejected]));
}

#[test]
fn a_judgement_outlasts_a_run_that_does_not_hear_its_pair() {
    let sandbox = pack();
    proofread(&sandbox);
    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };
    browser.press(&["a", "a"]);
    let (boasts, judged) = ("data/mypack/dialogue_line/boast.json", browser.shown("#download"));
    let whole = sandbox.read(boasts);
    for (text, is_as_before) in [(whole.replace("\"ox\"", "\"bull\""), false), (whole, true)] {
        sandbox.write(boasts, text);
        proofread(&sandbox);
        browser.reload();
        assert_eq!(browser.shown("#download") == judged, is_as_before, "{judged:?}");
    }
}

/// Chromium gives a file's page no storage if it asks too early, which happens on some loads only.
#[test]
fn every_load_has_what_the_one_before_judged() {
    let sandbox = pack();
    proofread(&sandbox);
    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };
    for key in ["y", "n"].repeat(40) {
        browser.press(&["ArrowUp", key]);
        let judged = browser.shown("[data-status=accepted] > span");
        assert_eq!(judged.len(), usize::from(key == "y"));
        browser.reload();
        assert_eq!(browser.shown("[data-status=accepted] > span"), judged);
        assert_eq!(browser.shown("#download"), ["Download 1 judgement"]);
    }
}
