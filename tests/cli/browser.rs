//! Chromium, driven with real keys and clicks through the DevTools protocol. Any complaint of a page fails the test.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Sandbox, skip};

pub const PHONE: u32 = 390;
const DESKTOP: u32 = 1200;

pub struct Browser {
    chromium: Child,
    answers: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    loads: u64,
}

/// Asks until there is an answer, and gives up after a minute.
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        match ask() {
            Some(answer) => return answer,
            None => std::thread::sleep(Duration::from_millis(50)),
        }
    }
    panic!("this never came: {what}")
}

impl Browser {
    /// Downloads go to the sandbox's folder `downloads`. There is no browser without `chromium` on the PATH.
    pub fn open(sandbox: &Sandbox, page: &str) -> Option<Self> {
        if !Command::new("sh").args(["-c", "command -v chromium"]).output().is_ok_and(|it| it.status.success()) {
            skip("there is no chromium on the PATH");
            return None;
        }
        // Chromium reads commands from descriptor 3 and answers on 4.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(["--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--remote-debugging-pipe"]);
        command.args(["--disable-background-networking", "--disable-component-update"]);
        command.arg(format!("--user-data-dir={}", sandbox.path("profile").display()));
        let mut chromium = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser = Self { chromium, answers, session: None, calls: 0, loads: 0 };
        let downloads = json!({ "behavior": "allow", "downloadPath": sandbox.path("downloads") });
        browser.call("Browser.setDownloadBehavior", downloads);
        let permissions = json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
        browser.call("Browser.grantPermissions", permissions);
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let mut attached = browser.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }));
        browser.session = Some(attached["sessionId"].take());
        for method in ["Page.enable", "Runtime.enable", "Log.enable"] {
            browser.call(method, json!({}));
        }
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        browser.set_width(DESKTOP);
        browser.visit(sandbox, page);
        Some(browser)
    }

    fn send(&mut self, method: &str, params: Value) -> std::io::Result<()> {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        self.session.iter().for_each(|session| message["sessionId"] = session.clone());
        self.chromium.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes())
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.answers.read_until(0, &mut bytes).unwrap();
        assert!(bytes.pop().is_some(), "Chromium has stopped");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        match message["method"].as_str() {
            Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => panic!("{message}"),
            Some("Page.loadEventFired") => self.loads += 1,
            _ => assert!(message["error"].is_null(), "{message}"),
        }
        message
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                return message["result"].take();
            }
        }
    }

    fn load(&mut self, method: &str, params: Value) {
        let before = self.loads;
        self.call(method, params);
        while self.loads == before {
            self.receive();
        }
        self.wait_until("location.protocol === 'file:' && document.readyState === 'complete' && !$('[aria-busy]')");
    }

    pub fn visit(&mut self, sandbox: &Sandbox, page: &str) {
        self.load("Page.navigate", json!({ "url": format!("file://{}", sandbox.path(page).display()) }));
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    pub fn set_width(&mut self, width: u32) {
        let metrics = json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// The value of some JavaScript, in which `$` finds one element and `$$` all.
    pub fn value(&mut self, script: &str) -> Value {
        let script = format!(
            "{{ const $ = (it) => document.querySelector(it), $$ = (it) => [...document.querySelectorAll(it)]; {script} }}"
        );
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].take()
    }

    pub fn text(&mut self, script: &str) -> String {
        self.value(script).as_str().expect(script).to_owned()
    }

    /// The text that is shown of each element that a selector finds.
    pub fn shown(&mut self, selector: &str) -> Vec<String> {
        let script = format!("$$({}).filter((it) => it.checkVisibility()).map((it) => it.innerText)", json!(selector));
        serde_json::from_value(self.value(&script)).unwrap()
    }

    pub fn wait_until(&mut self, script: &str) {
        eventually(script, || (self.value(script) == true).then_some(()));
    }

    pub fn fits_its_width(&mut self) -> bool {
        self.value("document.documentElement.scrollWidth <= document.documentElement.clientWidth") == true
    }

    pub fn click(&mut self, selector: &str) {
        let find = format!("const it = $({}); it.scrollIntoView({{ block: 'center' }})", json!(selector));
        let at =
            self.value(&format!("{find}; const box = it.getClientRects()[0]; [box.x + 4, box.y + box.height / 2]"));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Each key is a letter or a name, such as `Tab`.
    pub fn press(&mut self, keys: &[&str]) {
        for &key in keys {
            let (code, text) = match key {
                "Tab" => (9, ""),
                "Enter" => (13, "\r"),
                "Escape" => (27, ""),
                _ => (0, if key.len() == 1 { key } else { "" }),
            };
            for kind in ["keyDown", "keyUp"] {
                let event = json!({ "type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code });
                self.call("Input.dispatchKeyEvent", event);
            }
        }
    }

    /// Types over what a field holds.
    pub fn fill(&mut self, selector: &str, text: &str) {
        self.value(&format!("const it = $({}); it.focus(); it.select()", json!(selector)));
        self.call("Input.insertText", json!({ "text": text }));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.session = None;
        _ = self.send("Browser.close", json!({}));
        _ = std::io::copy(&mut self.answers, &mut std::io::sink());
        _ = self.chromium.wait();
    }
}
