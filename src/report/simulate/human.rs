//! A run in a terminal: an overview on about one screen, or some sections in full.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::chapters::{Chapter, Row, chapters};
use super::{Report, Section, sentences};
use crate::english::number;
use crate::report::check::base_note;
use crate::report::dialogue::script;
use crate::report::terminal::{BAD, GOOD, HEADING, Page, plain, styled};

const SECTION_ROWS: usize = 10;
/// What a row of 110 columns leaves after its figure.
const WORDS_WIDTH: usize = 99;

pub(super) fn render(report: &Report, sections: &[Section], rows: Option<usize>) -> String {
    let (summary, mut page) = (&report.summary, Page::default());
    sentences::load_errors(summary).into_iter().for_each(|errors| page.raw(styled(BAD, errors)));
    page.heading("Simulated", sentences::run(summary));
    page.aside(base_note(&summary.base));
    page.aside(sentences::MODEL);
    let chapters = chapters(report, sections, rows.unwrap_or(SECTION_ROWS));
    if sections.is_empty() {
        overview(&mut page, chapters, rows);
        summary.samples.iter().for_each(|dialogue| script(&mut page, dialogue, false));
    } else {
        chapters.iter().for_each(|it| in_full(&mut page, it));
    }
    page.raw("");
    let more =
        if sections.is_empty() { "For every list, add --show all or --html FILE." } else { "--top N lists more." };
    page.aside(format!("{} {more}", sentences::REPLAY));
    summary.gates.iter().for_each(|gate| page.raw(styled(if gate.passed { GOOD } else { BAD }, sentences::gate(gate))));
    page.finish()
}

/// What calls for action leads. Each chapter gets its first rows, unless `rows` asks for a number.
fn overview(page: &mut Page, mut chapters: Vec<Chapter>, rows: Option<usize>) {
    chapters.sort_by_key(|chapter| chapter.lists[0].rows.is_empty());
    page.raw("");
    for chapter in &chapters {
        page.raw(format!("{} {}", styled(HEADING, format!("{:10}", chapter.title)), plain(&chapter.headline)));
        for (list, usual) in chapter.lists.iter().zip(overview_rows(chapter.section)) {
            for row in list.rows.iter().take(rows.unwrap_or(*usual)) {
                // A place is long, and `check` has it.
                wrapped(page, row, if chapter.section == Section::Dead { "" } else { &row.reference });
            }
        }
    }
}

/// How many rows of each of a chapter's lists fit the overview.
fn overview_rows(section: Section) -> &'static [usize] {
    match section {
        Section::WriteNext | Section::Dead => &[3],
        Section::Voices | Section::Coverage | Section::Drift => &[2],
        Section::Failures => &[2, 1, 1],
        Section::Repeats | Section::Coherence | Section::All => &[],
    }
}

fn in_full(page: &mut Page, chapter: &Chapter) {
    page.heading(chapter.title, format!(" {}", chapter.headline));
    for list in chapter.lists.iter().filter(|list| !list.rows.is_empty()) {
        page.aside(format!("{:>9}  {}", list.head[0], list.head[1]));
        for row in &list.rows {
            wrapped(page, row, &row.reference);
            row.details.iter().for_each(|detail| page.aside(format!("{:13}{detail}", "")));
        }
        if list.more > 0 {
            page.aside(format!("{:11}and {} more", "", number(list.more)));
        }
    }
}

/// Breaks only at spaces, so that names and seeds can be copied.
fn wrapped(page: &mut Page, row: &Row, reference: &str) {
    let options = Options::new(WORDS_WIDTH)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let words = plain(&row.words);
    let mut lines = textwrap::wrap(&words, options);
    if !reference.is_empty() && lines.last().is_none_or(|last| last.chars().count() + 2 + reference.len() > WORDS_WIDTH)
    {
        lines.push("".into());
    }
    for (index, line) in lines.iter().enumerate() {
        page.row(
            if index == 0 { &row.figure } else { "" },
            line,
            if index + 1 == lines.len() { reference } else { "" },
        );
    }
}
