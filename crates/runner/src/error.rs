//! Why a program could not be tried at all. What the program itself does is never an error.

use std::path::PathBuf;
use std::{fmt, io};

use blizzard_messages::{Message, message};
use blizzard_run::{Limits, Run};

use crate::shortage;

/// A fault of the request or of this machine.
#[derive(Debug)]
pub enum Error {
    /// The name is neither a file nor a command.
    NotFound(PathBuf),
    /// The file cannot be read.
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is neither a source nor an executable.
    NotAProgram {
        /// The file.
        path: PathBuf,
        /// What it is instead, and what to do.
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
    /// [`Confinement::Required`](crate::Confinement::Required) cannot be met, for this reason.
    Unconfined(Message),
    /// The program is an executable or a command, where a source is needed.
    NoSource,
    /// An [`Instrument`](crate::Instrument) could not do its work, for this reason.
    NotInstrumented(Message),
    /// A launcher could not do its work.
    Launcher(io::Error),
    /// The machine could not give a run what its limits promise.
    Shortage(Message),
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
        let because = |error: Message, cause: &io::Error| {
            message!("program-error-because", error = error, cause = cause.to_string())
        };
        match self {
            Self::NotFound(path) => message!("program-not-found", path = name(path)),
            Self::Unreadable { path, cause } => {
                because(message!("program-unreadable", path = name(path)), cause)
            }
            Self::NotAProgram { path, why } => {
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
            Self::NoSource => message!("program-no-source"),
            Self::Unconfined(why) | Self::NotInstrumented(why) => why.clone(),
            Self::Launcher(cause) => because(message!("program-cannot-run"), cause),
            Self::Shortage(cause) => message!("short-of-something", cause = cause.clone()),
        }
    }

    /// Fails if `run` shows that the machine did not give it what `limits` promise.
    pub(crate) fn rule_out_shortage(run: &Run, limits: &Limits) -> Result<(), Self> {
        shortage::in_run(run, limits).map_or(Ok(()), |cause| Err(Self::Shortage(cause)))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let cause = shortage::in_words(&error.to_string(), &Limits::default());
        cause.map_or(Self::Launcher(error), Self::Shortage)
    }
}
