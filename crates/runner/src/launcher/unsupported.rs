//! Stands in for the launcher where there is no Unix to start one.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use signal_hook::consts::SIGINT;

use blizzard_run::Run;

use crate::task::Task;

/// Does nothing on this system.
pub fn serve_if_launcher() {}

pub(crate) fn can_serve() -> bool {
    true
}

pub(crate) struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    pub(crate) fn catch(pending: &Arc<AtomicUsize>) -> io::Result<Self> {
        signal_hook::flag::register_usize(SIGINT, Arc::clone(pending), SIGINT as usize)?;
        Ok(Self(Arc::clone(pending)))
    }

    pub(crate) fn wait(self) {
        while self.0.load(Ordering::SeqCst) == 0 {
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Does nothing on this system.
pub fn stop_launchers() -> impl Sized {}

#[derive(Debug)]
pub(crate) enum Launcher {}

impl Launcher {
    pub(crate) fn start(_confined: bool) -> io::Result<Self> {
        let reason = "that needs Linux or another Unix; on Windows, use WSL";
        Err(io::Error::new(io::ErrorKind::Unsupported, reason))
    }

    pub(crate) fn scratch(&self) -> PathBuf {
        match *self {}
    }

    pub(crate) fn make_executable(&self, _name: &str) -> io::Result<PathBuf> {
        match *self {}
    }

    pub(crate) fn load(&mut self, _task: &Task) -> io::Result<()> {
        match *self {}
    }

    pub(crate) fn run(&mut self, _: &[u8], _: Duration, _: &[(&str, &str)]) -> io::Result<Run> {
        match *self {}
    }

    pub(crate) fn run_warm(
        &mut self,
        _: &[u8],
        _: Duration,
        _: &[(&str, &str)],
    ) -> io::Result<Option<Run>> {
        match *self {}
    }
}
