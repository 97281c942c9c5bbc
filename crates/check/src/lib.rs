//! Comparing, grading, stressing and auditing for Baekjoon 21611.
//!
//! Each job is a function from cases and a [`Subject`] to a result. The subject is whatever turns an
//! input into a [`Run`]: a confined process, a program in a browser, a closure. The clock and the
//! progress display belong to a [`Host`], and the threads are those of the current rayon pool.
//!
//! ```
//! use blizzard_check::stress::{self, Plan};
//! use blizzard_check::{Run, Unattended};
//! use blizzard_gen::Mistake;
//!
//! let mistake = Mistake::named("single-wave").unwrap();
//! let subject = |input: &str| Run::printing(mistake.run(&input.parse().unwrap()));
//!
//! let stress = stress::run(&subject, &Plan::new(1), &Unattended)?;
//! assert_eq!(stress.mistakes, ["single-wave"]);
//! assert_eq!(stress.counterexample.unwrap().case.board().size(), 5);
//! # Ok::<(), blizzard_check::Trouble>(())
//! ```

#![forbid(unsafe_code)]

mod attempt;
pub mod audit;
pub mod evidence;
pub mod excerpt;
pub mod grade;
mod host;
pub mod input;
pub mod place;
mod slip;
pub mod stress;
mod subject;
pub mod sweep;
mod verdict;
pub mod wording;

pub use attempt::Attempt;
pub use host::{Host, Progress, Unattended, within};
pub use slip::{Slip, SourceLine};
pub use subject::{Instrument, Instrumented, Request, Run, Stop, Subject, Trouble};
pub use sweep::Budget;
pub use verdict::Verdict;
