//! A stress test for a student, whose counterexample must not be one of the teacher's tests.

use std::collections::HashMap;

use blizzard_gen::suite::{self, Test};

use super::{Counterexample, Plan, Stress};
use crate::{Host, Instrument, Instrumented, Request, Run, Subject, Trouble};

/// Like [`run`](super::run), but the counterexample is none of `tests`, unless it is a sample or they
/// are all public.
///
/// Few inputs are as small as a shrunk one, so it can be a hidden test by chance.
pub fn run_sparing(
    subject: &dyn Subject,
    tests: &[Test],
    plan: &Plan,
    host: &dyn Host,
) -> Result<Stress, Trouble> {
    let hidden = hidden(tests);
    let is_hidden = |found: &Counterexample| hidden.iter().any(|test| *test.case() == found.case);
    let mut stress = super::run(subject, plan, host)?;
    let is_hidden_text = |input: &str| hidden.iter().any(|test| test.case().to_string() == input);
    stress.located.out_of_bounds.take_if(|overrun| is_hidden_text(&overrun.input));
    if !stress.counterexample.as_ref().is_some_and(is_hidden) {
        return Ok(stress);
    }
    let answer =
        |test: &&Test| (test.case().to_string(), blizzard_core::solve(test.case()).score());
    let spared = RightOn { subject, answers: hidden.iter().map(answer).collect() };
    let mut stress = super::run(&spared, plan, host)?;
    // Past a slip the program is fed another text, which `RightOn` does not know.
    stress.located.out_of_bounds.take_if(|overrun| is_hidden_text(&overrun.input));
    stress.counterexample.take_if(|found| is_hidden(found));
    Ok(stress)
}

fn hidden(tests: &[Test]) -> Vec<&Test> {
    let public = suite::builtin();
    let twin = |test: &Test| public.iter().find(|known| known.case() == test.case());
    let is_public = tests.iter().all(|test| twin(test).is_some());
    tests.iter().filter(|test| !is_public && !twin(test).is_some_and(Test::is_sample)).collect()
}

/// A subject that seems right on some inputs, so that no search or shrinking ends on them.
struct RightOn<'a> {
    subject: &'a dyn Subject,
    answers: HashMap<String, u64>,
}

#[warn(clippy::missing_trait_methods, reason = "a default would hide the subject's own")]
impl Subject for RightOn<'_> {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        match self.answers.get(request.input) {
            Some(answer) => Ok(Run::printing(answer)),
            None => self.subject.run(request),
        }
    }

    fn source(&self) -> Option<&str> {
        self.subject.source()
    }

    fn file_name(&self) -> Option<&str> {
        self.subject.file_name()
    }

    fn run_instrumented(
        &self,
        with: Instrument,
        request: Request<'_>,
    ) -> Result<Option<Instrumented>, Trouble> {
        self.subject.run_instrumented(with, request)
    }
}
