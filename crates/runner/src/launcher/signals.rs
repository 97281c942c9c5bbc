//! Catching interrupts, and passing them on to the launchers.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::iterator::Signals;

use super::sys;

pub(super) const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// The launchers that have not been waited for, so their ids are still theirs.
static LAUNCHERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

pub(crate) struct Interrupts(Signals);

impl Interrupts {
    /// Has each interrupt that is not ignored put its number in `pending`.
    pub(crate) fn catch(pending: &Arc<AtomicUsize>) -> io::Result<Self> {
        let caught = INTERRUPTS.into_iter().filter(|&signal| !sys::is_ignored(signal));
        let caught: Vec<_> = caught.collect();
        for &signal in &caught {
            signal_hook::flag::register_usize(signal, Arc::clone(pending), signal as usize)?;
        }
        Signals::new(caught).map(Self)
    }

    pub(crate) fn wait(mut self) {
        self.0.forever().next();
    }
}

/// Has every launcher clean up and end. No other starts while the result is held.
pub(crate) fn stop_all() -> impl Sized {
    let launchers = launchers();
    launchers.iter().for_each(|&launcher| _ = kill_process(launcher, Signal::TERM));
    launchers.iter().for_each(|&launcher| _ = sys::reap(launcher));
    launchers
}

pub(super) fn spawn(launcher: &mut Command) -> io::Result<Child> {
    let mut launchers = launchers();
    launcher.spawn().inspect(|child| launchers.push(Pid::from_child(child)))
}

pub(super) fn wait(launcher: &mut Child) {
    let mut launchers = launchers();
    _ = launcher.wait();
    launchers.retain(|&pid| pid != Pid::from_child(launcher));
}

fn launchers() -> MutexGuard<'static, Vec<Pid>> {
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}
