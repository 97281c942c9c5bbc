//! Stands in for the launcher where there is no Unix to start one.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use blizzard_run::Run;

use crate::task::Task;

/// Does nothing on this system.
pub fn serve_if_launcher() {}

pub(crate) fn can_serve() -> bool {
    true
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
