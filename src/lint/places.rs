//! Where in the writer's files a finding stands.

use super::{Context, Diagnostic};
use crate::catalog::Part;
use crate::source::{Origin, Place};

impl Context {
    /// Where a value stands.
    pub(super) fn at(&self, origin: &Origin) -> Place {
        self.sources.place(origin)
    }

    /// A finding that stands at a value.
    pub(super) fn finding(&self, origin: &Origin, why: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.at(origin), why)
    }

    /// Where a part's text stands.
    pub(super) fn at_text(&self, part: &Part) -> Place {
        self.at(&self.catalog.text_origin(part))
    }

    /// Where a field of a part stands, or one entry of it. A field that comes from the base is shown at the part.
    pub(super) fn at_field(&self, part: &Part, field: &str, entry: Option<&str>) -> Place {
        let origin = self.catalog.field_origin(part, field, entry).filter(|origin| self.is_own(origin));
        origin.map_or_else(|| self.at_text(part), |origin| self.at(&origin))
    }

    /// Where a key of one of a part's maps stands.
    pub(super) fn at_key(&self, part: &Part, field: &str, key: &str) -> Place {
        let origin = self.catalog.field_origin(part, field, Some(key)).filter(|origin| self.is_own(origin));
        origin.map_or_else(|| self.at_text(part), |origin| self.sources.key_place(&origin))
    }
}
