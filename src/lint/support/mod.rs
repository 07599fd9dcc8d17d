//! What several rules have in common.

pub(super) mod dead_part_findings;
pub(super) mod failed_slots;
pub(super) mod lang_keys;
pub(super) mod load_errors;
pub(super) mod name_ref;
pub(super) mod namespaces;
pub(super) mod personalities;
pub(super) mod pheno;
pub(super) mod pheno_wording;
mod state_keys;
pub(super) mod texts;
pub(super) mod unmet_conditions;
