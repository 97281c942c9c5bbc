//! The site's judge: `check` and `picture` behind messages from and to a web page.
//!
//! The page sends a [`Job`], runs the learner's program whenever it is asked to, and shows each
//! [`Event`]. It knows no rule and forms no verdict of its own.
//!
//! ```
//! use std::sync::Mutex;
//! use std::time::Duration;
//!
//! use blizzard_web::{Browser, Event, Execution, Job, Order};
//!
//! struct Recorder(Mutex<Vec<Event>>);
//!
//! impl Browser for Recorder {
//!     fn execute(&self, _: &Order<'_>) -> Execution {
//!         unreachable!("playing an input runs no program")
//!     }
//!     fn show(&self, event: Event) {
//!         self.0.lock().unwrap().push(event);
//!     }
//!     fn now(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let page = Recorder(Mutex::default());
//! Job::Play { input: "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n".into() }.run(&page)?;
//! let [Event::Report(report)] = &page.0.into_inner()?[..] else { panic!() };
//! assert!(report.views["en"].notes.contains("The answer is 12."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

#[cfg(target_arch = "wasm32")]
pub mod bridge;
mod play;
mod program;
mod report;
mod solution;

use std::time::Duration;

use blizzard_check::Trouble;
use blizzard_messages::Tone;
use serde::{Deserialize, Serialize};

pub use program::{Ending, Execution, Order};
pub use report::{InEachLanguage, Report, View};
pub use solution::Solution;

/// The page, as the judge sees it. site/protocol.ts has the same types.
pub trait Browser: Sync {
    /// Runs the learner's program once, and waits for it.
    fn execute(&self, order: &Order<'_>) -> Execution;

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
    /// The verdict on the tests.
    Graded(Report),
    /// What the job found.
    Report(Report),
}

impl Job {
    /// Does the job, and shows `browser` how it goes.
    pub fn run(&self, browser: &dyn Browser) -> Result<(), Trouble> {
        match self {
            Self::Check(solution) => solution.check(browser)?,
            Self::Play { input } => browser.show(Event::Report(play::report(input))),
        }
        Ok(())
    }
}
