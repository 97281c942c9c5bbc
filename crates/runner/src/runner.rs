//! From a submission to a program.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::language::Spec;
use crate::launcher::{self, Launcher};
use crate::limits::MIB;
use crate::program::BuildFolder;
use crate::submission::Kind;
use crate::task::Task;
use crate::toolchain::{Tool, Tools};
use crate::{Ending, Error, Language, Limits, Program, Submission, confine};

/// Builds programs, all confined alike.
#[derive(Debug)]
pub struct Runner {
    confined: bool,
    /// By the language's name.
    tools: Mutex<HashMap<&'static str, Tools>>,
}

/// Whether to keep compilers and programs from the rest of the system. Limits apply regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    Refused(String),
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
        Ok(Self { confined: confinement != Confinement::Off, tools: Mutex::default() })
    }

    /// What confinement was asked for but the system cannot give.
    pub fn missing_protection(&self) -> Option<&'static str> {
        confine::missing().filter(|_| self.confined)
    }

    /// Compiles `submission`, if it is a source, into a program that runs within `limits`.
    pub fn build(&self, submission: &Submission, limits: Limits) -> Result<Build, Error> {
        match &submission.0 {
            Kind::Source { file_name, text, language } => {
                let build = self.compile(file_name, text, language.spec(), limits)?;
                if let Build::Refused(_) = build {
                    self.check_toolchain(language.spec())?;
                }
                Ok(build)
            }
            Kind::Command { program, options, arguments } => {
                let task = self.command(program, limits)?;
                let task = with_files_named(task.with(options), arguments);
                Ok(Build::Ready(Box::new(Program::new(task, self.confined, None))))
            }
        }
    }

    fn tools(&self, spec: &Spec) -> Result<Tools, Error> {
        let mut known = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tools) = known.get(spec.name) {
            return Ok(tools.clone());
        }
        let tools = spec.locate()?;
        known.insert(spec.name, tools.clone());
        Ok(tools)
    }

    fn command(&self, program: &Path, limits: Limits) -> Result<Task, Error> {
        if let Some(language) = Language::usually_run_by(program) {
            return Ok(Task::of_tool(&self.tools(language.spec())?.interpreter, limits));
        }
        let found = which::which(program).map_err(|_| Error::NotFound(program.to_owned()))?;
        let executable = std::path::absolute(found)?;
        Ok(match Tool::installed_at(&executable) {
            Some(tool) => Task::of_tool(&tool, limits),
            None => Task::of_file(&executable, limits),
        })
    }

    fn check_toolchain(&self, spec: &Spec) -> Result<(), Error> {
        match self.compile("empty", spec.empty_program, spec, Limits::default())? {
            Build::Ready(_) => Ok(()),
            Build::Refused(message) => Err(spec.broken(message)),
        }
    }

    pub(crate) fn compile(
        &self,
        file_name: &str,
        text: &str,
        spec: &Spec,
        limits: Limits,
    ) -> Result<Build, Error> {
        let tools = self.tools(spec)?;
        let compiler = tools.compiler.as_ref().ok_or_else(|| spec.missing())?;
        let source = (spec.prepare)(text);
        let mut launcher = Launcher::start(self.confined)?;
        let folder = launcher.scratch();
        for (name, text) in spec.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, text)?;
        }
        let mut complaints = Vec::new();
        for (extension, dialect) in spec.dialects {
            let saved_as = format!("{}.{extension}", source.stem);
            let memory = limits.memory / MIB;
            let values = [
                ("{source}", saved_as.clone()),
                ("{dialect}", dialect.to_string()),
                ("{main}", source.main.clone()),
                ("{memory}", memory.max(8).to_string()),
                ("{young}", (memory / 8).clamp(1, 32).to_string()),
                ("{folder}", folder.display().to_string()),
            ];
            fs::write(folder.join(&saved_as), &source.text)?;
            let task = Task::of_tool(compiler, Limits::COMPILER)
                .with(fill_in(spec.compile, &values))
                .with(tools.links_statically.then_some("-static"));
            launcher.load(&Task { keeps_files: true, ..task })?;
            let run = launcher.run(b"")?;
            let built =
                BuildFolder { folder: folder.clone(), saved_as, file_name: file_name.to_owned() };
            match run.ending {
                Ending::Exited(0) => {
                    let mut task = match spec.run {
                        Some(run) => {
                            Task::of_tool(&tools.interpreter, limits).with(fill_in(run, &values))
                        }
                        None => Task::of_file(&launcher.make_executable("program")?, limits),
                    };
                    task.readable.push(folder.into());
                    let program = Program::new(task, self.confined, Some((built, launcher)));
                    return Ok(Build::Ready(Box::new(program)));
                }
                Ending::Exited(_) => complaints.push(built.in_users_terms(&run.stderr)),
                ending => {
                    let deed = ending.describe(&Limits::COMPILER);
                    return Ok(Build::Refused(format!("the compiler {deed}")));
                }
            }
        }
        // The dialect that was meant finds the least to complain of.
        let fewest = complaints.into_iter().min_by_key(|text| text.matches("error").count());
        let message = fewest.unwrap_or_default();
        Ok(Build::Refused(match spec.riddles.iter().find(|(words, _)| message.contains(words)) {
            Some((_, meaning)) => format!("{meaning}\n{message}"),
            None => message,
        }))
    }
}

fn fill_in(command: &str, values: &[(&str, String)]) -> Vec<String> {
    let fill = |word: &str| {
        values.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
    };
    command.split_whitespace().map(fill).collect()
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
