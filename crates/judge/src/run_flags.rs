//! The flags that say how a person's program is built, limited and confined.

use std::ffi::OsStr;
use std::time::Duration;

use blizzard_messages::{Message, message};
use blizzard_runner::{Confinement, Language, Limits, Runner, Submission};

use crate::flags::seconds;
use crate::handed_in::SourceFiles;
use crate::process::Built;
use crate::terminal;

pub(crate) fn program_help() -> String {
    format!(
        "A source file ({}), a folder of sources, an executable, or a command in quotes",
        Language::extensions()
    )
}

#[derive(clap::Args, Hash)]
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
        if let Some(missing) = runner.missing_protection() {
            terminal::warning(
                message!("unconfined-warning", missing = missing).say(terminal::lang()),
            );
        }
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

    /// Builds what the user calls `name`: a file, a folder, a zip or a command.
    pub(crate) fn build(&self, runner: &Runner, name: &OsStr) -> Result<Built, Message> {
        match SourceFiles::at(name.as_ref())? {
            Some(program) => self.build_handed_in(runner, &program),
            None => self
                .build_submission(runner, Submission::identify(name).map_err(|it| it.message())?),
        }
    }

    pub(crate) fn build_handed_in(
        &self,
        runner: &Runner,
        program: &SourceFiles,
    ) -> Result<Built, Message> {
        let submission =
            Submission::of_files(&program.main, &program.parts).map_err(|it| it.message())?;
        self.build_submission(runner, submission)
    }

    fn build_submission(&self, runner: &Runner, submission: Submission) -> Result<Built, Message> {
        let submission = if self.pypy { submission.on_pypy() } else { submission };
        Built::new(runner, &submission, self.limits(submission.language()))
    }

    pub(crate) fn limits(&self, language: Option<Language>) -> Limits {
        let usual = Limits::default();
        let cpu_time = match (self.time_limit, language) {
            (Some(exact), _) => exact,
            (None, Some(language)) if !self.no_bonus => language.with_bonus(usual.cpu_time),
            _ => usual.cpu_time,
        };
        Limits { cpu_time, memory: self.memory_limit << 20, ..usual }
    }
}
