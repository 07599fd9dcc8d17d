//! Named feelings that count on top of base regard and do not decay.

use serde::{Deserialize, Serialize};

use super::number::Level;
use super::{Fellowship, LogEvent, PersonId, Record};

/// A feeling with a reason, such as "mended my roof".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sentiment {
    label: String,
    size: Level,
    ends: Option<u64>,
}

impl Sentiment {
    /// What the feeling is about.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What it adds to regard, from -1 to 1.
    pub fn size(&self) -> f64 {
        self.size.get()
    }

    /// The first minute at which it no longer counts, unless it lasts.
    pub fn ends(&self) -> Option<u64> {
        self.ends
    }

    fn is_active(&self, now: u64) -> bool {
        self.ends.is_none_or(|ends| now < ends)
    }
}

impl Record {
    pub(super) fn active_sentiments(&self, now: u64) -> impl Iterator<Item = &Sentiment> {
        self.sentiments.iter().filter(move |sentiment| sentiment.is_active(now))
    }

    /// Drops those that have ended, and then the weakest until `limit` are left. Of equals, the newer goes.
    pub(super) fn trim_sentiments(&mut self, now: u64, limit: usize) {
        self.sentiments.retain(|sentiment| sentiment.is_active(now));
        while self.sentiments.len() > limit {
            let newest_first = self.sentiments.iter().map(|sentiment| sentiment.size().abs()).enumerate().rev();
            if let Some((weakest, _)) = newest_first.min_by(|a, b| a.1.total_cmp(&b.1)) {
                self.sentiments.remove(weakest);
            }
        }
    }
}

impl Fellowship {
    /// The sentiments that `from` now has toward `to`, oldest first.
    pub fn sentiments(&self, from: PersonId, to: PersonId) -> impl Iterator<Item = &Sentiment> {
        self.record(from, to).into_iter().flat_map(|record| record.active_sentiments(self.now))
    }

    /// Adds a sentiment for some minutes, or for good, in place of any with the same label. When there are too many,
    /// the weakest goes, even if it is this one.
    pub fn add_sentiment(&mut self, from: PersonId, to: PersonId, label: &str, size: f64, minutes: Option<u64>) {
        let (now, limit, size) = (self.now, self.settings.sentiments, Level::new(size));
        let Some(record) = self.write_record(from, to) else { return };
        let ends = minutes.map(|minutes| now.saturating_add(minutes));
        record.sentiments.retain(|sentiment| sentiment.label != label);
        record.sentiments.push(Sentiment { label: label.to_owned(), size, ends });
        record.trim_sentiments(now, limit);
        self.note(from, to, || LogEvent::Sentiment { label: label.to_owned(), size: size.get(), minutes });
    }
}
