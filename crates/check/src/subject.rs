//! The program under test, as far as a check needs to know it.

use std::error::Error;
use std::time::Duration;

use blizzard_messages::Message;

use crate::Verdict;

/// Whatever turns an input into a [`Run`]. Several threads may use it at once.
pub trait Subject: Sync {
    /// Runs the program once, with nothing left over from any other run.
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble>;

    /// The program's text, if it has one.
    fn source(&self) -> Option<&str> {
        None
    }

    /// What a traceback calls the file of that text.
    fn file_name(&self) -> Option<&str> {
        None
    }

    /// Runs the program once under an instrument, if it has that one.
    fn run_instrumented(
        &self,
        _with: Instrument,
        _request: Request<'_>,
    ) -> Result<Option<Instrumented>, Trouble> {
        Ok(None)
    }
}

/// A way to look inside a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    /// It records a trace, in the format that `docs/placing.md` gives.
    Watcher,
    /// They stop the run at a bad index or pointer, with a stack on standard error.
    Sanitizers,
}

/// A run under an [`Instrument`].
#[derive(Clone, Debug)]
pub struct Instrumented {
    /// With only the program's own output.
    pub run: Run,
    /// A watcher's trace, or else nothing.
    pub trace: String,
}

impl<F: Fn(&str) -> Run + Sync> Subject for F {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        Ok(self(request.input))
    }
}

/// One run to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Request<'a> {
    /// The text for standard input.
    pub input: &'a str,
    /// The CPU time, beyond its runtime's start, after which to stop it if its own limit is longer.
    pub patience: Option<Duration>,
    /// A relative path at which the program finds the input as well.
    pub also_as_file: Option<&'a str>,
    /// Whether a runtime that was started earlier may serve. A verdict needs a fresh one.
    pub may_be_warm: bool,
}

/// What one run did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// `None` if it ended normally.
    pub stop: Option<Stop>,
    /// The CPU time that it took.
    pub time: Duration,
    /// The most memory that it held, in bytes.
    pub memory: u64,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
    /// Whether it was seen to read standard input.
    pub read_stdin: bool,
    /// Whether it left a file behind.
    pub wrote_files: bool,
}

impl Run {
    /// A run that read its input, printed `answer` and ended.
    pub fn printing(answer: impl ToString) -> Self {
        Self { stdout: answer.to_string(), read_stdin: true, ..Self::default() }
    }
}

/// A crash, or a limit that was passed.
#[derive(Clone, Debug)]
pub struct Stop {
    /// The verdict for it.
    pub verdict: Verdict,
    /// What the program did, such as "exited with code 1".
    pub cause: Message,
}

/// Why a run could not be made. It is never the program's fault, so it gives no verdict.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Trouble(pub Box<dyn Error + Send + Sync>);
