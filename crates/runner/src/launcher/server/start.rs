//! Starting a task's process, limited and confined.

use std::fs::File;
use std::io::{self, PipeWriter};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use blizzard_run::Limits;
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Resource, setpgid};

use super::process_tree::ProcessTree;
use super::scratch::Scratch;
use super::usage;
use crate::confine::{Confiner, Sandbox};
use crate::launcher::protocol::{INPUT, SCRATCH, TRACE};
use crate::launcher::sys;
use crate::limits::{OPEN_FILES, STACK, WARM_LIFETIME};
use crate::task::{OwnFiles, Task};

/// A task, with all the work that can be done once for its runs.
pub(super) struct Starter {
    pub(super) task: Task,
    pub(super) scratch: Scratch,
    /// How much of what is in it was put there for this run.
    pub(super) supplied_size: u64,
    input: PathBuf,
    trace: Option<PathBuf>,
    sandbox: Option<Arc<Sandbox>>,
    user_tasks: Option<u64>,
}

impl Starter {
    pub(super) fn new(task: Task, folder: &Path, confiner: Option<&Confiner>) -> Self {
        let (input, scratch) = (folder.join(INPUT), folder.join(SCRATCH));
        let trace = task.writes_trace.then(|| folder.join(TRACE));
        let own = OwnFiles { input: &input, scratch: &scratch, trace: trace.as_deref() };
        let sandbox = confiner.map(|confiner| confiner.sandbox(&task, &own));
        Self {
            task,
            scratch: Scratch(scratch),
            supplied_size: 0,
            input,
            trace,
            sandbox: sandbox.map(Arc::new),
            // This ceiling is the user's, not the run's, so it is set where only a burst between
            // two samples can reach it.
            user_tasks: usage::system_tasks().map(|running| running + 4096),
        }
    }

    pub(super) fn open_input(&self) -> io::Result<File> {
        File::open(&self.input)
    }

    /// `shared` are a warm runtime's pipes.
    pub(super) fn start(
        &self,
        stdin: &File,
        output: [&PipeWriter; 2],
        shared: &[BorrowedFd<'_>],
    ) -> io::Result<ProcessTree> {
        let executable = Path::new(&self.task.executable);
        let tools = self.task.path.join(":".as_ref());
        let mut command = Command::new(executable);
        command.args(&self.task.arguments).current_dir(&self.scratch.0).env_clear();
        command.env("PATH", format!("{}:/usr/local/bin:/usr/bin:/bin", tools.display()));
        command.env("HOME", &self.scratch.0).env("TMPDIR", &self.scratch.0);
        command.env("LC_ALL", "C.UTF-8").env("ONLINE_JUDGE", "1");
        // Node.js would read OpenSSL's settings, and the leak checker would trace its own process.
        command.env("OPENSSL_CONF", "/dev/null").env("ASAN_OPTIONS", "detect_leaks=0");
        command.envs(self.trace.iter().map(|trace| ("BLIZZARD_TRACE", trace)));
        for pipe in shared {
            fcntl_setfd(pipe, FdFlags::empty())?;
            command.arg(pipe.as_raw_fd().to_string());
        }
        command.stdin(stdin.try_clone()?);
        command.stdout(output[0].try_clone()?).stderr(output[1].try_clone()?);

        let (mut limits, user_tasks, sandbox) =
            (self.task.limits, self.user_tasks, self.sandbox.clone());
        if !shared.is_empty() {
            limits.cpu_time += WARM_LIFETIME;
        }
        sys::before_exec(&mut command, move || {
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
            // First, since its rules may hold more files open than the limits allow.
            sandbox.as_ref().map_or_else(|| Ok(setpgid(None, None)?), |sandbox| sandbox.enter())?;
            set_limits(&limits, user_tasks)
        });
        let child = command.spawn().map_err(|error| {
            let hint = match error.kind() {
                io::ErrorKind::PermissionDenied => "; is its folder, or TMPDIR, mounted noexec?",
                _ => "",
            };
            io::Error::other(format!("{} does not start: {error}{hint}", executable.display()))
        })?;
        Ok(ProcessTree::led_by(Pid::from_child(&child)))
    }
}

/// The kernel's limits, which hold even if the launcher is kept from its watch. Address space has
/// none: runtimes reserve far more than they use, and a refusal would look like a crash.
fn set_limits(limits: &Limits, user_tasks: Option<u64>) -> io::Result<()> {
    // Without a sample, this is what stops a program, so it must be near the limit.
    let slack = if cfg!(target_os = "linux") { 10 } else { 2 };
    sys::set_limit(Resource::Cpu, limits.cpu_time.as_secs() + slack, true)?;
    sys::set_limit(Resource::Fsize, limits.files.saturating_add(1), true)?;
    sys::set_limit(Resource::Nofile, OPEN_FILES, true)?;
    // Not binding, because solutions raise it themselves and may stop if they cannot.
    _ = sys::set_limit(Resource::Stack, STACK, false);
    user_tasks.map_or(Ok(()), |tasks| sys::set_limit(Resource::Nproc, tasks, true))
}
