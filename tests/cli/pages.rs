//! The pages of `simulate` and `village`, as a reader uses them. Each test starts one browser.

use serde_json::{Value, json};

use crate::browser::{Browser, PHONE};
use crate::support::{Sandbox, line_file, repository};

/// The pack `lantern`, with two farewells, a greeting that needs an unknown memory, and a set piece.
fn lantern() -> Sandbox {
    let sandbox = Sandbox::new();
    let write = |path: &str, text: String| _ = sandbox.write(&format!("lantern/data/mine/{path}.json"), text);
    write("dialogue_line/bye", line_file("farewell", r#""lit": "Keep your lantern lit.", "step": "Mind the step.""#));
    let ghost = r#""ghost": {"text": "You again!", "context": "memory:mine:a_very_long_night_with_the_mill_ghost"}"#;
    write("dialogue_line/hello", line_file("greeting", ghost));
    let turns = json!({ "open": { "speaker": "initiator", "move": "townstead:say", "lines": ["mine.toast"] } });
    let topic = json!({ "schema": "townstead:conversation/v1", "weight": 100, "start": "open", "turns": turns });
    write("conversation/toast", topic.to_string());
    write("lang/en_us", json!({ "mine.toast": "To the harvest!" }).to_string());
    write("lang/de_de", json!({ "mine.toast": "Auf die Ernte!" }).to_string());
    sandbox
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn a_reader_searches_filters_goes_back_and_copies_a_command() {
    let sandbox = lantern();
    sandbox.write("short.toml", "conversations_per_village = 100\n");
    let flags = ["--scenario", "short.toml", "--conversations", "500", "--html", "page.html"];
    let report = sandbox.json(&[&["simulate", "lantern"], &flags[..]].concat());
    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };

    // Every line's path has this word.
    browser.fill("#search", "LANTERN");
    assert_eq!(browser.shown("#rows a"), ["Keep your lantern lit."]);
    browser.fill("#search", "mine.toast");
    assert_eq!(browser.shown("#rows a"), ["To the harvest!"]);
    browser.fill("#search", "again");
    assert_eq!(browser.shown("#rows small"), ["assumed"]);
    browser.click("#rows a");
    assert!(browser.shown("#part")[0].contains("It needs the memory mine:a_very_long_night"));
    browser.press(&["Escape"]);

    browser.click("[data-pool=farewell]");
    assert_eq!((browser.shown("#rows a").len(), browser.shown("#rows small").len()), (2, 0));
    browser.reload();
    assert_eq!(browser.text("$('#pool').value + location.search"), "farewell?pool=farewell");
    browser.value("history.back()");
    browser.wait_until("location.search === '?search=again' && $('#search').value === 'again'");
    assert_eq!((browser.text("$('#pool').value"), browser.shown("#rows a").len()), (String::new(), 1));

    browser.click("#dialogues [data-part='mine.toast']");
    assert!(browser.shown("#part")[0].contains("the turn \"open\" of mine:toast"));
    browser.press(&["Escape"]);

    browser.value("$$('article:first-child a').at(-1).focus()");
    browser.press(&["Tab", "Enter"]);
    browser.wait_until("document.activeElement.textContent === 'Copied'");
    let command = browser.text("navigator.clipboard.readText()");
    assert!(command.contains(" lantern --scenario short.toml"), "{command}");
    let replayed = sandbox.json(&Vec::from_iter(command.split(' ').skip(1)));
    assert_eq!(replayed["dialogues"][0]["lines"], report["samples"][0]["lines"]);

    let cells = "$$('.drift-map tbody td').reduce((sum, it) => sum + Number(it.textContent.replaceAll(',', '')), 0)";
    let steps: u64 = ["same", "sibling", "jump"].iter().map(|kind| number(&report["threads"][kind])).sum();
    assert_eq!(browser.value(cells), steps);
    assert!(browser.shown(".drift-map tbody th").last().unwrap().ends_with("other threads"));

    browser.fill("#search", "farewell");
    assert_eq!(browser.shown("#rows a").len(), 2);
    browser.set_width(PHONE);
    browser.fill("#search", "farewell");
    assert!(browser.shown("#rows a").is_empty(), "the pool is not shown on a phone");
    assert!(browser.fits_its_width());
}

#[test]
fn the_changes_of_thread_add_up_past_the_detailed_sample() {
    let report = lantern().json(&["simulate", "lantern", "--conversations", "10500"]);
    let (rows, threads) = (report["transitions"].as_array().unwrap(), &report["threads"]);
    let sum = |field, stays: &[bool]| -> u64 {
        rows.iter().filter(|it| stays.contains(&(it["from"] == it["to"]))).map(|it| number(&it[field])).sum()
    };
    assert_eq!(sum("count", &[true]), threads["same"]);
    assert_eq!(sum("count", &[false]), number(&threads["sibling"]) + number(&threads["jump"]));
    assert_eq!(sum("forced", &[true, false]), threads["forced"]);
}

#[test]
fn a_village_fits_a_phone_and_tells_its_whole_story_in_words() {
    let sandbox = lantern();
    let flags = ["--days", "120", "--locale", "de-DE", "--transcript", "1-10", "--html", "page.html"];
    let report = sandbox.json(&[&["village", "lantern"], &flags[..]].concat());
    let transcript = report["transcript"].to_string();
    assert!(transcript.contains("Auf die Ernte!") && !transcript.contains("To the harvest!"));
    let refused = sandbox.run(&["village", "lantern", "--locale", "fr_fr"]);
    assert!(refused.code == 2 && refused.stderr.contains("These packs have en_us and de_de."), "{refused:?}");

    let Some(mut browser) = Browser::open(&sandbox, "page.html") else { return };
    browser.set_width(PHONE);
    browser.click("summary");
    assert!(browser.fits_its_width());
    let events = report["story"].as_array().unwrap().len();
    assert_eq!(browser.shown("#story-shown"), [format!("These are the latest 200 of {events} events.")]);
    (0..(events - 1) / 200).for_each(|_| browser.click("#earlier"));
    assert_eq!((browser.shown("#story li").len(), browser.shown("#earlier").len()), (events, 0));
    let page = browser.shown("main").concat();
    for words in ["Auf die Ernte!", "the memory \"a very long night with the mill ghost\"", "because of talk of \""] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains('_') && !page.contains("mine:") && !page.contains("dialogue."), "{page}");
}

#[test]
fn the_lines_before_half_are_repeats_vary_little_with_the_seed() {
    let pack = repository("samples/highfold");
    let mut lines = ["1", "2", "3"].map(|seed| {
        let report = Sandbox::new().json(&["village", pack.to_str().unwrap(), "--days", "120", "--seed", seed]);
        number(&report["fatigue"]["fresh_lines"])
    });
    lines.sort_unstable();
    assert!(lines[0] > 1000 && lines[2] * 3 < lines[0] * 4, "{lines:?}");
}
