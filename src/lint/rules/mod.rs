//! The rules, one a file.

mod bare_culture;
mod blank_translation;
mod broken_joining;
mod broken_selector;
mod broken_topic;
mod crashes_game;
mod dead_frame;
mod dead_topic;
mod dead_turn;
mod doubled_article;
mod duplicate_line_id;
mod empty_pool;
mod garbled_text;
mod half_a_personality;
mod harms_base;
mod ignored_field;
mod ignored_setting;
mod impossible_condition;
mod invalid_condition_source;
mod invalid_json;
mod invalid_pack_mcmeta;
mod invalid_pheno;
mod invalid_value;
mod lonely_thread;
mod many_mod_gates;
mod misread_pheno;
mod missing_field;
mod missing_pack_mcmeta;
mod missing_text;
mod missing_usual_condition;
mod misspelt_stage;
mod mixed_negation;
mod mixed_registers;
mod near_miss;
mod never_fits;
mod never_prompted;
mod never_true;
mod often_fails;
mod overridden_translation;
mod pair_without_reply;
mod percent_placeholder;
mod pheno_from_another_mod;
mod placeholder_in_set_piece;
mod question_too_early;
mod question_without_asks;
mod rejected_pair;
mod repeated_key;
mod repeated_text;
mod replaces_file;
mod second_encounter;
mod second_voice;
mod silent_subject;
mod speechless_listener;
mod stale_translation;
mod stray_braces;
mod stray_namespace;
mod translation_in_assets;
mod translation_needs_slot;
mod two_spellings;
mod unanswered_question;
mod unfilled_slot;
mod unfinishable_line;
mod unfinished_sentence;
mod unknown_about_slot;
mod unknown_fact;
mod unknown_field;
mod unknown_locale;
mod unknown_move;
mod unknown_name;
mod unknown_pair;
mod unknown_personality;
mod unknown_persp_slot;
mod unknown_pheno_name;
mod unknown_placeholder;
mod unknown_register;
mod unknown_relationship;
mod unknown_requirement;
mod unknown_role;
mod unknown_source;
mod unknown_source_setting;
mod unknown_state;
mod unknown_subject;
mod unknown_translation_key;
mod unknown_value;
mod unknown_variant;
mod unknown_voice;
pub(super) mod unreadable_file;
mod unseen_file;
mod unstated_requirement;
pub(super) mod unused_allowance;
mod unused_pool;
mod unused_pool_file;
mod voice_cycle;
mod wrong_scale;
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
    &doubled_article::RULE,
    &duplicate_line_id::RULE,
    &empty_pool::RULE,
    &garbled_text::RULE,
    &half_a_personality::RULE,
    &harms_base::RULE,
    &ignored_field::RULE,
    &ignored_setting::RULE,
    &impossible_condition::RULE,
    &invalid_condition_source::RULE,
    &invalid_json::RULE,
    &invalid_pack_mcmeta::RULE,
    &invalid_pheno::RULE,
    &invalid_value::RULE,
    &lonely_thread::RULE,
    &many_mod_gates::RULE,
    &misread_pheno::RULE,
    &missing_field::RULE,
    &missing_pack_mcmeta::RULE,
    &missing_text::RULE,
    &missing_usual_condition::RULE,
    &misspelt_stage::RULE,
    &mixed_negation::RULE,
    &mixed_registers::RULE,
    &near_miss::RULE,
    &never_fits::RULE,
    &never_prompted::RULE,
    &never_true::RULE,
    &often_fails::RULE,
    &overridden_translation::RULE,
    &pair_without_reply::RULE,
    &percent_placeholder::RULE,
    &pheno_from_another_mod::RULE,
    &placeholder_in_set_piece::RULE,
    &question_too_early::RULE,
    &question_without_asks::RULE,
    &rejected_pair::RULE,
    &repeated_key::RULE,
    &repeated_text::RULE,
    &replaces_file::RULE,
    &second_encounter::RULE,
    &second_voice::RULE,
    &silent_subject::RULE,
    &speechless_listener::RULE,
    &stale_translation::RULE,
    &stray_braces::RULE,
    &stray_namespace::RULE,
    &translation_in_assets::RULE,
    &translation_needs_slot::RULE,
    &two_spellings::RULE,
    &unanswered_question::RULE,
    &unfilled_slot::RULE,
    &unfinishable_line::RULE,
    &unfinished_sentence::RULE,
    &unknown_about_slot::RULE,
    &unknown_fact::RULE,
    &unknown_field::RULE,
    &unknown_locale::RULE,
    &unknown_move::RULE,
    &unknown_name::RULE,
    &unknown_pair::RULE,
    &unknown_personality::RULE,
    &unknown_persp_slot::RULE,
    &unknown_pheno_name::RULE,
    &unknown_placeholder::RULE,
    &unknown_register::RULE,
    &unknown_relationship::RULE,
    &unknown_requirement::RULE,
    &unknown_role::RULE,
    &unknown_source::RULE,
    &unknown_source_setting::RULE,
    &unknown_state::RULE,
    &unknown_subject::RULE,
    &unknown_translation_key::RULE,
    &unknown_value::RULE,
    &unknown_variant::RULE,
    &unknown_voice::RULE,
    &unreadable_file::RULE,
    &unseen_file::RULE,
    &unstated_requirement::RULE,
    &unused_allowance::RULE,
    &unused_pool::RULE,
    &unused_pool_file::RULE,
    &voice_cycle::RULE,
    &wrong_scale::RULE,
    &zipped_with_backslashes::RULE,
    &zipped_with_folder::RULE,
];
