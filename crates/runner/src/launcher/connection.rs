//! The launcher processes that have been started, and the socket to each.

use std::collections::VecDeque;
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process};
use serde::de::DeserializeOwned;

use super::protocol::{self, CONFINED, Frame, LAUNCHER, Request};
use super::sys;

/// The launchers that have not been waited for, so their ids are still theirs.
static LAUNCHERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Ends every run and removes every build, for a process that is about to end. No launcher starts
/// while the result is held. Without this, they clean up a moment after the process has gone.
pub fn stop_launchers() -> impl Sized {
    let launchers = launchers();
    launchers.iter().for_each(|&launcher| _ = kill_process(launcher, Signal::TERM));
    launchers.iter().for_each(|&launcher| _ = sys::reap(launcher));
    launchers
}

fn launchers() -> MutexGuard<'static, Vec<Pid>> {
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Debug)]
pub(super) struct Connection {
    process: Child,
    socket: BufReader<UnixStream>,
}

/// A run's output, as it comes.
#[derive(Default)]
pub(super) struct Printed {
    pub(super) stdout: Vec<u8>,
    stderr_start: Vec<u8>,
    stderr_end: VecDeque<u8>,
    kept: usize,
}

impl Printed {
    /// Keeps this many bytes from each end of standard error.
    pub(super) fn keeping(kept: usize) -> Self {
        Self { kept, ..Self::default() }
    }

    pub(super) fn stderr(&self) -> String {
        let (middle, end) = self.stderr_end.as_slices();
        String::from_utf8_lossy(&[&self.stderr_start, middle, end].concat()).into_owned()
    }

    fn add_to_stderr(&mut self, bytes: &[u8]) {
        let (start, end) = bytes.split_at(bytes.len().min(self.kept - self.stderr_start.len()));
        self.stderr_start.extend(start);
        self.stderr_end.extend(end);
        self.stderr_end.drain(..self.stderr_end.len().saturating_sub(self.kept));
    }
}

impl Connection {
    pub(super) fn open(confined: bool) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(LAUNCHER).args(confined.then_some(CONFINED));
        // In a group of its own, the launcher outlives Ctrl-C and can clean up.
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).process_group(0);
        let mut launchers = launchers();
        let process = command.spawn()?;
        launchers.push(Pid::from_child(&process));
        Ok(Self { process, socket: BufReader::new(ours) })
    }

    pub(super) fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        to: &mut Printed,
    ) -> io::Result<T> {
        protocol::send(self.socket.get_mut(), request)?;
        self.reply(to)
    }

    pub(super) fn reply<T: DeserializeOwned>(&mut self, printed: &mut Printed) -> io::Result<T> {
        loop {
            match protocol::read(&mut self.socket)? {
                Some((Frame::Stdout, bytes)) => printed.stdout.extend(bytes),
                Some((Frame::Stderr, bytes)) => printed.add_to_stderr(&bytes),
                Some((Frame::Message, json)) => {
                    let reply: Result<T, String> = serde_json::from_slice(&json)?;
                    return reply.map_err(io::Error::other);
                }
                None => return Err(io::Error::other("its launcher process ended unexpectedly")),
            }
        }
    }

    pub(super) fn close(&mut self) {
        _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let mut launchers = launchers();
        _ = self.process.wait();
        launchers.retain(|&pid| pid != Pid::from_child(&self.process));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.close();
    }
}
