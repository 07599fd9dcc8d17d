//! The shell of every self-contained page: it needs no network, and runs no script but its own.

use std::path::Path;

use base64::Engine;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior, context};
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::terminal::plain;
use crate::english::number;
use crate::english::percent;
use crate::format::short_id;
use crate::project::Project;
use crate::source::slashed;

/// The files of one kind of page.
pub struct Layout {
    /// A minijinja template for the inside of `<body>`, with the filters `number`, `percent` and `short`. It cannot use
    /// `style` attributes or inline event handlers, which the policy forbids; a script can set styles.
    pub body: &'static str,
    /// Follows `shell.css`.
    pub style: &'static str,
    /// Follows `shell.js`, in one module.
    pub script: &'static str,
}

/// One of our templates does not fit what it was given.
#[derive(Debug, thiserror::Error)]
#[error("cannot draw the page: {0}")]
pub struct PageError(#[from] minijinja::Error);

/// Whether a text is one of our pages. Every release has written these pieces, so they must stay in the shell.
pub fn is_page(text: &str) -> bool {
    let pieces = [
        "default-src 'none'; script-src 'sha256-",
        "<title>Townstead ",
        r#"<script type="application/json" id="page-data">"#,
    ];
    text.starts_with("<!doctype html>") && pieces.iter().all(|piece| text.contains(piece))
}

/// The absolute paths that a project's reports may name, the longest first.
pub(super) fn paths_of(project: &Project) -> Vec<String> {
    let packs = project.sources.base().into_iter().chain(project.sources.given()).map(|pack| pack.label.clone());
    let paths =
        packs.chain([slashed(&project.settings.config.file.path)]).map(|it| it.trim_end_matches('/').to_owned());
    let mut paths: Vec<_> = paths.filter(|path| Path::new(path).has_root()).collect();
    paths.sort_by_key(|path| std::cmp::Reverse(path.len()));
    paths
}

impl Layout {
    /// The whole page. The template reads the fields of `view`, and the script gets `data` from `pageData()`. Both
    /// may hold users' text as it is. A page is passed on, so of each of the `paths` it shows only the last name.
    pub fn render(
        &self,
        title: &str,
        view: &impl Serialize,
        data: &impl Serialize,
        paths: &[String],
    ) -> Result<String, PageError> {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.add_filter("number", |count: u64| number(count));
        templates.add_filter("percent", percent);
        templates.add_filter("short", |id: &str| short_id(id).to_owned());
        let body = templates.render_named_str("body.html", self.body, Serde(printable(view, paths)))?;
        let style = [include_str!("shell.css"), self.style].concat();
        let script = [include_str!("shell.js"), self.script].concat();
        let policy = format!(
            "default-src 'none'; script-src '{}'; style-src '{}'; base-uri 'none'; form-action 'none'",
            digest(&script),
            digest(&style)
        );
        // In JSON a `<` can only be inside a string, and without one nothing can end the element or open a comment.
        let data = printable(data, paths).to_string().replace('<', "\\u003c");
        let page = context! { title => &*plain(title), policy, style, body, data, script };
        Ok(templates.render_named_str("shell.html", include_str!("shell.html"), page)? + "\n")
    }
}

/// How a Content-Security-Policy names an inline script or style.
fn digest(text: &str) -> String {
    format!("sha256-{}", base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text)))
}

/// As JSON, with control and text-direction characters spelt out as in a terminal.
fn printable(value: &impl Serialize, paths: &[String]) -> Value {
    fn map(value: Value, change: &impl Fn(String) -> String) -> Value {
        match value {
            Value::String(text) => change(text).into(),
            Value::Array(items) => items.into_iter().map(|item| map(item, change)).collect(),
            Value::Object(fields) => fields.into_iter().map(|(key, value)| (change(key), map(value, change))).collect(),
            other => other,
        }
    }
    let change = |text| plain(&paths.iter().fold(text, |text: String, path| shorten(&text, path))).into_owned();
    // Our wire types hold only text keys and plain values, so this cannot fail.
    map(serde_json::to_value(value).unwrap_or_default(), &change)
}

/// Puts a path's last name wherever the path begins a word.
fn shorten(text: &str, path: &str) -> String {
    let name = Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or("pack");
    let (mut short, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(path) {
        if text[..at].chars().next_back().is_none_or(|before| " \n\"'`([".contains(before)) {
            short.extend([&text[copied..at], name]);
            copied = at + path.len();
        }
    }
    short + &text[copied..]
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_stays_text_in_the_title_the_body_and_the_data() {
        let text = "</script><!--<b>\u{1b}[31m\u{202e}";
        let layout = Layout { body: "<p>{{ text }} {{ count | number }}</p>", style: "", script: "" };
        let page = layout.render(text, &json!({ "text": text, "count": 1234 }), &json!({ text: [text] }), &[]).unwrap();
        assert_eq!(page.matches("</script>").count(), 2);
        assert!(page.contains("1,234"));
        for forbidden in ["<b>", "<!--", "\u{1b}", "\u{202e}"] {
            assert!(!page.contains(forbidden), "{forbidden:?}");
        }
    }
}
