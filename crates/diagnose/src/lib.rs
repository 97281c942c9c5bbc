//! From a program to its report, for Baekjoon 21611.
//!
//! ```text
//! grade ─> slips ─> shrink ─> name ─> place ─> mend
//!   └────────── one log of the program's runs ───┘
//! ```
//!
//! The command, a class, an audit and the site all take this way, and stop where they like. A stage
//! reads the log and the earlier [`Findings`], and only adds to them.
//!
//! ```
//! use blizzard_check::grade::{Plan, Scoring};
//! use blizzard_check::{Log, Run, Unattended};
//! use blizzard_diagnose::{Pipeline, Stage};
//! use blizzard_gen::Mistake;
//!
//! let mistake = Mistake::named("single-wave").unwrap();
//! let subject = |input: &str| Run::printing(mistake.run(&input.parse().unwrap()));
//!
//! let plan = Plan::new(Scoring::Off, 1);
//! let mut pipeline = Pipeline::start(Log::new(&subject), &plan, &Unattended)?;
//! let findings = pipeline.run_to(Stage::Name)?;
//! assert_eq!(findings.names(), ["single-wave"]);
//! assert_eq!(findings.pictured_case().unwrap().board().size(), 5);
//! # Ok::<(), blizzard_check::Trouble>(())
//! ```

#![forbid(unsafe_code)]

mod mend;
pub mod name;
mod pipeline;
pub mod place;
mod report;
mod shrink;
mod slip;
pub mod solutions;
mod vary;

pub use mend::{Fix, LineEdit};
pub use pipeline::{Pipeline, Stage};
pub use report::Findings;
pub use shrink::Counterexample;
pub use slip::{Slip, Slips, SourceLine};
