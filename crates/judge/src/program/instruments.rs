//! A program's watched and sanitized builds, each made when it is first needed.

use std::sync::OnceLock;

use blizzard_check::{Instrument, Instrumented, Request};
use blizzard_runner::Program;

use super::{Process, run_on};

#[derive(Default)]
pub(super) struct Builds {
    watched: OnceLock<Option<Program>>,
    sanitized: OnceLock<Option<Program>>,
}

impl Builds {
    /// A build or a run that cannot be made only leaves the report without its findings.
    pub(super) fn run(
        &self,
        process: &Process,
        with: Instrument,
        request: Request<'_>,
    ) -> Option<Instrumented> {
        let (build, instrument) = match with {
            Instrument::Watcher => (&self.watched, blizzard_runner::Instrument::Watcher),
            Instrument::Sanitizers => (&self.sanitized, blizzard_runner::Instrument::Sanitizers),
        };
        let make = || process.program.instrumented(&process.submission, instrument).ok().flatten();
        let mut run = run_on(build.get_or_init(make).as_ref()?, request).ok()?;
        let trace = blizzard_runner::take_trace(&mut run.stdout).unwrap_or_default();
        Some(Instrumented { run, trace })
    }
}
