//! Catching interrupts, and passing them on to the launchers.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use signal_hook::iterator::Signals;

use super::sys;

const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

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
