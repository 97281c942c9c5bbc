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
mod stored;
mod submissions;
mod validators;

pub use files::{Files, fingerprint};
pub use formats::plain::REASONS;
pub use formats::{Delivery, Format};
pub use problem::{Problem, SHORT_NAME};
pub use statement::statement_html;

/// Why a format cannot hold a problem.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The format has no place for subtasks.
    #[error("{format} cannot hold subtasks: {why}. These can: {}", Format::with_subtasks())]
    NoSubtasks {
        /// Its name.
        format: &'static str,
        /// What its judge lacks.
        why: &'static str,
    },
    /// The subtask of this number has no test of its own, or none that needs every rule.
    #[error("these tests are not made for today's subtasks, and prove too little for subtask {0}")]
    WeakSubtask(usize),
    /// This file of a stored package is gone, or no longer sets a time limit.
    #[error("found no time limit to change in {0}")]
    NoTimeSetting(&'static str),
}
