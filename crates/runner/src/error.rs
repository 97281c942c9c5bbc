//! Why a program could not be tried at all. What the program itself does is never an error.

use std::path::PathBuf;
use std::{fmt, io};

use blizzard_messages::{Message, message};

use crate::{Limits, confine, shortage};

/// A fault of the request or of this machine.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The name is neither a file nor a command.
    NotFound(PathBuf),
    /// The file cannot be read.
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file is neither a source nor an executable.
    NotAProgram {
        /// The file.
        path: PathBuf,
        /// What it is instead, and what to do.
        reason: String,
        /// The same, for any language.
        why: Message,
    },
    /// A compiler or interpreter is not installed.
    MissingTool {
        /// The command.
        tool: &'static str,
        /// What provides it.
        install: &'static str,
    },
    /// A compiler or interpreter fails whatever the source is.
    BrokenTool {
        /// The command.
        tool: &'static str,
        /// What provides it.
        install: &'static str,
        /// What it printed.
        message: String,
    },
    /// [`Confinement::Required`](crate::Confinement::Required) cannot be met.
    Unconfined(&'static str),
    /// The program is an executable or a command, where a source is needed.
    NoSource,
    /// The build with an [`Instrument`](crate::Instrument) failed, for this reason.
    NotInstrumented(Message),
    /// A launcher could not do its work.
    Launcher(#[source] io::Error),
    /// The machine could not give a run what its limits promise.
    Shortage {
        /// What ran short, and what to do.
        cause: Message,
    },
    /// Software needs something that confinement keeps from it.
    Confined {
        /// The command.
        tool: String,
        /// What it printed.
        message: String,
    },
}

impl Error {
    /// What `Display` says, for any language.
    pub fn message(&self) -> Message {
        let name = |path: &PathBuf| path.display().to_string();
        match self {
            Self::NotFound(path) => message!("program-not-found", path = name(path)),
            Self::Unreadable { path, .. } => message!("program-unreadable", path = name(path)),
            Self::NotAProgram { path, why, .. } => {
                message!("program-unfit", path = name(path), why = why.clone())
            }
            Self::MissingTool { tool, install } => {
                message!("tool-missing", tool = *tool, install = *install)
            }
            Self::BrokenTool { tool, install, message } => {
                message!("tool-broken", tool = *tool, install = *install, words = message.trim())
            }
            Self::Confined { tool, message } => {
                message!("tool-confined", tool = tool, words = message.trim())
            }
            Self::Unconfined(what) => confine::missing().unwrap_or_else(|| Message::verbatim(what)),
            Self::NoSource => message!("program-no-source"),
            Self::NotInstrumented(why) => why.clone(),
            Self::Launcher(_) => message!("program-cannot-run"),
            Self::Shortage { cause } => message!("short-of-something", cause = cause.clone()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let cause = shortage::in_words(&error.to_string(), &Limits::default());
        cause.map_or(Self::Launcher(error), |cause| Self::Shortage { cause })
    }
}
