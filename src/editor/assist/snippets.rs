//! Whole lines, turns, frames and files, to fill in.

use super::Site;
use crate::format::{Family, id_namespace, id_path};

pub struct Snippet {
    pub label: String,
    pub help: &'static str,
    pub template: String,
}

const TURN: &str = r#"{ "speaker": "«responder»", "move": "«townstead:agree»" }"#;
const FRAME: &str = r#"{ "move": "«say»", "slots": ["«»"] }"#;

impl Site<'_> {
    /// Each is a whole member of the innermost object or list, or a whole file.
    pub(super) fn snippets(&self) -> Vec<Snippet> {
        let new = |noun: &str, help, template: String| Snippet { label: format!("new {noun}"), help, template };
        let (is_in_list, namespace) = (self.cursor.others().is_array(), id_namespace(&self.id));
        match (self.family, &self.expected.path[..]) {
            _ if self.cursor.levels.is_empty() => {
                let (noun, help, members) = self.file_start();
                let schema = self.family.schema_id().map(|id| format!(r#""schema": "{id}""#));
                let members = Vec::from_iter(schema.into_iter().chain([members])).join(",\n").replace('\n', "\n  ");
                vec![new(noun, help, format!("{{\n  {members}\n}}"))]
            }
            (Family::Line, [.., "lines", "*"]) if self.cursor.is_key => {
                let id = self.free_key(&self.line_id());
                let (plain, detailed) =
                    (r#""«Write your line here.»""#, r#"{ "text": "«Write your line here.»", "«weight»": «1» }"#);
                vec![
                    new("line", "A line, with its id and its text.", format!(r#""«{id}»": {plain}"#)),
                    new(
                        "line with fields",
                        "A line that has conditions or a weight of its own.",
                        format!(r#""«{id}»": {detailed}"#),
                    ),
                ]
            }
            (Family::Line, [.., "groups"]) if is_in_list => {
                let group = format!(
                    r#"{{ "«stages»": "«child»", "lines": {{ "«{}»": "«Write your line here.»" }} }}"#,
                    self.line_id()
                );
                vec![new("group", "Some lines that share their fields.", group)]
            }
            (Family::Topic, ["turns", "*"]) if self.cursor.is_key => {
                let help = "One villager's turn to speak. Add its name to the `replies` of an earlier turn.";
                vec![new("turn", help, format!(r#""«{}»": {TURN}"#, self.free_key("reply")))]
            }
            (Family::Frame, ["frames"]) if is_in_list => {
                vec![new(
                    "frame",
                    "One way to build the line for a move, from a part of each pool in `slots`.",
                    FRAME.to_owned(),
                )]
            }
            (Family::Move, ["moves", "*"]) if self.cursor.is_key => {
                let name = self.free_key(&format!("{}_move", namespace.replace(['.', '-'], "_")));
                vec![new(
                    "move",
                    "Something that a line does. Give it a frame under `dialogue_frame/`.",
                    format!(r#""«{name}»": {{}}"#),
                )]
            }
            _ => Vec::new(),
        }
    }

    /// Lines of all packs share one set of ids in each pool, so this has the namespace and the file's name in it.
    fn line_id(&self) -> String {
        format!("{}_{}", id_namespace(&self.id), id_path(&self.id)).replace(['.', '-', '/'], "_")
    }

    /// A key that stands nowhere in the file.
    fn free_key(&self, stem: &str) -> String {
        let start = format!("\"{stem}_");
        let numbers = self.text.split(&start).skip(1).filter_map(|rest| rest.split('"').next()?.parse::<u32>().ok());
        format!("{stem}_{}", numbers.max().map_or(1, |last| u64::from(last) + 1))
    }

    /// What the file is, its help, and its members after `schema`.
    fn file_start(&self) -> (&'static str, &'static str, String) {
        let (noun, help, members) = match self.family {
            Family::Line => (
                "line file",
                "Lines that you add to one pool.",
                "\"pool\": \"«greeting»\",\n\"lines\": {\n  \"«LINE»\": \"«Write your line here.»\"\n}",
            ),
            Family::Pool => ("pool", "Fields that every line in the pool of this name gets.", r#""«weight»": «1»"#),
            Family::Frame => ("frame file", "The pools that build the line for a move.", "\"frames\": [\n  FRAME\n]"),
            Family::Voice => (
                "voice",
                "How a culture talks. Name this file's id in the `voice` of your line files.",
                "\"cultures\": [\"«ID»\"],\n\"default_flavor\": «0.3»",
            ),
            Family::Topic => (
                "topic",
                "An exchange in which one villager brings up a subject, and the other replies.",
                concat!(
                    "\"subjects\": [\"«townstead:weather»\"],\n\"turns\": {\n",
                    r#"  "open": { "speaker": "initiator", "move": "«townstead:open_subject»", "replies": ["reply"] },"#,
                    "\n  \"reply\": TURN\n}",
                ),
            ),
            Family::Move => {
                ("move", "Something that a line does, such as asking or suggesting.", r#""role": "«topic»""#)
            }
            Family::Pair => ("pair", "A kind of remark that calls for a reply.", r#""uptake": "«required»""#),
            Family::Subject => (
                "subject",
                "Something that villagers can talk about.",
                r#""source": { "type": "«townstead:general»" }"#,
            ),
            Family::Encounter => (
                "encounter",
                "How a meeting begins and ends. The mod has one for each context already.",
                concat!(
                    "\"context\": \"«idle»\",\n\"opening\": [{ \"sequence\": [\"«greet»\"] }],\n",
                    "\"closing\": [{ \"sequence\": [\"«close»\"] }]",
                ),
            ),
            Family::SubjectTag => (
                "list of subjects",
                "Subjects that other files can name all at once.",
                r#""values": ["«townstead:weather»"]"#,
            ),
            Family::Building => {
                ("building", "The talk tags of the building of this name.", r#""talk": { "tags": ["«ID»"] }"#)
            }
            Family::Culture => (
                "culture",
                "A people, and what they are called.",
                r#""demonym": { "singular": "«Dane»", "plural": "«Danes»", "adjective": "«Danish»" }"#,
            ),
            Family::Venue => (
                "venue",
                "What dialogue knows about a hangout.",
                "\"amenities\": [\"«seating»\"],\n\"tags\": [\"«ID»\"]",
            ),
            Family::Descriptor => {
                ("relationship descriptor", "The tags that a relationship gives.", r#""tags": ["«ID»"]"#)
            }
            Family::Lang | Family::AssetLang => ("lang file", "Texts in one language, by their keys.", r#""«»": "«»""#),
        };
        let line = format!("{}_1", self.line_id());
        // An id has no capitals, so nothing is replaced twice.
        (
            noun,
            help,
            members.replace("TURN", TURN).replace("FRAME", FRAME).replace("LINE", &line).replace("ID", &self.id),
        )
    }
}
