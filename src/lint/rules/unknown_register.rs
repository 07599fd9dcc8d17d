use rustc_hash::FxHashSet;

use crate::catalog::mod_names::{REGISTERS, SUGGESTED_REGISTERS};
use crate::engine::{Check, SubjectCheck};
use crate::lint::prelude::*;

rule! {
    /// No subject, topic or turn has this register. The rule checks a line's `registers` and a voice's `flavor`. It
    /// also finds a new register that looks like a typo for a known one. Registers must match exactly, and the game
    /// itself looks for `humor` and `grief`.
    ///
    /// ```json data/mypack/dialogue_line/jest.json
    /// { "schema": "townstead:dialogue_line/v1", "pool": "joke", "registers": "humour", "lines": { "a": "Knock, knock." } }
    /// ```
    ///
    /// Correct it (here `humor`).
    "unknown-register", Warning, check
}

/// The registers that the game gives a meaning to.
const SPECIAL: [&str; 3] = ["ambient", "humor", "grief"];

fn check(context: &Context) -> Vec<Diagnostic> {
    let given: Vec<_> = all_names(context, NameKind::Register).filter(|it| it.field == "register").collect();
    let known: FxHashSet<_> = given.iter().map(|it| it.text).chain(SPECIAL).collect();
    let wanted: Vec<_> = own_names(context, NameKind::Register).filter(|it| it.field != "register").collect();
    let bare = |name_ref: &NameRef<'_>| {
        name_ref.text.strip_prefix('!').filter(|_| !name_ref.is_key).unwrap_or(name_ref.text).to_owned()
    };
    let in_use: FxHashSet<_> = wanted.iter().map(bare).collect();
    let unknown = wanted.iter().map(|it| (bare(it), it)).filter(|(register, name_ref)| {
        // A voice may be ready for a register that only other packs use.
        let is_usual = name_ref.is_key && (REGISTERS.contains(register) || SUGGESTED_REGISTERS.contains(register));
        !is_usual
            && !known.contains(&**register)
            && !context.may_be_unloaded(&[Family::Subject, Family::Topic], register)
    });
    let of_lines = unknown.map(|(register, name_ref)| {
        let message = format!("\"{register}\" never matches, because no subject, topic or turn has that register.");
        let follows = |cause: &Cause| {
            matches!(cause, Cause::Blocked { check: Check::Subject(SubjectCheck::Registers { .. }), .. })
        };
        if register == name_ref.text {
            return name_ref.suggest(
                name_ref.dead_part_finding(context, message, follows),
                known.iter().copied(),
                choices,
            );
        }
        let negated: Vec<_> = known.iter().map(|it| format!("!{it}")).collect();
        name_ref.suggest(name_ref.finding(context, message), negated.iter().map(String::as_str), choices)
    });
    let of_base = given.iter().filter(|it| context.sources.is_base(it.origin.file)).map(|it| it.text);
    let of_mod = distinct(of_base.chain(REGISTERS.paths().chain(SUGGESTED_REGISTERS.paths()).map(|it| -> &str { it })));
    let is_new =
        |it: &&NameRef| context.is_own(&it.origin) && !SPECIAL.contains(&it.text) && !of_mod.contains(&it.text);
    let slips = given.iter().filter(is_new).filter_map(|name_ref| {
        // A register that the writer's own lines ask for is meant, unless it misses one that the game looks for.
        let rivals = SPECIAL.iter().chain(of_mod.iter().filter(|_| !in_use.contains(name_ref.text)));
        let lower = name_ref.text.to_lowercase();
        let meant = rivals.copied().find(|&it| it == lower || is_typo(&lower, it))?;
        let message =
            format!("Lines written for \"{meant}\" are not used here. \"{}\" is a different register.", name_ref.text);
        Some(name_ref.suggest(name_ref.finding(context, message), [meant], choices))
    });
    of_lines.chain(slips).collect()
}
