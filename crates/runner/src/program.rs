//! A program that is ready to run.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::language::ran_out_of_memory;
use crate::launcher::Launcher;
use crate::task::Task;
use crate::{Ending, Error, Limit, Limits, Run, confine};

/// A program that is ready to run. Dropping it removes all that it put on disk.
#[derive(Debug)]
pub struct Program {
    task: Task,
    confined: bool,
    /// One launcher comes into being for each run that overlaps the others: one for each job.
    idle: Mutex<Vec<Launcher>>,
    /// The compiler's launcher stays, because the compiler's output goes when it does.
    built: Option<(BuildFolder, Launcher)>,
}

/// Where a source was compiled.
#[derive(Debug)]
pub(crate) struct BuildFolder {
    pub(crate) folder: PathBuf,
    pub(crate) saved_as: String,
    /// What the user calls the file.
    pub(crate) file_name: String,
}

impl Program {
    pub(crate) fn new(task: Task, confined: bool, built: Option<(BuildFolder, Launcher)>) -> Self {
        Self { task, confined, idle: Mutex::default(), built }
    }

    /// Runs the program on `input`, in an empty folder of its own.
    pub fn run(&self, input: &[u8]) -> Result<Run, Error> {
        let idle = self.idle().pop();
        let mut launcher = idle.map_or_else(|| self.new_launcher(), Ok)?;
        let mut run = launcher.run(input)?;
        self.idle().push(launcher);

        let crashed = !matches!(run.ending, Ending::Exited(0) | Ending::Exceeded(_));
        if crashed && ran_out_of_memory(&run.stderr) {
            run.ending = Ending::Exceeded(Limit::Memory);
        }
        if let Some((built, _)) = self.built.as_ref().filter(|_| !run.stderr.is_empty()) {
            run.stderr = built.in_users_terms(&run.stderr);
        }
        Ok(run)
    }

    /// What each run may use.
    pub fn limits(&self) -> &Limits {
        &self.task.limits
    }

    /// Whether confinement leaves `path` open to the program, as part of the system's software or
    /// of what its command names.
    pub fn is_granted(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let granted = confine::readable(&self.task).into_iter().flat_map(|p| p.canonicalize());
        self.confined && { granted }.any(|granted| path.starts_with(granted))
    }

    fn new_launcher(&self) -> Result<Launcher, Error> {
        let mut launcher = Launcher::start(self.confined)?;
        launcher.load(&self.task)?;
        Ok(launcher)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Launcher>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl BuildFolder {
    /// `message`, naming the user's file where it named our copy.
    pub(crate) fn in_users_terms(&self, message: &str) -> String {
        let folder = format!("{}/", self.folder.display());
        message.replace(&folder, "").replace(&self.saved_as, &self.file_name)
    }
}
