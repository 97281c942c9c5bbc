//! Grading: a verdict for a program on each of a set of tests.

mod notes;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use blizzard_gen::Subtask;
use blizzard_gen::suite::Test;
use blizzard_messages::message;
use serde::{Serialize, Serializer};

use crate::slip::Leniency;
use crate::{Attempt, Host, Progress, Request, Slip, Subject, Trouble, Verdict, sweep};

/// After this many, more of them would only take long.
const ENOUGH_TIMEOUTS: usize = 5;

/// How a program did.
#[derive(Debug, Default, Serialize)]
pub struct Grade<'a> {
    /// What all its failures show, if that has nothing to do with marbles.
    pub slip: Option<Slip>,
    /// What it earned in each subtask.
    pub subtasks: Vec<Points>,
    /// The tests that were run, in their order.
    pub tests: Vec<TestResult<'a>>,
    #[serde(skip)]
    is_refused: bool,
}

/// What a program earned in one subtask.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Points {
    /// The subtask.
    #[serde(flatten, serialize_with = "number_and_points")]
    pub subtask: Subtask,
    /// All its points, or none.
    pub earned: u8,
}

/// How a program did on one test.
#[derive(Debug, Serialize)]
pub struct TestResult<'a> {
    /// The test.
    #[serde(flatten, serialize_with = "name_and_reason")]
    pub test: &'a Test,
    /// The run.
    #[serde(flatten)]
    pub attempt: Attempt,
}

impl<'a> TestResult<'a> {
    /// Runs `subject` on `test` as a judge would.
    pub fn of(subject: &dyn Subject, test: &'a Test) -> Result<Self, Trouble> {
        let run = subject.run(Request { input: &test.case().to_string(), ..Request::default() })?;
        Ok(Self { test, attempt: Attempt::new(&run, test.answer()) })
    }
}

/// Grades `subject`. Unless it is to `keep_going`, the fifth timeout is followed only by the tests that
/// can still change the score, whatever the threads.
pub fn run<'a>(
    subject: &dyn Subject,
    tests: &'a [Test],
    keep_going: bool,
    host: &dyn Host,
) -> Result<Grade<'a>, Trouble> {
    let enough = if keep_going { usize::MAX } else { ENOUGH_TIMEOUTS };
    let is_timeout = |result: &TestResult<'_>| result.attempt.verdict == Verdict::TimeLimit;
    let timeouts = AtomicUsize::new(0);
    let run = |test: &'a Test| {
        let result = TestResult::of(subject, test)?;
        let (name, verdict) = (test.name(), result.attempt.verdict.code());
        host.report(Progress::Doing(message!("progress-test", name = name, verdict = verdict)));
        host.report(Progress::Step);
        timeouts.fetch_add(is_timeout(&result).into(), Relaxed);
        Ok(result)
    };
    let mut results = sweep::map_while(tests, || timeouts.load(Relaxed) < enough, run)?;
    if let Some(last) = (0..results.len()).filter(|&i| is_timeout(&results[i])).nth(enough - 1) {
        results.truncate(last + 1);
    }
    let subtasks = settle(tests, &mut results, run)?;
    Ok(Grade { slip: slip(subject, &results)?, subtasks, tests: results, is_refused: false })
}

/// Each subtask's points. `results` are those of the first `tests`, and gain any that the points need.
fn settle<'a>(
    tests: &'a [Test],
    results: &mut Vec<TestResult<'a>>,
    run: impl Fn(&'a Test) -> Result<TestResult<'a>, Trouble>,
) -> Result<Vec<Points>, Trouble> {
    let mut subtasks = Subtask::ALL.map(|subtask| Points { subtask, earned: subtask.points });
    let (needs, already_run) = (Subtask::ALL.map(|subtask| subtask.needs(tests)), results.len());
    for (index, test) in tests.iter().enumerate() {
        let open = subtasks.iter_mut().zip(&needs).filter(|(it, _)| it.earned > 0);
        let at_stake: Vec<_> = open.filter(|(_, needs)| needs(test)).collect();
        let result = match index < already_run {
            true => &results[index],
            false if at_stake.is_empty() => continue,
            false => results.push_mut(run(test)?),
        };
        if result.attempt.failed() {
            at_stake.into_iter().for_each(|(points, _)| points.earned = 0);
        }
    }
    Ok(subtasks.into())
}

fn slip(subject: &dyn Subject, results: &[TestResult<'_>]) -> Result<Option<Slip>, Trouble> {
    let seen = Slip::find(subject.source(), results.iter().map(|result| &result.attempt));
    // A program that waits for a count of cases reads nonsense, so only a trial shows what it wants.
    let scored = |result: &TestResult<'_>| !result.attempt.failed() && result.test.answer() > 0;
    let is_flood = |result: &TestResult<'_>| result.attempt.verdict == Verdict::OutputLimit;
    let failure = results.iter().find(|result| result.attempt.failed() && !is_flood(result));
    let Some(failure) = failure.filter(|_| !results.iter().any(scored)) else { return Ok(seen) };
    let tried = Leniency::find(subject, failure.test.case(), true)?;
    let slips = tried.into_iter().flat_map(|leniency| leniency.slips(subject.source(), false));
    let is_of_input =
        |slip: &Slip| matches!(slip, Slip::ReadsLocalFile { .. } | Slip::ExpectsCaseCount);
    Ok({ slips }.find(is_of_input).or(seen))
}

impl<'a> Grade<'a> {
    /// That of a program that its compiler refused, and so earns nothing.
    pub fn not_compiled() -> Self {
        let subtasks = Subtask::ALL.map(|subtask| Points { subtask, earned: 0 }).into();
        Self { subtasks, is_refused: true, ..Self::default() }
    }

    /// Out of 100.
    pub fn score(&self) -> u8 {
        self.subtasks.iter().map(|points| points.earned).sum()
    }

    /// That of the first test that failed.
    pub fn verdict(&self) -> Verdict {
        let otherwise = if self.is_refused { Verdict::CompileError } else { Verdict::Accepted };
        self.first_failure().map_or(otherwise, |result| result.attempt.verdict)
    }

    /// The first test that failed.
    pub fn first_failure(&self) -> Option<&TestResult<'a>> {
        self.tests.iter().find(|result| result.attempt.failed())
    }

    /// How many tests it passed.
    pub fn passed(&self) -> usize {
        self.tests.iter().filter(|result| !result.attempt.failed()).count()
    }

    /// The longest time in ms and the most memory in KiB, if any test was run.
    pub fn worst(&self) -> Option<(u128, u64)> {
        let attempts = || self.tests.iter().map(|result| &result.attempt);
        attempts().map(|a| a.time_ms).max().zip(attempts().map(|a| a.memory_kib).max())
    }
}

fn number_and_points<S: Serializer>(subtask: &Subtask, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("number", subtask.number), ("points", subtask.points.into())])
}

fn name_and_reason<S: Serializer>(test: &Test, to: S) -> Result<S::Ok, S::Error> {
    let why = Some(test.why()).filter(|why| !why.is_empty());
    to.collect_map([("name", Some(test.name())), ("why", why)])
}
