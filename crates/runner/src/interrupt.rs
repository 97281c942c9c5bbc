//! The one answer to Ctrl-C, `SIGTERM` and `SIGHUP`: finish what must not be left half-done, stop
//! the launchers, and then end as the signal would have.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{io, thread};

use crate::launcher::{self, Interrupts};

/// The signal that has come, or 0. Set once signals are being caught.
static PENDING: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// Held by work that must not be interrupted.
static BUSY: Mutex<()> = Mutex::new(());

/// Makes Ctrl-C, `SIGTERM` and `SIGHUP` end this process only once nothing is left running or on
/// disk. Without this, the launchers clean up a moment after it has gone.
pub fn clean_up_on_interrupt() -> io::Result<()> {
    let pending = Arc::default();
    if PENDING.set(Arc::clone(&pending)).is_err() {
        return Ok(());
    }
    let interrupts = Interrupts::catch(&pending)?;
    let answer = move || {
        interrupts.wait();
        // Both are held to the end: a thread that finds its launcher gone cannot complain.
        let _held = (BUSY.lock(), launcher::stop_all());
        _ = signal_hook::low_level::emulate_default_handler(pending.load(SeqCst) as i32);
    };
    thread::Builder::new().spawn(answer).map(drop)
}

/// Runs `work` to its end. After [`clean_up_on_interrupt`], an interrupt waits for it.
///
/// Calls take turns, so `work` must not call this again.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let busy = BUSY.lock().unwrap_or_else(PoisonError::into_inner);
    let result = work();
    drop(busy);
    while PENDING.get().is_some_and(|signal| signal.load(SeqCst) != 0) {
        thread::park();
    }
    result
}
