//! Grading and auditing for Baekjoon 21611.
//!
//! A [`Subject`] is whatever turns an input into a [`Run`]: a confined process, a program in a
//! browser, a closure. Every run of it goes through its [`Log`]. The clock and the progress display
//! belong to a [`Host`], and the threads are those of the current rayon pool.
//!
//! ```
//! use blizzard_check::grade::{self, Plan, Scoring};
//! use blizzard_check::{Log, Run, Unattended, Verdict};
//! use blizzard_gen::Mistake;
//!
//! let mistake = Mistake::named("single-wave").unwrap();
//! let subject = |input: &str| Run::printing(mistake.run(&input.parse().unwrap()));
//!
//! let grade = grade::run(&Log::new(&subject), &Plan::new(Scoring::Usual, 1), &Unattended)?;
//! assert_eq!(grade.verdict(), Verdict::WrongAnswer);
//! # Ok::<(), blizzard_check::Trouble>(())
//! ```

#![forbid(unsafe_code)]

mod answer;
pub mod audit;
pub mod excerpt;
pub mod grade;
mod host;
pub mod input;
mod log;
mod subject;
pub mod sweep;
mod trial;
mod verdict;
mod workaround;

pub use answer::AnswerAt;
pub use blizzard_run::{Ending, Instrument, Limit, Limits, Run, RunOptions};
pub use host::{Host, Progress, Unattended, within};
pub use log::{Log, is_heavy, patience};
pub use subject::{Rebuilt, Source, Subject, Trouble};
pub use sweep::Budget;
pub use trial::Trial;
pub use verdict::Verdict;
pub use workaround::Workaround;
