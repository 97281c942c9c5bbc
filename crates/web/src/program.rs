//! A program in the page's sandbox, in the terms of the checks.

use std::time::Duration;

use blizzard_check::{Instrument, Limit, Limits, Run, RunOptions, Source, Subject, Trouble};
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
    pub(crate) browser: &'a dyn Browser,
    pub(crate) solution: &'a Solution,
}

impl Subject for Program<'_> {
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble> {
        use blizzard_check::Ending::{Exceeded, Exited, Trapped};
        let limit = self.solution.seconds;
        let seconds = options.patience.map_or(limit, |it| limit.min((SLOWNESS * it).as_secs_f64()));
        let also_as_file = options.files.first().map(|&(name, _)| name);
        let order =
            Order { input, seconds, also_as_file, instrumented: options.instrument.is_some() };
        let Execution { ending, milliseconds, stdout, mut stderr, read_stdin, wrote_files, trace } =
            self.browser.execute(&order);
        let ending = match ending {
            Ending::Normal => Exited(0),
            Ending::Exited(code) => Exited(code),
            Ending::Trapped(words) => {
                stderr += &words;
                Trapped
            }
            Ending::Time => Exceeded(Limit::ClockTime),
            Ending::Memory => Exceeded(Limit::Memory),
            Ending::Output => Exceeded(Limit::Output),
        };
        Ok(Run {
            ending,
            limits: Limits { cpu_time: Duration::from_secs_f64(seconds), ..Limits::default() },
            cpu_time: Duration::from_millis(milliseconds),
            stdout: stdout.into_bytes(),
            stderr,
            trace,
            read_stdin,
            wrote_files,
            ..Run::default()
        })
    }

    fn source(&self) -> Option<Source<'_>> {
        Some(Source { name: SOURCE_NAME, text: &self.solution.source, language: "" })
    }

    fn offers(&self, instrument: Instrument) -> bool {
        self.solution.instrument == Some(instrument)
    }
}
