//! The one answer to Ctrl-C, `SIGTERM` and `SIGHUP`: finish what must not be left half-done, stop
//! the programs, and then end as the signal would have.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

/// The signal that has come, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Held by work that must not be interrupted.
static BUSY: Mutex<()> = Mutex::new(());

thread_local!(static HOLDS_BUSY: Cell<bool> = const { Cell::new(false) });

/// What [`with_last_act`] was given.
static LAST_ACT: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Has an interrupt end this process only once nothing is left running.
#[cfg(unix)]
pub(crate) fn catch() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` and a shell's `&` ask for a signal to be ignored. Only Linux tells which.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let is_heeded = |signal: &i32| ignored.unwrap_or(1 << (SIGHUP - 1)) >> (signal - 1) & 1 == 0;
    let caught: Vec<_> = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded).collect();
    for &signal in &caught {
        signal_hook::flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
    }
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let answer = move || {
        let Some(signal) = signals.forever().next() else { return };
        // Both are held to the end: a thread that finds its launcher gone cannot complain.
        let _held = (BUSY.lock(), blizzard_runner::stop_launchers());
        HOLDS_BUSY.set(true);
        crate::status_line::clear();
        lock(&LAST_ACT).take().into_iter().for_each(|act| act());
        _ = signal_hook::low_level::emulate_default_handler(signal);
    };
    thread::Builder::new().spawn(answer).map(drop)
}

#[cfg(not(unix))]
pub(crate) fn catch() -> io::Result<()> {
    Ok(())
}

/// Runs `work`. If an interrupt cuts it short, `last_act` is run before the process ends.
pub(crate) fn with_last_act<T>(
    last_act: impl FnOnce() + Send + 'static,
    work: impl FnOnce() -> T,
) -> T {
    *lock(&LAST_ACT) = Some(Box::new(last_act));
    let result = work();
    uninterrupted(|| *lock(&LAST_ACT) = None);
    result
}

/// Runs `work` whole or not at all. An interrupt waits for it.
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    if HOLDS_BUSY.get() {
        return work();
    }
    stop_if_interrupted();
    let busy = lock(&BUSY);
    HOLDS_BUSY.set(true);
    let result = work();
    HOLDS_BUSY.set(false);
    drop(busy);
    stop_if_interrupted();
    result
}

fn stop_if_interrupted() {
    while PENDING.load(SeqCst) != 0 {
        thread::park();
    }
}

/// A thread's panic does not keep the others from what it had locked.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
