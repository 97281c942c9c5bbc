//! The problem as each online judge's files: statement, tests, validators and example solutions.
//!
//! A [`Format`] turns the [`Problem`] into [`Files`] in memory, and always into the same bytes.
//!
//! ```
//! use std::time::Duration;
//!
//! use blizzard_export::{Format, Problem};
//!
//! let problem = Problem::new(blizzard_gen::suite::builtin(), Duration::from_secs(1), 1024);
//! let files = Format::named("dmoj").unwrap().files(&problem)?;
//! assert!(files.iter().any(|(path, _)| path == "init.yml"));
//! assert!(blizzard_export::archive::pack(&files).starts_with(b"PK"));
//! # Ok::<(), blizzard_export::Error>(())
//! ```

#![forbid(unsafe_code)]

pub mod archive;
mod files;
mod formats;
mod problem;
mod statement;
mod submissions;
mod validators;

use std::time::Duration;

use formats::hydro::{MAX_CASES, MAX_TOTAL_TIME};

pub use files::{Files, fingerprint};
pub use formats::plain::REASONS;
pub use formats::{Delivery, Format};
pub use problem::{Problem, SHORT_NAME};
pub use statement::statement_html;

/// Why a format cannot hold a problem.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The format has no place for subtasks.
    #[error("{format} cannot hold subtasks: {why}. These can: {}", Format::with_subtasks())]
    NoSubtasks {
        /// Its name.
        format: &'static str,
        /// What its judge lacks.
        why: &'static str,
    },
    /// No judge takes a group without tests.
    #[error("subtask {0} has no test of its own")]
    EmptySubtask(usize),
    /// The tests' time limits add up to more than Hydro allows.
    #[error(
        "Hydro allows a problem {} s in all, but {tests} tests of {} s take more; \
         that many may have {} s each",
        MAX_TOTAL_TIME.as_secs(),
        time_limit.as_millis() as f64 / 1000.0,
        (MAX_TOTAL_TIME.as_millis() / *tests as u128) as f64 / 1000.0
    )]
    TooLongForHydro {
        /// How many tests there are.
        tests: usize,
        /// The limit for each.
        time_limit: Duration,
    },
    /// There are this many tests, which is more than Hydro allows.
    #[error("Hydro allows a problem {MAX_CASES} tests, but these are {0}")]
    TooManyForHydro(usize),
}
