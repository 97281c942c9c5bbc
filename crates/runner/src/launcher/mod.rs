//! A launcher, as its parent sees it. The launcher's own side is [`server`].
//!
//! Each launcher owns one temporary folder and runs one command at a time. When the socket to its
//! parent closes, for whatever reason, it kills what it started and removes that folder.

mod connection;
mod protocol;
mod server;
#[expect(unsafe_code, reason = "these calls have no safe wrappers")]
mod sys;

use std::ffi::OsString;
use std::fs::{self, File, FileTimes, Permissions};
use std::io;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use blizzard_run::Run;
pub use connection::stop_launchers;
use connection::{Connection, Printed};
use protocol::{INPUT, Request, SCRATCH, TRACE};
pub use server::serve_if_launcher;
pub(crate) use server::{can_serve, system_tasks, temporary_folders};

use crate::limits;
use crate::task::Task;

/// This much of standard error is kept from its start, where Java says what is wrong, and as much
/// from its end, where Python does.
const STDERR_KEPT: usize = 16 << 10;
/// Enough for thousands of errors, each with its line.
const COMPLAINT_KEPT: usize = 2 << 20;

#[derive(Debug)]
pub(crate) struct Launcher {
    connection: Connection,
    folder: PathBuf,
    /// A file, not a pipe, because fast readers map or seek their standard input.
    input: File,
    /// Also a file, which a program cannot lose by closing its streams or by being killed.
    trace: Option<File>,
    stderr_kept: usize,
}

impl Launcher {
    pub(crate) fn start(confined: bool) -> io::Result<Self> {
        let mut connection = Connection::open(confined)?;
        let folder = PathBuf::from(connection.reply::<OsString>(&mut Printed::default())?);
        let input = File::create_new(folder.join(INPUT))?;
        Ok(Self { connection, folder, input, trace: None, stderr_kept: STDERR_KEPT })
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
        self.trace =
            task.writes_trace.then(|| File::create_new(self.folder.join(TRACE))).transpose()?;
        self.stderr_kept = if task.is_compiler { COMPLAINT_KEPT } else { STDERR_KEPT };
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
        let request = Request::Run { cpu_time, is_warm, has_files: !files.is_empty() };
        let mut printed = Printed::keeping(self.stderr_kept);
        let run: Option<Run> = self.connection.ask(&request, &mut printed)?;
        let was_accessed = is_marked && self.input.metadata()?.accessed()? > UNIX_EPOCH;
        let trace = self.trace.as_ref().map(take_trace).transpose()?.unwrap_or_default();
        Ok(run.map(|run| Run {
            stderr: printed.stderr(),
            stdout: printed.stdout,
            trace,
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

/// Empties `file`. Of a trace that is too long, it gives just enough to show that.
fn take_trace(file: &File) -> io::Result<String> {
    let mut bytes = vec![0; file.metadata()?.len().min(limits::TRACE + 1) as usize];
    file.read_exact_at(&mut bytes, 0)?;
    file.set_len(0)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.connection.close();
        // The launcher has done this, unless something killed it.
        _ = fs::remove_dir_all(&self.folder);
    }
}
