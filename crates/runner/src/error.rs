//! Why a program could not be tried at all. What the program itself does is never an error.

use std::io;
use std::path::PathBuf;

/// A fault of the request or of this machine.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The name is neither a file nor a command.
    #[error("cannot find {}: it is neither a file nor a command", .0.display())]
    NotFound(PathBuf),
    /// The file cannot be read.
    #[error("cannot read {}", .path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file is neither a source nor an executable.
    #[error("{} is not a program: {reason}", .path.display())]
    #[non_exhaustive]
    NotAProgram {
        /// The file.
        path: PathBuf,
        /// What it is instead, and what to do.
        reason: String,
    },
    /// A compiler or interpreter is not installed.
    #[error("{tool} is not installed, or not on PATH; install {install}")]
    #[non_exhaustive]
    MissingTool {
        /// The command.
        tool: &'static str,
        /// What provides it.
        install: &'static str,
    },
    /// A compiler or interpreter fails whatever the source is.
    #[error("{tool} does not work here, even on an empty program; install {install}\n{message}")]
    #[non_exhaustive]
    BrokenTool {
        /// The command.
        tool: &'static str,
        /// What provides it.
        install: &'static str,
        /// What it printed.
        message: String,
    },
    /// [`Confinement::Required`](crate::Confinement::Required) cannot be met.
    #[error("{0}")]
    Unconfined(&'static str),
    /// A launcher could not do its work.
    #[error("cannot run the program")]
    Launcher(#[from] io::Error),
}
