//! The bytes of a zip, read and stacked on itself, so that its overlays and its filter apply.
#![no_main]

use std::io::Cursor;

use townstead::format::wanted;
use townstead::source::{Pack, Sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read =
        |name: &str| Pack::from_archive(name.to_owned(), Cursor::new(bytes), wanted).map_err(|it| it.to_string());
    let (Ok(jar), Ok(zip)) = (read("mod.jar"), read("pack.zip")) else { return };
    let sources = Sources::stack(Some(jar), vec![zip]);
    for (id, file) in sources.files() {
        assert!(sources.display_path(id).split('/').all(|step| step != ".."), "{} leaves the archive", file.path);
        assert!(
            file.replaced_by
                .is_none_or(|above| sources.order(above) > sources.order(id) && sources.pack_of(above).is_some())
        );
    }
});
