//! From a submission to a program.

use std::collections::hash_map::{Entry, HashMap};
use std::ffi::OsString;
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};

use blizzard_messages::Message;

use crate::builder::{Builder, Refusal};
use crate::submission::Kind;
use crate::task::Task;
use crate::toolchain::{Tool, Tools};
use crate::{Error, Language, Limits, Program, Submission, confine, launcher, shortage};

/// What this system cannot protect, in English.
static MISSING: LazyLock<Option<String>> =
    LazyLock::new(|| confine::missing().map(|missing| missing.to_string()));

/// Builds programs, all confined alike.
#[derive(Debug)]
pub struct Runner {
    confined: bool,
    tools: Mutex<HashMap<Language, Tools>>,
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
        if let (Confinement::Required, Some(missing)) = (confinement, MISSING.as_deref()) {
            return Err(Error::Unconfined(missing));
        }
        shortage::note_start();
        Ok(Self { confined: confinement != Confinement::Off, tools: Mutex::default() })
    }

    /// What confinement was asked for but the system cannot give.
    pub fn missing_protection(&self) -> Option<Message> {
        confine::missing().filter(|_| self.confined)
    }

    /// Compiles `submission`, if it is a source, into a program that runs within `limits`.
    pub fn build(&self, submission: &Submission, limits: Limits) -> Result<Build, Error> {
        match &submission.0 {
            Kind::Source { file_name, text, language } => {
                let builder = self.builder(*language)?;
                match builder.compile(file_name, text, limits)? {
                    Ok(program) => Ok(Build::Ready(Box::new(program))),
                    Err(refusal) => builder.check().map(|()| Build::Refused(refusal)),
                }
            }
            Kind::Command { program, options, arguments } => {
                let (task, toolchain) = self.command(program, !arguments.is_empty(), limits)?;
                let task = with_files_named(task.with(options), arguments);
                Ok(Build::Ready(Box::new(Program::new(task, self.confined, toolchain))))
            }
        }
    }

    fn builder(&self, language: Language) -> Result<Builder, Error> {
        let spec = language.spec();
        let mut known = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        let tools = match known.entry(language) {
            Entry::Occupied(tools) => tools.into_mut(),
            Entry::Vacant(place) => place.insert(spec.locate()?),
        };
        Ok(Builder { spec: *spec, tools: tools.clone(), confined: self.confined })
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
        if let Some(spec) = Language::run_by(program).filter(|_| has_arguments).map(Language::spec)
        {
            let tools = (spec.resolve)(&executable).map_err(|words| spec.broken(words))?;
            return Ok(interpreted(Builder { spec: *spec, tools, confined: self.confined }));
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
