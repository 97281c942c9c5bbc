//! How a command ends: its result as data, and the exit code.

use std::fmt::{self, Formatter};
use std::process::ExitCode;

use serde::Serialize;

use crate::terminal::{self, ClosedPipe};

/// A command's result. `Serialize` is what `--json` prints.
pub(crate) trait Report: Serialize {
    fn status(&self) -> Status;
    /// What people read.
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result;
}

/// The outcome of a job that could be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Clean,
    Finding,
}

impl Status {
    pub(crate) fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::Clean }
    }
}

/// Turns a command's result into its exit code, printing the error if there is one.
pub(crate) fn exit_code(result: anyhow::Result<Status>) -> ExitCode {
    match result {
        Ok(Status::Clean) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(terminal::explain(&error));
            ExitCode::from(2)
        }
    }
}
