//! A program whose runs are confined processes, in the terms of the checks.

use std::time::{Duration, Instant};

use blizzard_check::{Instrument, Rebuilt, Run, RunOptions, Source, Subject, Trouble, excerpt};
use blizzard_messages::{Message, message};
use blizzard_runner::{Build, Language, Limits, Program, Runner, Submission};

/// A program, built and ready or refused by its compiler with a message.
pub(crate) struct Built {
    pub(crate) language: Option<Language>,
    pub(crate) limits: Limits,
    pub(crate) program: Result<Process, Message>,
}

pub(crate) struct Process {
    pub(crate) program: Program,
    pub(crate) language: Option<Language>,
    /// When its runs must be over, and the time that it was given.
    deadline: Option<(Instant, Duration)>,
}

impl Built {
    pub(crate) fn new(
        runner: &Runner,
        submission: &Submission,
        limits: Limits,
    ) -> Result<Self, Message> {
        let language = submission.language();
        let program = match runner.build(submission, limits).map_err(|error| error.message())? {
            Build::Ready(program) => Ok(Process { program: *program, language, deadline: None }),
            Build::Refused(mut refusal) => {
                refusal.complaint = excerpt::of_message(&refusal.complaint);
                Err(refusal.message())
            }
        };
        Ok(Self { language, limits, program })
    }
}

impl Process {
    /// Makes no run once `time` has passed from now.
    pub(crate) fn with_runs_limited_to(self, time: Duration) -> Self {
        Self { deadline: Some((Instant::now() + time, time)), ..self }
    }
}

impl Subject for Process {
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble> {
        if let Some((_, time)) = self.deadline.filter(|&(end, _)| Instant::now() > end) {
            return Err(Trouble(message!("class-out-of-time", seconds = time.as_secs_f64())));
        }
        self.program.run_with(input.as_bytes(), options).map_err(|error| Trouble(error.message()))
    }

    fn source(&self) -> Option<Source<'_>> {
        let file = self.program.source()?;
        Some(Source { name: file.file_name(), text: file.text(), language: self.language?.name() })
    }

    fn offers(&self, instrument: Instrument) -> bool {
        self.program.offers(instrument)
    }

    fn with_source(&self, text: &str) -> Result<Rebuilt<'_>, Trouble> {
        Ok(match self.program.with_source(text).map_err(|error| Trouble(error.message()))? {
            Ok(program) => Ok(Box::new(Self { program, ..*self })),
            Err(refusal) => Err(refusal.complaint),
        })
    }
}
