//! The site's judge: `diagnose` and `picture` behind messages from and to a web page.
//!
//! The page sends a [`Job`], runs the learner's program whenever it is asked to, and shows each
//! [`Event`]. It knows no rule and forms no verdict of its own.

#![forbid(unsafe_code)]

#[cfg(target_arch = "wasm32")]
pub mod bridge;
mod java;
mod play;
mod program;
mod report;
mod solution;

use std::time::Duration;

use blizzard_check::{Run, Trouble};
use blizzard_messages::Tone;
use serde::{Deserialize, Serialize};

pub use java::checker_data;
pub use program::Order;
pub use report::{InEachLanguage, Report, View};
pub use solution::Solution;

/// The page, as the judge sees it. site/protocol.ts has the same types.
pub trait Browser: Sync {
    /// Builds a program in the learner's language. Gives its number, or the compiler's message.
    fn build(&self, source: &str) -> Result<u32, String>;

    /// Runs a program once, and waits for it.
    fn run(&self, order: &Order<'_>) -> Run;

    /// Shows some news.
    fn show(&self, event: Event);

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// What the page wants done.
#[derive(Debug, Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
pub enum Job {
    /// Grade a solution, and find its mistake.
    Check(Solution),
    /// Find the mistake of a Java solution.
    Explain {
        /// What Check.java printed, as it was pasted.
        result: String,
    },
    /// Solve and draw an input.
    Play {
        /// As it was pasted.
        input: String,
    },
}

/// News of a job.
#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "camelCase")]
pub enum Event {
    /// The tests that are to run.
    Tests {
        /// In their order.
        names: Vec<String>,
    },
    /// One of them has run.
    Tested {
        /// Its place among the names.
        index: usize,
        /// Its verdict's code.
        verdict: &'static str,
        /// What kind of news that is.
        tone: Tone,
        /// How long it took.
        milliseconds: u128,
    },
    /// The job has moved on.
    Doing {
        /// What it does now.
        text: InEachLanguage<String>,
    },
    /// What it does now has come this far.
    Spent {
        /// From 0 to 1.
        share: f64,
    },
    /// The verdict on the tests, and the score.
    Graded(Report),
    /// What the job has found so far, in place of any earlier report.
    Report(Report),
    /// A change that mends the program, or some of it.
    Fix {
        /// The whole program after it.
        source: String,
        /// The change as people read it.
        #[serde(flatten)]
        report: Report,
    },
}

impl Job {
    /// Does the job, and shows `browser` how it goes.
    pub fn run(&self, browser: &dyn Browser) -> Result<(), Trouble> {
        match self {
            Self::Check(solution) => solution.check(browser)?,
            Self::Explain { result } => browser.show(Event::Report(java::report(result)?)),
            Self::Play { input } => browser.show(Event::Report(play::report(input))),
        }
        Ok(())
    }
}
