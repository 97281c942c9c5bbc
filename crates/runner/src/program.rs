//! A program that is ready to run.

use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use blizzard_messages::{Message, message};
use blizzard_run::{Instrument, Limits, Run, RunOptions};

use crate::build::{Builder, Refusal};
use crate::error::Error;
use crate::executable::Executable;
use crate::source::{SourceFile, Sources};
use crate::{confine, instrument};

/// A program that is ready to run. Dropping it removes all that it put on disk.
#[derive(Debug)]
pub struct Program {
    executable: Executable,
    /// Its language's tools, if we know them.
    builder: Option<Builder>,
    sources: Option<Sources>,
    tools_are_checked: Mutex<bool>,
    /// Its build with each instrument, made when that is first needed.
    instrumented: [OnceLock<Result<Box<Self>, Message>>; 3],
}

impl Program {
    pub(crate) fn new(
        executable: Executable,
        builder: Option<Builder>,
        sources: Option<Sources>,
    ) -> Self {
        let (tools_are_checked, instrumented) = Default::default();
        Self { executable, builder, sources, tools_are_checked, instrumented }
    }

    pub(crate) fn build(
        builder: &Builder,
        sources: Sources,
        limits: Limits,
    ) -> Result<Result<Self, Refusal>, Error> {
        let compiled = builder.compile(&sources, limits)?;
        Ok(compiled
            .map(|(executable, builder)| Self::new(executable, Some(builder), Some(sources))))
    }

    /// Runs the program on `input`, in a new process and an empty folder of its own.
    pub fn run(&self, input: &[u8]) -> Result<Run, Error> {
        self.run_with(input, &RunOptions::default())
    }

    /// Like [`run`](Self::run), but for `options`.
    ///
    /// With an instrument, a trace is at most 12 MiB. One that is longer, or lost, is an error. A
    /// profiler's patience is the time limit unless it is given, and its run ends as past that limit.
    pub fn run_with(&self, input: &[u8], options: &RunOptions<'_>) -> Result<Run, Error> {
        let Some(instrument) = options.instrument else { return self.execute(input, options) };
        let usual = (instrument == Instrument::Profiler).then_some(self.limits().cpu_time);
        let options = RunOptions { patience: options.patience.or(usual), ..*options };
        let run = self.instrumented(instrument)?.execute(input, &options)?;
        instrument::conclude(instrument, run).map_err(Error::NotInstrumented)
    }

    /// Its main file, if it was built from source.
    pub fn source(&self) -> Option<&SourceFile> {
        self.sources.as_ref().map(|sources| &sources.main)
    }

    /// The program that `text` would make in place of its main file, in the same dialect and with
    /// the same limits.
    pub fn with_source(&self, text: &str) -> Result<Result<Self, Refusal>, Error> {
        let (builder, sources) = self.origin().ok_or(Error::NoSource)?;
        Self::build(builder, sources.with_main_text(text), *self.limits())
    }

    /// Whether it was built from source, in a language that has `instrument`.
    pub fn offers(&self, instrument: Instrument) -> bool {
        self.origin().is_some_and(|(builder, _)| instrument::added(instrument, builder).is_some())
    }

    /// What each run may use.
    pub fn limits(&self) -> &Limits {
        &self.executable.task().limits
    }

    /// Whether confinement leaves `path` open to the program, as part of the system's software or
    /// of what its command names.
    pub fn is_granted(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        let readable = confine::readable(self.executable.task());
        self.executable.is_confined() && readable.iter().any(|to| path.starts_with(to))
    }

    fn origin(&self) -> Option<(&Builder, &Sources)> {
        self.builder.as_ref().zip(self.sources.as_ref())
    }

    fn execute(&self, input: &[u8], options: &RunOptions<'_>) -> Result<Run, Error> {
        let start_up = self.builder.as_ref().map_or(Duration::ZERO, |it| it.spec.start_up);
        let run = self.executable.run(input, options, start_up)?;
        self.rule_out_tools(&run)?;
        Ok(run)
    }

    /// A crash with no sign that the program's own code was reached may be its runtime's.
    fn rule_out_tools(&self, run: &Run) -> Result<(), Error> {
        let names_source = self.source().is_some_and(|it| run.stderr.contains(it.file_name()));
        if !run.crashed() || run.was_warm || run.read_stdin || names_source {
            return Ok(());
        }
        let mut are_checked = self.tools_are_checked.lock().unwrap_or_else(PoisonError::into_inner);
        self.builder.as_ref().filter(|_| !*are_checked).map_or(Ok(()), Builder::check)?;
        *are_checked = true;
        let lacks_library = run.stderr.contains("error while loading shared libraries");
        if lacks_library && self.executable.is_confined() {
            let tool = self.executable.task().executable.display().to_string();
            return Err(Error::Confined { tool, message: run.stderr.clone() });
        }
        Ok(())
    }

    fn instrumented(&self, instrument: Instrument) -> Result<&Self, Error> {
        let build =
            self.instrumented[instrument as usize].get_or_init(|| self.build_with(instrument));
        build.as_deref().map_err(|why| Error::NotInstrumented(why.clone()))
    }

    fn build_with(&self, instrument: Instrument) -> Result<Box<Self>, Message> {
        let (builder, sources) = self.origin().ok_or_else(|| Error::NoSource.message())?;
        let builder =
            instrument::added(instrument, builder).ok_or_else(|| message!("instrument-missing"))?;
        let program = Self::build(&builder, sources.clone(), instrument::limits(self.limits()))
            .map_err(|error| error.message())?
            .map_err(instrument::refused)?;
        instrument::finish_build(&builder, &program.executable)?;
        Ok(Box::new(program))
    }
}
