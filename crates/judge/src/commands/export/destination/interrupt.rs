//! Putting off Ctrl-C for the few milliseconds in which a draft exists.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Runs `work` to its end. A request to stop that arrives meanwhile takes effect afterwards.
pub(super) fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    let is_done = Arc::new(AtomicBool::new(false));
    let pending = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&is_done))?;
        flag::register_usize(signal, Arc::clone(&pending), signal as usize)?;
    }
    let result = work();
    is_done.store(true, Ordering::SeqCst);
    if let signal @ 1.. = pending.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(result)
}
