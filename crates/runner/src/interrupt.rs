//! The one answer to Ctrl-C, `SIGTERM` and `SIGHUP`: finish what must not be left half-done, stop
//! the launchers, and then end as the signal would have.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{io, thread};

use crate::launcher::{self, Interrupts};

type CleanUp = Box<dyn FnOnce() + Send>;

/// The signal that has come, or 0. Set once signals are being caught.
static PENDING: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// Held by work that must not be interrupted.
static BUSY: Mutex<()> = Mutex::new(());

/// What [`on_interrupt`] has been given, with a gap for each that is cancelled.
static CLEAN_UPS: Mutex<Vec<Option<CleanUp>>> = Mutex::new(Vec::new());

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
        let _held = (BUSY.lock(), launcher::stop_launchers());
        clean_ups().iter_mut().filter_map(Option::take).for_each(|clean_up| clean_up());
        _ = signal_hook::low_level::emulate_default_handler(pending.load(SeqCst) as i32);
    };
    thread::Builder::new().spawn(answer).map(drop)
}

/// Has an interrupt call `clean_up` before it ends the process, as long as the result is kept.
pub fn on_interrupt(clean_up: impl FnOnce() + Send + 'static) -> io::Result<OnInterrupt> {
    clean_up_on_interrupt()?;
    let mut clean_ups = clean_ups();
    clean_ups.push(Some(Box::new(clean_up)));
    Ok(OnInterrupt(clean_ups.len() - 1))
}

/// A clean-up that awaits an interrupt. Dropping this cancels it.
#[derive(Debug)]
#[must_use]
pub struct OnInterrupt(usize);

impl Drop for OnInterrupt {
    fn drop(&mut self) {
        clean_ups()[self.0] = None;
    }
}

fn clean_ups() -> MutexGuard<'static, Vec<Option<CleanUp>>> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` to its end. After [`clean_up_on_interrupt`], an interrupt waits for it.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });
    if IS_INSIDE.replace(true) {
        return work();
    }
    let busy = BUSY.lock().unwrap_or_else(PoisonError::into_inner);
    let result = work();
    drop(busy);
    IS_INSIDE.set(false);
    while PENDING.get().is_some_and(|signal| signal.load(SeqCst) != 0) {
        thread::park();
    }
    result
}
