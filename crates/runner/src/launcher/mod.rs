//! A launcher, as its parent sees it. The launcher's own side is [`server`].
//!
//! Each launcher owns one temporary folder and runs one command at a time. When the socket to its
//! parent closes, for whatever reason, it kills what it started and removes that folder.

mod protocol;
mod server;
mod signals;
#[expect(unsafe_code, reason = "these calls have no safe wrappers")]
mod sys;

use std::ffi::OsString;
use std::fs::{self, File, FileTimes, Permissions};
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, UNIX_EPOCH};

use protocol::{CONFINED, Frame, INPUT, LAUNCHER, Request, SCRATCH};
use serde::de::DeserializeOwned;
pub use server::serve_if_launcher;
pub(crate) use server::{can_serve, system_tasks, temporary_folders};
pub(crate) use signals::{Interrupts, stop_all};

use crate::Run;
use crate::task::Task;

/// This much of standard error is kept from its start, where compilers and Java say what is
/// wrong, and as much from its end, where Python does.
const STDERR_KEPT: usize = 16 << 10;

#[derive(Debug)]
pub(crate) struct Launcher {
    connection: Connection,
    folder: PathBuf,
    /// A file, not a pipe, because fast readers map or seek their standard input.
    input: File,
}

#[derive(Debug)]
struct Connection {
    process: Child,
    socket: BufReader<UnixStream>,
}

#[derive(Default)]
struct Printed {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Launcher {
    pub(crate) fn start(confined: bool) -> io::Result<Self> {
        let mut connection = Connection::open(confined)?;
        let folder = PathBuf::from(connection.reply::<OsString>(&mut Printed::default())?);
        let input = File::create_new(folder.join(INPUT))?;
        Ok(Self { connection, folder, input })
    }

    /// The folder that commands run in, and the only one that they may write to.
    pub(crate) fn scratch(&self) -> PathBuf {
        self.folder.join(SCRATCH)
    }

    /// Does for a file in the scratch folder what a confined linker may not.
    pub(crate) fn make_executable(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.scratch().join(name);
        fs::set_permissions(&path, Permissions::from_mode(0o700))?;
        Ok(path)
    }

    /// Sets what the following runs start.
    pub(crate) fn load(&mut self, task: &Task) -> io::Result<()> {
        self.connection.ask(&Request::Load(task.clone()), &mut Printed::default())
    }

    /// Runs the task in a new process. The `files` are put in its scratch folder first.
    pub(crate) fn run(
        &mut self,
        input: &[u8],
        cpu_time: Duration,
        files: &[(&str, &str)],
    ) -> io::Result<Run> {
        self.request_run(input, cpu_time, files, false)?.ok_or(io::ErrorKind::InvalidData.into())
    }

    /// Has the task, a warm runtime, serve one run. `None` if it could not.
    pub(crate) fn run_warm(
        &mut self,
        input: &[u8],
        cpu_time: Duration,
        files: &[(&str, &str)],
    ) -> io::Result<Option<Run>> {
        self.request_run(input, cpu_time, files, true)
    }

    fn request_run(
        &mut self,
        input: &[u8],
        cpu_time: Duration,
        files: &[(&str, &str)],
        is_warm: bool,
    ) -> io::Result<Option<Run>> {
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        // Mapping it or opening it anew moves no offset, but does move this.
        let is_marked = self.input.set_times(FileTimes::new().set_accessed(UNIX_EPOCH)).is_ok();
        files.iter().try_for_each(|(name, text)| self.supply(name.as_ref(), text))?;
        let request = Request::Run { cpu_time, is_warm, has_file: !files.is_empty() };
        let mut printed = Printed::default();
        let run: Option<Run> = self.connection.ask(&request, &mut printed)?;
        let was_accessed = is_marked && self.input.metadata()?.accessed()? > UNIX_EPOCH;
        Ok(run.map(|run| Run {
            stdout: printed.stdout,
            stderr: String::from_utf8_lossy(&printed.stderr).into_owned(),
            read_stdin: run.read_stdin || was_accessed,
            ..run
        }))
    }

    fn supply(&self, name: &Path, text: &str) -> io::Result<()> {
        use io::ErrorKind::{InvalidFilename, InvalidInput, IsADirectory, NotFound};
        if !name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Ok(());
        }
        let path = self.scratch().join(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(&path));
        match folder.and_then(|()| fs::write(path, text)) {
            // The name is the program's choice, and it could not have opened such a file either.
            Err(e)
                if matches!(e.kind(), InvalidFilename | InvalidInput | IsADirectory | NotFound) =>
            {
                Ok(())
            }
            result => result,
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.connection.close();
        // The launcher has done this, unless something killed it.
        _ = fs::remove_dir_all(&self.folder);
    }
}

impl Connection {
    fn open(confined: bool) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(LAUNCHER).args(confined.then_some(CONFINED));
        // In a group of its own, the launcher outlives Ctrl-C and can clean up.
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).process_group(0);
        let process = signals::spawn(&mut command)?;
        Ok(Self { process, socket: BufReader::new(ours) })
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request, to: &mut Printed) -> io::Result<T> {
        protocol::send(self.socket.get_mut(), request)?;
        self.reply(to)
    }

    fn reply<T: DeserializeOwned>(&mut self, printed: &mut Printed) -> io::Result<T> {
        loop {
            match protocol::read(&mut self.socket)? {
                Some((Frame::Stdout, bytes)) => printed.stdout.extend(bytes),
                Some((Frame::Stderr, bytes)) => {
                    printed.stderr.extend(bytes);
                    if printed.stderr.len() > 2 * STDERR_KEPT {
                        printed.stderr.drain(STDERR_KEPT..printed.stderr.len() - STDERR_KEPT);
                    }
                }
                Some((Frame::Message, json)) => {
                    let reply: Result<T, String> = serde_json::from_slice(&json)?;
                    return reply.map_err(io::Error::other);
                }
                None => return Err(io::Error::other("its launcher process ended unexpectedly")),
            }
        }
    }

    fn close(&mut self) {
        _ = self.socket.get_ref().shutdown(Shutdown::Both);
        signals::wait(&mut self.process);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.close();
    }
}
