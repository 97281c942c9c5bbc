//! A command, and the launchers that run it.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use blizzard_run::{Ending, Limit, Limits, Run, RunOptions};

use crate::error::Error;
use crate::folder::BuildFolder;
use crate::language::ran_out_of_memory;
use crate::launcher::Launcher;
use crate::shortage;
use crate::task::Task;

#[derive(Debug)]
pub(crate) struct Executable {
    cold: Pool,
    warm: Option<Pool>,
    /// Last, so that it outlasts the runtimes that read from it.
    folder: Option<BuildFolder>,
}

/// The launchers of a task. One comes into being for each run that overlaps the others.
#[derive(Debug)]
struct Pool {
    task: Task,
    confined: bool,
    idle: Mutex<Vec<Launcher>>,
}

impl Executable {
    pub(crate) fn of_command(task: Task, confined: bool) -> Self {
        Self { cold: Pool::new(task, confined), warm: None, folder: None }
    }

    pub(crate) fn of_build(
        folder: BuildFolder,
        cold: Task,
        warm: Option<Task>,
        confined: bool,
    ) -> Self {
        let warm = warm.map(|task| Pool::new(task, confined));
        Self { cold: Pool::new(cold, confined), warm, folder: Some(folder) }
    }

    /// What a cold run starts.
    pub(crate) fn task(&self) -> &Task {
        &self.cold.task
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.cold.confined
    }

    pub(crate) fn folder(&self) -> Option<&BuildFolder> {
        self.folder.as_ref()
    }

    /// `start_up` is added to the options' patience.
    pub(crate) fn run(
        &self,
        input: &[u8],
        options: &RunOptions<'_>,
        start_up: Duration,
    ) -> Result<Run, Error> {
        let patience = options.patience.unwrap_or(Duration::MAX).saturating_add(start_up);
        let usual = self.task().limits;
        let limits @ Limits { cpu_time, .. } =
            Limits { cpu_time: usual.cpu_time.min(patience), ..usual };
        if let Some(pool) = self.warm.as_ref().filter(|_| options.may_be_warm) {
            let run = pool.lend(|launcher| launcher.run_warm(input, cpu_time, options.files))?;
            let run = run.map(|run| self.interpret(Run { limits, was_warm: true, ..run }));
            if let Some(run) = run.filter(is_fair_when_warm) {
                return Ok(run);
            }
        }
        let run = self.cold.lend(|launcher| launcher.run(input, cpu_time, options.files))?;
        Error::rule_out_shortage(&run, &limits)?;
        Ok(self.interpret(Run { limits, ..run }))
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
}

/// A warm runtime's own memory and threads count against the program.
fn is_fair_when_warm(run: &Run) -> bool {
    !matches!(run.ending, Ending::Exceeded(Limit::Memory | Limit::Tasks))
        && shortage::in_run(run, &run.limits).is_none()
}

impl Pool {
    fn new(task: Task, confined: bool) -> Self {
        Self { task, confined, idle: Mutex::default() }
    }

    fn lend<T>(&self, work: impl FnOnce(&mut Launcher) -> io::Result<T>) -> io::Result<T> {
        let idle = self.idle().pop();
        let mut launcher = idle.map_or_else(|| self.start(), Ok)?;
        let result = work(&mut launcher)?;
        self.idle().push(launcher);
        Ok(result)
    }

    fn start(&self) -> io::Result<Launcher> {
        let mut launcher = Launcher::start(self.confined)?;
        launcher.load(&self.task)?;
        Ok(launcher)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Launcher>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
