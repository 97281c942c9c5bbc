//! A person's program: the flags for building it, and its runs in the terms of the checks.

use std::error::Error;
mod instruments;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use blizzard_check::{
    Instrument, Instrumented, Request, Run, Stop, Subject, Trouble, Verdict, excerpt,
};
use blizzard_messages::{Message, message};
use blizzard_runner::{
    Confinement, Ending, Language, Limit, Limits, Program, RunOptions, Runner, Submission,
};

use crate::flags::seconds;
use crate::terminal;

pub(crate) fn program_help() -> String {
    format!("A source file ({}), an executable, or a command in quotes", Language::extensions())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub(crate) struct RunFlags {
    /// CPU time for each run, with no bonus [default: 1; Java and Kotlin 3; Python and JavaScript 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Give every language 1 s, as Baekjoon did
    #[arg(long)]
    no_bonus: bool,
    /// Memory for each run
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().memory >> 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Run Python sources on PyPy
    #[arg(long)]
    pypy: bool,
    /// Refuse to run anything unless this system can confine it fully
    #[arg(long, conflicts_with = "no_sandbox")]
    require_sandbox: bool,
    /// Do not confine programs; the limits still apply
    #[arg(long)]
    no_sandbox: bool,
}

/// A program, built and ready or refused by its compiler with a message.
pub(crate) struct Built {
    pub(crate) language: Option<Language>,
    pub(crate) limits: Limits,
    pub(crate) program: Result<Process, Message>,
}

/// A program whose runs are confined processes.
pub(crate) struct Process {
    pub(crate) program: Program,
    submission: Submission,
    instruments: instruments::Builds,
}

impl Subject for Process {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        run_on(&self.program, request)
    }

    fn source(&self) -> Option<&str> {
        self.submission.source()
    }

    fn file_name(&self) -> Option<&str> {
        self.program.file_name()
    }

    fn run_instrumented(
        &self,
        with: Instrument,
        request: Request<'_>,
    ) -> Result<Option<Instrumented>, Trouble> {
        Ok(self.instruments.run(self, with, request))
    }
}

fn run_on(program: &Program, request: Request<'_>) -> Result<Run, Trouble> {
    let mut options = RunOptions::default();
    options.patience = request.patience;
    options.also_as_file = request.also_as_file.map(Path::new);
    options.may_be_warm = request.may_be_warm;
    let run = program
        .run_with(request.input.as_bytes(), &options)
        .map_err(|error| Trouble(worded(error).into()))?;
    let verdict = match run.ending {
        Ending::Exited(0) => None,
        Ending::Exceeded(Limit::CpuTime | Limit::IdleTime) => Some(Verdict::TimeLimit),
        Ending::Exceeded(Limit::Memory) => Some(Verdict::MemoryLimit),
        Ending::Exceeded(Limit::Output | Limit::Files) => Some(Verdict::OutputLimit),
        _ => Some(Verdict::RunTimeError),
    };
    let cause = || run.ending.message(&program.limits_with(&options));
    Ok(Run {
        stop: verdict.map(|verdict| Stop { verdict, cause: cause() }),
        time: run.cpu_time,
        memory: run.peak_memory,
        stdout: String::from_utf8_lossy(&run.stdout).into_owned(),
        stderr: run.stderr,
        read_stdin: run.read_stdin,
        wrote_files: run.wrote_files,
    })
}

/// `error` in a form that can be said in any language.
fn worded(error: blizzard_runner::Error) -> Message {
    let Some(cause) = error.source() else { return error.message() };
    message!("program-error-because", error = error.message(), cause = cause.to_string())
}

impl RunFlags {
    /// The runner for a whole command, with its one warning about what it cannot protect.
    pub(crate) fn runner(&self) -> anyhow::Result<Runner> {
        let confinement = match (self.require_sandbox, self.no_sandbox) {
            (true, _) => Confinement::Required,
            (_, true) => Confinement::Off,
            _ => Confinement::BestEffort,
        };
        let runner = Runner::new(confinement)
            .map_err(|error| message!("unconfined-error", missing = error.message()))?;
        if let Some(missing) = runner.missing_protection_message() {
            terminal::warning(
                message!("unconfined-warning", missing = missing).say(terminal::lang()),
            );
        }
        blizzard_runner::clean_up_on_interrupt().context("cannot watch for Ctrl-C")?;
        Ok(runner)
    }

    /// Like [`runner`](Self::runner), but confinement is required unless it was turned off.
    pub(crate) fn runner_for_strangers(&self) -> anyhow::Result<Runner> {
        if !self.no_sandbox {
            let required = Runner::new(Confinement::Required);
            required.map_err(|error| message!("class-unconfined", missing = error.message()))?;
        }
        self.runner()
    }

    pub(crate) fn build(&self, runner: &Runner, name: &OsStr) -> anyhow::Result<Built> {
        let submission = Submission::identify(name).map_err(worded)?;
        let submission = if self.pypy { submission.on_pypy() } else { submission };
        let language = submission.language();
        let limits = self.limits(language);
        let program = match runner.try_build(&submission, limits).map_err(worded)? {
            Ok(program) => Ok(Process { program, submission, instruments: Default::default() }),
            Err(mut refusal) => {
                refusal.complaint = excerpt::of_message(&refusal.complaint);
                Err(refusal.message())
            }
        };
        Ok(Built { language, limits, program })
    }

    pub(crate) fn limits(&self, language: Option<Language>) -> Limits {
        let mut limits = Limits::default();
        limits.memory = self.memory_limit << 20;
        limits.cpu_time = match (self.time_limit, language) {
            (Some(exact), _) => exact,
            (None, Some(language)) if !self.no_bonus => language.with_bonus(limits.cpu_time),
            _ => limits.cpu_time,
        };
        limits
    }
}
