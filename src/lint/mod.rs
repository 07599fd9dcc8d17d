//! The rules, one a file, and the findings that they make. Knows nothing of output formats.

mod check_name;
mod context;
mod correction;
mod dead_groups;
mod dead_set_pieces;
mod diagnostic;
mod findings;
mod fingerprint;
mod located;
mod places;
mod policy;
mod prelude;
mod rule;
mod rules;
mod support;
mod text_problems;

pub use check_name::check_name;
pub use context::{AliveElsewhere, Context};
pub use correction::Correction;
pub use dead_groups::DeadGroup;
pub use dead_set_pieces::DeadSetPiece;
pub use diagnostic::{Diagnostic, Edit, Fix, PartRef, Severity};
pub use findings::{DeadPart, Findings};
pub use fingerprint::{Fingerprint, Fingerprints};
pub use located::{Finding, Position};
pub use policy::{Allowance, Level, Policy};
pub use rule::Rule;
pub use rules::RULES;
pub use support::lang_keys::{KeyUse, LangKeys};
pub use text_problems::{TextProblem, TextProblemKind, check_translation};
