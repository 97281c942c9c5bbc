//! Builds a source file and runs it, measured, limited and confined.
//!
//! A [`Runner`] turns a [`Submission`] into a [`Program`], which any number of threads may run at
//! once. Each run starts from a *launcher*: a small, lasting copy of the calling executable. Its
//! smallness makes the peak memory true, its lasting makes confinement cheap, and it cleans up
//! however its parent ends. So `main` must begin with [`serve_if_launcher`].
//!
//! ```standalone_crate
//! use blizzard_runner::{Build, Confinement, Ending, Limits, Runner, Submission};
//!
//! fn main() -> Result<(), blizzard_runner::Error> {
//!     blizzard_runner::serve_if_launcher();
//!     # if cfg!(not(unix)) { return Ok(()); }
//!
//!     let runner = Runner::new(Confinement::BestEffort)?;
//!     let submission = Submission::identify("tr a-z A-Z".as_ref())?;
//!     let Build::Ready(program) = runner.build(&submission, Limits::default())? else {
//!         unreachable!("a command is not compiled");
//!     };
//!     let run = program.run(b"shark")?;
//!     assert_eq!((run.ending, run.stdout.as_slice()), (Ending::Exited(0), &b"SHARK"[..]));
//!     Ok(())
//! }
//! ```

mod asset;
mod build;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confine/unsupported.rs"
)]
mod confine;
mod error;
mod executable;
mod folder;
mod instrument;
mod judge_copies;
mod language;
#[cfg_attr(not(unix), path = "launcher/unsupported.rs")]
mod launcher;
mod limits;
mod program;
mod runner;
#[cfg_attr(not(unix), path = "shortage/unsupported.rs")]
mod shortage;
mod source;
mod submission;
mod task;
mod toolchain;

pub use blizzard_run::{Ending, Instrument, Limit, Limits, Run, RunOptions};
pub use build::Refusal;
pub use error::Error;
pub use language::Language;
pub use launcher::{serve_if_launcher, stop_launchers};
pub use program::Program;
pub use runner::{Build, Confinement, Runner};
pub use source::SourceFile;
pub use submission::{MAX_SOURCE_MIB, Submission};
