//! The rules. A file without a `rule!` holds what several of them share.

mod bare_culture;
mod blank_translation;
mod broken_joining;
mod broken_selector;
mod broken_topic;
mod crashes_game;
mod dead_frame;
mod dead_topic;
mod dead_turn;
mod duplicate_line_id;
mod empty_pool;
mod faults;
mod half_a_personality;
mod harms_base;
mod holders;
mod ignored_field;
mod impossible_condition;
mod invalid_json;
mod invalid_value;
mod mention;
mod missing_field;
mod missing_pack_mcmeta;
mod missing_text;
mod mixed_negation;
mod namespaces;
mod needs;
mod never_fits;
mod never_prompted;
mod obituaries;
mod pair_without_reply;
mod percent_placeholder;
mod personalities;
mod question_too_early;
mod repeated_key;
mod silent_subject;
mod speechless_listener;
mod stalls;
mod stray_braces;
mod stray_namespace;
mod texts;
mod translation_in_assets;
mod translation_needs_slot;
mod unanswered_question;
mod unfilled_slot;
mod unfinishable_line;
mod unfinished_sentence;
mod unknown_about_slot;
mod unknown_fact;
mod unknown_field;
mod unknown_locale;
mod unknown_move;
mod unknown_pair;
mod unknown_personality;
mod unknown_persp_slot;
mod unknown_placeholder;
mod unknown_relationship;
mod unknown_requirement;
mod unknown_source;
mod unknown_subject;
mod unknown_translation_key;
mod unknown_value;
mod unknown_variant;
mod unknown_voice;
mod unreadable_file;
mod unseen_file;
pub(super) mod unused_allowance;
mod unused_pool;
mod voice_cycle;
mod zipped_with_backslashes;
mod zipped_with_folder;

use super::Rule;

/// Every rule, in order of name.
pub static RULES: &[&Rule] = &[
    &bare_culture::RULE,
    &blank_translation::RULE,
    &broken_joining::RULE,
    &broken_selector::RULE,
    &broken_topic::RULE,
    &crashes_game::RULE,
    &dead_frame::RULE,
    &dead_topic::RULE,
    &dead_turn::RULE,
    &duplicate_line_id::RULE,
    &empty_pool::RULE,
    &half_a_personality::RULE,
    &harms_base::RULE,
    &ignored_field::RULE,
    &impossible_condition::RULE,
    &invalid_json::RULE,
    &invalid_value::RULE,
    &missing_field::RULE,
    &missing_pack_mcmeta::RULE,
    &missing_text::RULE,
    &mixed_negation::RULE,
    &never_fits::RULE,
    &never_prompted::RULE,
    &pair_without_reply::RULE,
    &percent_placeholder::RULE,
    &question_too_early::RULE,
    &repeated_key::RULE,
    &silent_subject::RULE,
    &speechless_listener::RULE,
    &stray_braces::RULE,
    &stray_namespace::RULE,
    &translation_in_assets::RULE,
    &translation_needs_slot::RULE,
    &unanswered_question::RULE,
    &unfilled_slot::RULE,
    &unfinishable_line::RULE,
    &unfinished_sentence::RULE,
    &unknown_about_slot::RULE,
    &unknown_fact::RULE,
    &unknown_field::RULE,
    &unknown_locale::RULE,
    &unknown_move::RULE,
    &unknown_pair::RULE,
    &unknown_personality::RULE,
    &unknown_persp_slot::RULE,
    &unknown_placeholder::RULE,
    &unknown_relationship::RULE,
    &unknown_requirement::RULE,
    &unknown_source::RULE,
    &unknown_subject::RULE,
    &unknown_translation_key::RULE,
    &unknown_value::RULE,
    &unknown_variant::RULE,
    &unknown_voice::RULE,
    &unreadable_file::RULE,
    &unseen_file::RULE,
    &unused_allowance::RULE,
    &unused_pool::RULE,
    &voice_cycle::RULE,
    &zipped_with_backslashes::RULE,
    &zipped_with_folder::RULE,
];
