//! Files that another program has open, which Windows will not let us replace.

use std::io;
use std::path::Path;
use std::time::Duration;

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

/// Tries again for a moment, as a virus scanner opens each file that was just saved.
pub(super) fn with_retries<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    for pause in [20, 80, 200, 400] {
        match attempt() {
            Err(error) if cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                std::thread::sleep(Duration::from_millis(pause));
            }
            result => return result,
        }
    }
    attempt()
}

#[cfg(windows)]
pub(super) fn is_held_open(file: &Path) -> bool {
    use std::os::windows::fs::OpenOptionsExt;
    /// The right that replacing a file needs. To ask for it changes nothing.
    const DELETE: u32 = 0x1_0000;
    with_retries(|| std::fs::File::options().access_mode(DELETE).open(file))
        .is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
}

#[cfg(not(windows))]
pub(super) fn is_held_open(_: &Path) -> bool {
    false
}
