//! Files with mistakes, added to the hamlet and fixed.
#![no_main]

#[path = "../../tests/library/fix/promises.rs"]
mod promises;

use townstead_fuzz::{HAMLET, SEPARATOR, mutate};

libfuzzer_sys::fuzz_target!(|bundle: &str| {
    let files = [HAMLET, bundle].into_iter().flat_map(|bundle| bundle.split(SEPARATOR).skip(1));
    // A folder has no other kind of path.
    let is_plain = |path: &str| path.split('/').all(|name| !["", ".", ".."].contains(&name));
    let files = files.filter_map(|file| file.split_once('\n')).filter(|(path, _)| is_plain(path));
    promises::fix_and_check(&files.map(|(path, text)| (path.to_owned(), text.to_owned())).collect());
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed, 0.5)
});
