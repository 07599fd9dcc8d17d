//! Ctrl-C while files are written.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Holds Ctrl-C back until some work is done, so that it leaves no temporary file and no half of a change.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static FLAGS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
        let (may_stop, pending) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            // Where a handler cannot be set, the signal acts at once, and each file is still all old or all new.
            _ = flag::register_conditional_default(signal, Arc::clone(&may_stop))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&pending), signal as usize));
        }
        (may_stop, pending)
    });
    let (may_stop, pending) = &*FLAGS;
    may_stop.store(false, Ordering::SeqCst);
    let result = work();
    may_stop.store(true, Ordering::SeqCst);
    if let signal @ 1.. = pending.load(Ordering::SeqCst) {
        _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
    result
}
