//! A program whose runs are confined processes, in the terms of the checks.

use std::error::Error;

use blizzard_check::{Instrument, Rebuilt, Run, RunOptions, Source, Subject, Trouble};
use blizzard_messages::{Message, message};
use blizzard_runner::{Language, Program};

pub(crate) struct Process {
    pub(crate) program: Program,
    pub(crate) language: Option<Language>,
}

impl Subject for Process {
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble> {
        self.program.run_with(input.as_bytes(), options).map_err(|error| Trouble(worded(error)))
    }

    fn source(&self) -> Option<Source<'_>> {
        let (name, text) = self.program.source()?;
        Some(Source { name, text, language: self.language?.name() })
    }

    fn offers(&self, instrument: Instrument) -> bool {
        self.program.offers(instrument)
    }

    fn with_source(&self, text: &str) -> Result<Rebuilt<'_>, Trouble> {
        Ok(match self.program.with_source(text).map_err(|error| Trouble(worded(error)))? {
            Ok(program) => Ok(Box::new(Self { program, ..*self })),
            Err(refusal) => Err(refusal.complaint),
        })
    }
}

/// `error` in a form that can be said in any language.
pub(crate) fn worded(error: blizzard_runner::Error) -> Message {
    let Some(cause) = error.source() else { return error.message() };
    message!("program-error-because", error = error.message(), cause = cause.to_string())
}
