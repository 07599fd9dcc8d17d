//! Text to insert, with the places that the writer fills in.

use std::ops::Range;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Insertion {
    pub text: String,
    /// In order. Each holds a default, which may be empty.
    pub stops: Vec<Range<usize>>,
}

impl Insertion {
    pub(super) fn plain(mut self, text: &str) -> Self {
        self.text.push_str(text);
        self
    }

    /// Adds what goes between two quotes.
    pub(super) fn escaped(self, text: &str) -> Self {
        let json = serde_json::Value::from(text).to_string();
        self.plain(&json[1..json.len() - 1])
    }

    /// Makes a stop of what `add` adds.
    pub(super) fn stop(self, add: impl FnOnce(Self) -> Self) -> Self {
        let (start, mut longer) = (self.text.len(), add(self));
        longer.stops.push(start..longer.text.len());
        longer
    }

    /// Adds text of our own, in which each stop stands between `«` and `»`.
    pub(super) fn template(self, template: &str) -> Self {
        let pieces = template.split(['«', '»']).enumerate();
        pieces.fold(
            self,
            |all, (index, piece)| if index % 2 == 0 { all.plain(piece) } else { all.stop(|it| it.plain(piece)) },
        )
    }
}
