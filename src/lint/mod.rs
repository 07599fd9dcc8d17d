//! The rules, one a file, and the findings that they make. Knows nothing of output formats.

mod context;
mod diagnostic;
mod findings;
mod fingerprint;
mod misprints;
mod policy;
mod rule;
mod rules;
pub mod words;

pub use context::{AliveElsewhere, Context, DeadGroup};
pub use diagnostic::{Diagnostic, Edit, Fix, PartRef, Severity};
pub use findings::{DeadPart, Findings};
pub use fingerprint::{Fingerprint, Fingerprints};
pub use misprints::{Misprint, MisprintKind, check_translation};
pub use policy::{Allowance, Level, Policy};
pub use rule::Rule;
pub use rules::RULES;
