//! How a command ends: its result as data, and the exit code.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use serde::Serialize;

use crate::terminal;

/// A command's result: `Serialize` is what `--json` prints, `Display` what people read.
pub(crate) trait Report: Serialize + Display {
    fn status(&self) -> Status;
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
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Nobody reads standard output any more, which ends the program quietly.
#[derive(Debug)]
pub(crate) struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        io::ErrorKind::BrokenPipe.fmt(f)
    }
}

impl std::error::Error for ClosedPipe {}
