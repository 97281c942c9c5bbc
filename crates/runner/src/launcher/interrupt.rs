//! Waiting for the launchers when the process is interrupted.

use std::collections::BTreeSet;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use signal_hook::iterator::Signals;

use super::sys::{self, Pid};

pub(super) const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// The launchers that have not been waited for, so their ids are still theirs.
static LAUNCHERS: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());

/// Makes Ctrl-C, `SIGTERM` and `SIGHUP` end this process only once nothing is left running or on
/// disk. Without this, the launchers clean up a moment after it has gone.
pub fn clean_up_on_interrupt() -> io::Result<()> {
    let mut signals = Signals::new(INTERRUPTS.into_iter().filter(|&s| !sys::is_ignored(s)))?;
    let watch = move || {
        let Some(signal) = signals.forever().next() else { return };
        // Held to the end: a thread that finds its launcher gone blocks before it can complain.
        let launchers = launchers();
        launchers.iter().for_each(|&launcher| sys::signal(launcher, libc::SIGTERM));
        launchers.iter().for_each(|&launcher| _ = sys::reap(launcher));
        _ = signal_hook::low_level::emulate_default_handler(signal);
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Runs `work`, which runs no program, to its end. Once [`clean_up_on_interrupt`] has been called,
/// a request to stop that arrives meanwhile takes effect afterwards.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _handler_waits = launchers();
    work()
}

pub(super) fn spawn(launcher: &mut Command) -> io::Result<Child> {
    let mut launchers = launchers();
    let child = launcher.spawn()?;
    launchers.insert(child.id().cast_signed());
    Ok(child)
}

pub(super) fn wait(launcher: &mut Child) {
    let mut launchers = launchers();
    _ = launcher.wait();
    launchers.remove(&launcher.id().cast_signed());
}

fn launchers() -> MutexGuard<'static, BTreeSet<Pid>> {
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}
