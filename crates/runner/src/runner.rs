//! From a submission to a program.

use std::collections::hash_map::{Entry, HashMap};
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use blizzard_messages::Message;
use blizzard_run::Limits;

use crate::build::{Builder, Refusal};
use crate::error::Error;
use crate::executable::Executable;
use crate::folder::BuildFolder;
use crate::language::{Language, Prepared};
use crate::program::Program;
use crate::submission::{Kind, Submission};
use crate::task::Task;
use crate::toolchain::Tool;
use crate::{confine, launcher, shortage};

/// Builds programs, all confined alike.
#[derive(Debug)]
pub struct Runner {
    confined: bool,
    builders: Mutex<HashMap<Language, Builder>>,
}

/// Whether to keep compilers and programs from the rest of the system. Limits apply regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// Fully, or else fail.
    Required,
    /// As far as the system can; see [`Runner::missing_protection`].
    BestEffort,
    /// Not at all.
    Off,
}

/// What became of a submission.
#[derive(Debug)]
pub enum Build {
    /// It can be run.
    Ready(Box<Program>),
    /// It does not compile, for this reason.
    Refused(Refusal),
}

impl Runner {
    /// Fails only if confinement is required and the system lacks some of it.
    ///
    /// # Panics
    ///
    /// If `main` has not called [`serve_if_launcher`](crate::serve_if_launcher): each launcher would
    /// then start launchers of its own.
    pub fn new(confinement: Confinement) -> Result<Self, Error> {
        assert!(launcher::can_serve(), "`main` must begin with `serve_if_launcher()`");
        if let (Confinement::Required, Some(missing)) = (confinement, confine::missing()) {
            return Err(Error::Unconfined(missing));
        }
        shortage::note_start();
        Ok(Self { confined: confinement != Confinement::Off, builders: Mutex::default() })
    }

    /// What confinement was asked for but the system cannot give.
    pub fn missing_protection(&self) -> Option<Message> {
        confine::missing().filter(|_| self.confined)
    }

    /// Compiles `submission`, if it is a source, into a program that runs within `limits`.
    pub fn build(&self, submission: &Submission, limits: Limits) -> Result<Build, Error> {
        match &submission.0 {
            Kind::Source { sources, language } => {
                let builder = self.builder(*language)?;
                match Program::build(&builder, sources.clone(), limits)? {
                    Ok(program) => Ok(Build::Ready(Box::new(program))),
                    Err(refusal) => builder.check().map(|()| Build::Refused(refusal)),
                }
            }
            Kind::Script { file, program, options } => {
                let (task, builder) = self.command(program, true, limits)?;
                let folder = BuildFolder::new(self.confined)?;
                let copy = folder
                    .path()
                    .join(folder.save(file, &Prepared::plain(file.text().to_owned()))?);
                let task = task.with(options).with([&copy]).reading([&copy]);
                let executable = Executable::of_build(folder, task, None, self.confined);
                Ok(Build::Ready(Box::new(Program::new(executable, builder, None))))
            }
            Kind::Command { program, arguments } => {
                let (task, builder) = self.command(program, !arguments.is_empty(), limits)?;
                let task = with_files_named(task, arguments);
                let executable = Executable::of_command(task, self.confined);
                Ok(Build::Ready(Box::new(Program::new(executable, builder, None))))
            }
        }
    }

    fn builder(&self, language: Language) -> Result<Builder, Error> {
        let mut known = self.builders.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match known.entry(language) {
            Entry::Occupied(builder) => builder.get().clone(),
            Entry::Vacant(place) => {
                place.insert(Builder::on_path(language, self.confined)?).clone()
            }
        })
    }

    /// The task, and its toolchain if that is one of ours. Only a command with arguments can be an
    /// interpreter that the user has chosen; a bare file may be a stranger's, whatever its name.
    fn command(
        &self,
        program: &Path,
        has_arguments: bool,
        limits: Limits,
    ) -> Result<(Task, Option<Builder>), Error> {
        let interpreted = |builder: Builder| {
            let task = Task::of_tool(&builder.tools.interpreter, limits);
            (task, Some(builder).filter(|builder| builder.tools.compiler.is_some()))
        };
        if let Some(language) = Language::usually_run_by(program) {
            return Ok(interpreted(self.builder(language)?));
        }
        let found = which::which(program).map_err(|_| Error::NotFound(program.to_owned()))?;
        let executable = std::path::absolute(found)?;
        if let Some(language) = Language::run_by(program).filter(|_| has_arguments) {
            return Ok(interpreted(Builder::behind(&executable, language, self.confined)?));
        }
        let chosen = Tool::in_environment(&executable).filter(|_| has_arguments);
        let task = match chosen.or_else(|| Tool::installed_at(&executable)) {
            Some(tool) => Task::of_tool(&tool, limits),
            None => Task::of_file(&executable, limits),
        };
        Ok((task, None))
    }
}

/// Adds `arguments`, opening to the command each file that one names. It runs in another folder,
/// so those become absolute.
fn with_files_named(mut task: Task, arguments: &[OsString]) -> Task {
    for argument in arguments {
        match std::path::absolute(argument) {
            Ok(path) if path.exists() => {
                task.readable.push(path.clone().into());
                task.arguments.push(path.into());
            }
            _ => task.arguments.push(argument.clone()),
        }
    }
    task
}
