//! A program that is ready to run.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::builder::{BuildFolder, Builder};
use crate::language::ran_out_of_memory;
use crate::launcher::Launcher;
use crate::task::Task;
use crate::watch::Builds;
use crate::{Ending, Error, Limit, Limits, Refusal, Run, RunOptions, confine, shortage};

/// A program that is ready to run. Dropping it removes all that it put on disk.
#[derive(Debug)]
pub struct Program {
    cold: Pool,
    warm: Option<Pool>,
    confined: bool,
    /// Its language's tools, if we know them.
    pub(crate) toolchain: Option<Builder>,
    toolchain_works: Mutex<bool>,
    pub(crate) folder: Option<BuildFolder>,
    pub(crate) instrumented: Builds,
}

/// The launchers of a task. One comes into being for each run that overlaps the others.
#[derive(Debug)]
struct Pool {
    task: Task,
    idle: Mutex<Vec<Launcher>>,
}

impl Program {
    pub(crate) fn new(task: Task, confined: bool, toolchain: Option<Builder>) -> Self {
        Self {
            cold: Pool::new(task),
            warm: None,
            confined,
            toolchain,
            toolchain_works: Mutex::default(),
            folder: None,
            instrumented: Builds::default(),
        }
    }

    pub(crate) fn built_in(self, folder: BuildFolder, warm: Option<Task>) -> Self {
        Self { folder: Some(folder), warm: warm.map(Pool::new), ..self }
    }

    /// Runs the program on `input`, in a new process and an empty folder of its own.
    pub fn run(&self, input: &[u8]) -> Result<Run, Error> {
        self.run_with(input, &RunOptions::default())
    }

    /// Like [`run`](Self::run), but for `options`.
    pub fn run_with(&self, input: &[u8], options: &RunOptions<'_>) -> Result<Run, Error> {
        if let Some(instrument) = options.instrument {
            return self.run_instrumented(instrument, input, options);
        }
        if let Some(run) = self.run_warm(input, options)? {
            return Ok(run);
        }
        let run = self.run_cold(input, options)?;
        self.rule_out_toolchain(&run)?;
        Ok(run)
    }

    /// The name and the text of its source, if it was built from one.
    pub fn source(&self) -> Option<(&str, &str)> {
        self.folder.as_ref().map(|folder| (&*folder.file_name, &*folder.text))
    }

    /// The program that `text` would make in place of its source, built and limited alike.
    pub fn with_source(&self, text: &str) -> Result<Result<Self, Refusal>, Error> {
        let ((name, _), builder) =
            self.source().zip(self.toolchain.as_ref()).ok_or(Error::NoSource)?;
        builder.compile(name, text, *self.limits())
    }

    /// What each run may use.
    pub fn limits(&self) -> &Limits {
        &self.cold.task.limits
    }

    /// What a run with `options` may use.
    fn limits_with(&self, options: &RunOptions<'_>) -> Limits {
        let start_up = self.toolchain.as_ref().map_or(Duration::ZERO, |known| known.spec.start_up);
        let patience = options.patience.unwrap_or(Duration::MAX).saturating_add(start_up);
        Limits { cpu_time: self.limits().cpu_time.min(patience), ..*self.limits() }
    }

    /// Whether confinement leaves `path` open to the program, as part of the system's software or
    /// of what its command names.
    pub fn is_granted(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.confined && confine::readable(&self.cold.task).iter().any(|to| path.starts_with(to))
    }

    pub(crate) fn run_cold(&self, input: &[u8], options: &RunOptions<'_>) -> Result<Run, Error> {
        let limits = self.limits_with(options);
        let run = self
            .cold
            .lend(self.confined, |launcher| launcher.run(input, limits.cpu_time, options.files))?;
        shortage::rule_out(&run, &limits)?;
        Ok(self.interpret(Run { limits, ..run }))
    }

    /// `None` if the run must be made, or made again, in a new process.
    fn run_warm(&self, input: &[u8], options: &RunOptions<'_>) -> Result<Option<Run>, Error> {
        let Some(pool) = self.warm.as_ref().filter(|_| options.may_be_warm) else {
            return Ok(None);
        };
        let limits = self.limits_with(options);
        let run = pool.lend(self.confined, |launcher| {
            launcher.run_warm(input, limits.cpu_time, options.files)
        })?;
        let run = run.filter(|run| shortage::rule_out(run, &limits).is_ok());
        // The runtime's own share of these counts against the program.
        let is_unfair = |ending| matches!(ending, Ending::Exceeded(Limit::Memory | Limit::Tasks));
        let run = run.map(|run| self.interpret(Run { limits, was_warm: true, ..run }));
        Ok(run.filter(|run| !is_unfair(run.ending)))
    }

    fn interpret(&self, mut run: Run) -> Run {
        if run.crashed() && ran_out_of_memory(&run.stderr) {
            run.ending = Ending::Exceeded(Limit::Memory);
        }
        if let Some(folder) = self.folder.as_ref().filter(|_| !run.stderr.is_empty()) {
            run.stderr = folder.in_users_terms(&run.stderr);
        }
        run
    }

    /// A crash with no sign that the program's own code was reached may be its runtime's.
    fn rule_out_toolchain(&self, run: &Run) -> Result<(), Error> {
        let names_source = |folder: &BuildFolder| run.stderr.contains(&folder.file_name);
        if !run.crashed() || run.read_stdin || self.folder.as_ref().is_some_and(names_source) {
            return Ok(());
        }
        let mut works = lock(&self.toolchain_works);
        self.toolchain.as_ref().filter(|_| !*works).map_or(Ok(()), Builder::check)?;
        *works = true;
        if self.confined && run.stderr.contains("error while loading shared libraries") {
            let tool = self.cold.task.executable.display().to_string();
            return Err(Error::Confined { tool, message: run.stderr.clone() });
        }
        Ok(())
    }
}

impl Pool {
    fn new(task: Task) -> Self {
        Self { task, idle: Mutex::default() }
    }

    fn lend<T>(
        &self,
        confined: bool,
        work: impl FnOnce(&mut Launcher) -> std::io::Result<T>,
    ) -> Result<T, Error> {
        let idle = lock(&self.idle).pop();
        let mut launcher = match idle {
            Some(launcher) => launcher,
            None => {
                Launcher::start(confined).and_then(|mut new| new.load(&self.task).map(|()| new))?
            }
        };
        let result = work(&mut launcher)?;
        lock(&self.idle).push(launcher);
        Ok(result)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
