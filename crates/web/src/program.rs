//! A program in the page's sandbox, in the terms of the checks.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use blizzard_check::{Instrument, Instrumented, Request, Run, Stop, Subject, Trouble, Verdict};
use blizzard_messages::message;
use serde::{Deserialize, Serialize};

use crate::{Browser, Solution};

/// As in site/sandbox/service.ts.
pub(crate) const SOURCE_NAME: &str = "solution";
/// How much longer a run may take here than on the command line.
const SLOWNESS: u32 = 3;

/// One run for the page to make.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Order<'a> {
    /// The text for standard input.
    pub input: &'a str,
    /// When to stop it.
    pub seconds: f64,
    /// A relative path at which the program finds the input as well.
    pub also_as_file: Option<&'a str>,
    /// Whether to look inside it, with the instrument that its language has.
    pub instrumented: bool,
}

/// What a run in the page did.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// How long it took by the clock, which is all that a browser tells.
    pub milliseconds: u64,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
    /// Whether it read standard input.
    pub read_stdin: bool,
    /// Whether it wrote a file.
    pub wrote_files: bool,
    /// The watcher's record.
    pub trace: String,
}

/// How a run in the page ended.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// With exit code 0.
    #[default]
    Normal,
    /// With another.
    Exited(i32),
    /// By a fault that the browser caught, in its words.
    Trapped(String),
    /// Past the limit of time.
    Time,
    /// Past the limit of memory.
    Memory,
    /// Past the limit of output.
    Output,
}

pub(crate) struct Program<'a> {
    browser: &'a dyn Browser,
    solution: &'a Solution,
    /// The last run on each test, since the search for a failure meets the same inputs.
    spare_runs: Mutex<HashMap<String, Run>>,
}

impl<'a> Program<'a> {
    pub(crate) fn new(browser: &'a dyn Browser, solution: &'a Solution) -> Self {
        Self { browser, solution, spare_runs: Mutex::default() }
    }

    /// Runs it on `input`. The next request for that input gets this run again.
    pub(crate) fn run_and_keep(&self, input: String) -> Run {
        let run = self.execute(Request { input: &input, ..Request::default() }, false).run;
        self.spare_runs().insert(input, run.clone());
        run
    }

    fn spare_runs(&self) -> MutexGuard<'_, HashMap<String, Run>> {
        self.spare_runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn execute(&self, request: Request<'_>, instrumented: bool) -> Instrumented {
        let limit = self.solution.seconds;
        let seconds = request.patience.map_or(limit, |it| limit.min((SLOWNESS * it).as_secs_f64()));
        let order = Order {
            input: request.input,
            seconds,
            also_as_file: request.also_as_file,
            instrumented,
        };
        let Execution { ending, milliseconds, stdout, stderr, read_stdin, wrote_files, trace } =
            self.browser.execute(&order);
        let stop = match ending {
            Ending::Normal => None,
            Ending::Exited(code) => {
                Some((Verdict::RunTimeError, message!("ended-exit", code = code)))
            }
            Ending::Trapped(words) => {
                Some((Verdict::RunTimeError, message!("site-trapped", words = words)))
            }
            Ending::Time => {
                Some((Verdict::TimeLimit, message!("site-too-slow", seconds = seconds)))
            }
            Ending::Memory => Some((Verdict::MemoryLimit, message!("ended-memory", mib = 1024))),
            Ending::Output => Some((Verdict::OutputLimit, message!("ended-output", mib = 16))),
        };
        let stop = stop.map(|(verdict, cause)| Stop { verdict, cause });
        let time = Duration::from_millis(milliseconds);
        let run = Run { stop, time, stdout, stderr, read_stdin, wrote_files, ..Run::default() };
        Instrumented { run, trace }
    }
}

impl Subject for Program<'_> {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        let spare = self.spare_runs().remove(request.input);
        let spare = spare.filter(|_| request.also_as_file.is_none());
        Ok(spare.unwrap_or_else(|| self.execute(request, false).run))
    }

    fn source(&self) -> Option<&str> {
        Some(&self.solution.source)
    }

    fn file_name(&self) -> Option<&str> {
        Some(SOURCE_NAME)
    }

    fn run_instrumented(
        &self,
        with: Instrument,
        request: Request<'_>,
    ) -> Result<Option<Instrumented>, Trouble> {
        Ok((self.solution.instrument == Some(with)).then(|| self.execute(request, true)))
    }
}
