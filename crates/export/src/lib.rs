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

pub use files::{Files, fingerprint};
pub use formats::{Delivery, Format};
pub use problem::{Problem, SHORT_NAME};

/// Why a format cannot hold a problem.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The tests' time limits add up to more than Hydro allows.
    #[error(
        "Hydro allows a problem {} s in all, so {most} tests of {seconds} s, but these are \
         {tests}; add {} fewer",
        formats::hydro::MAX_TOTAL_SECONDS,
        tests - most
    )]
    TooManyForHydro {
        /// How many tests there are.
        tests: usize,
        /// How many would fit.
        most: usize,
        /// The time limit.
        seconds: f64,
    },
}
