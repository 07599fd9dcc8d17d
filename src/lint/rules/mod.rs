//! The rules. A file without a `rule!` holds what several of them share.

mod broken_topic;
mod dead_frame;
mod dead_topic;
mod dead_turn;
mod faults;
mod harms_base;
mod impossible_condition;
mod invalid_json;
mod invalid_value;
mod missing_field;
mod needs;
mod never_fits;
mod never_prompted;
mod obituaries;
mod repeated_key;
mod silent_subject;
mod speechless_listener;
mod stalls;
mod unfilled_slot;
mod unfinishable_line;
mod unknown_about_slot;
mod unknown_field;
mod unknown_persp_slot;
mod unknown_placeholder;
mod unknown_variant;
mod unreadable_file;
mod unseen_file;
pub(super) mod unused_allowance;
mod unused_pool;
mod zipped_with_backslashes;
mod zipped_with_folder;

use super::Rule;

/// Every rule, in order of name.
pub static RULES: &[&Rule] = &[
    &broken_topic::RULE,
    &dead_frame::RULE,
    &dead_topic::RULE,
    &dead_turn::RULE,
    &harms_base::RULE,
    &impossible_condition::RULE,
    &invalid_json::RULE,
    &invalid_value::RULE,
    &missing_field::RULE,
    &never_fits::RULE,
    &never_prompted::RULE,
    &repeated_key::RULE,
    &silent_subject::RULE,
    &speechless_listener::RULE,
    &unfilled_slot::RULE,
    &unfinishable_line::RULE,
    &unknown_about_slot::RULE,
    &unknown_field::RULE,
    &unknown_persp_slot::RULE,
    &unknown_placeholder::RULE,
    &unknown_variant::RULE,
    &unreadable_file::RULE,
    &unseen_file::RULE,
    &unused_allowance::RULE,
    &unused_pool::RULE,
    &zipped_with_backslashes::RULE,
    &zipped_with_folder::RULE,
];
