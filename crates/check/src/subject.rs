//! The program under test, as far as a check needs to know it.

use blizzard_messages::{Message, message};
use blizzard_run::{Instrument, Run, RunOptions};

/// Whatever turns an input into a [`Run`]. Several threads may use it at once.
pub trait Subject: Sync {
    /// Runs the program once, with nothing left over from any other run.
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble>;

    /// What it was built from, if that is known.
    fn source(&self) -> Option<Source<'_>> {
        None
    }

    /// Whether it can be run with this instrument.
    fn offers(&self, _: Instrument) -> bool {
        false
    }

    /// Builds `text` in place of its source, to be confined and limited alike.
    fn with_source(&self, _text: &str) -> Result<Rebuilt<'_>, Trouble> {
        Err(Trouble(message!("program-no-source")))
    }
}

/// A program's main file.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What tracebacks and compilers call it.
    pub name: &'a str,
    /// Its content, with LF for every line end.
    pub text: &'a str,
    /// As people write it: `C++`, `Python`.
    pub language: &'a str,
}

/// Another program, or all that its compiler said in refusing it.
pub type Rebuilt<'a> = Result<Box<dyn Subject + 'a>, String>;

impl<F: Fn(&str) -> Run + Sync> Subject for F {
    fn run(&self, input: &str, _: &RunOptions<'_>) -> Result<Run, Trouble> {
        Ok(self(input))
    }
}

/// Why a run could not be made. It is never the program's fault, so it gives no verdict.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Trouble(pub Message);
