//! Grading: a verdict on each test, a search beyond the tests, and a score.

mod focus;
mod notes;
mod plan;
mod search;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use blizzard_gen::Subtask;
use blizzard_gen::suite::Test;
use blizzard_run::Ending;
use serde::{Serialize, Serializer};

use crate::{Budget, Host, Log, Progress, Trial, Trouble, Verdict, sweep};
pub use focus::Focus;
pub use plan::{FRESH_CASES, FreshCases, Plan, Scoring, small_to_large};
pub use search::{Search, search};

/// After this many runs past a limit, more of them would only take long.
const ENOUGH_OVERRUNS: usize = 5;

/// How a program did.
#[derive(Debug, Default, Serialize)]
pub struct Grade {
    /// What it earned in each subtask.
    pub subtasks: Vec<Points>,
    /// The tests that were run, in their order. Then each further case that cost it points.
    pub tests: Vec<TestResult>,
    /// A failure beyond the tests, where those alone decide the score.
    pub not_counted: Option<TestResult>,
    /// How many stored cases the last search tried.
    #[serde(skip)]
    pub stored: u64,
    /// And how many generated ones.
    pub generated: u64,
    /// How many tests were left out, since they could not change the score.
    #[serde(skip)]
    pub skipped: usize,
    /// The statement's time limit, if the program is accepted only because it was given more.
    #[serde(rename = "needs_extra_time", serialize_with = "is_some")]
    pub slower_than: Option<Duration>,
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
#[derive(Clone, Debug, Serialize)]
pub struct TestResult {
    /// The test.
    #[serde(flatten, serialize_with = "name_and_reason")]
    pub test: Test,
    /// The run.
    #[serde(flatten)]
    pub trial: Trial,
}

/// Grades a program. The threads never change the result.
pub fn run(log: &Log<'_>, plan: &Plan, host: &dyn Host) -> Result<Grade, Trouble> {
    let subtasks = Subtask::ALL.map(|subtask| Points { subtask, earned: subtask.points }).into();
    let mut grade = Grade { subtasks, ..Grade::default() };
    grade.run_tests(log, plan, host)?;
    grade.search_further(log, plan, host)?;
    let longest = grade.tests.iter().map(|result| result.trial.run.cpu_time).max();
    grade.slower_than = (plan.stated_time_limit)
        .filter(|&stated| grade.first_failure().is_none() && longest > Some(stated));
    Ok(grade)
}

impl Grade {
    fn run_tests(&mut self, log: &Log<'_>, plan: &Plan, host: &dyn Host) -> Result<(), Trouble> {
        let tests = plan.tests();
        let enough = if plan.keep_going { usize::MAX } else { ENOUGH_OVERRUNS };
        let is_overrun = |trial: &Trial| matches!(trial.run.ending, Ending::Exceeded(_));
        let judge = |test: &Test| {
            let result = TestResult { test: test.clone(), trial: log.judge(test.case())? };
            host.report(Progress::Tested(result.clone().into()));
            host.report(Progress::Step);
            Ok(result)
        };
        let overruns = AtomicUsize::new(0);
        let count = |it: &TestResult| _ = overruns.fetch_add(is_overrun(&it.trial).into(), Relaxed);
        let goes_on = || overruns.load(Relaxed) < enough;
        let mut ahead =
            sweep::map_while(&tests, goes_on, |it| judge(it).inspect(count))?.into_iter();

        // The threads may have run on past the last overrun, so what counts is decided in order.
        let (needs, mut overruns) = (Subtask::ALL.map(|subtask| subtask.needs(&tests)), 0);
        for test in &tests {
            let (ahead, open) = (ahead.next(), self.subtasks.iter_mut().zip(&needs));
            let at_stake: Vec<_> =
                open.filter(|(it, needs)| it.earned > 0 && needs(test)).collect();
            if overruns >= enough && at_stake.is_empty() {
                self.skipped += 1;
                continue;
            }
            let result = self.tests.push_mut(ahead.map_or_else(|| judge(test), Ok)?);
            overruns += usize::from(is_overrun(&result.trial));
            if result.trial.failed() {
                at_stake.into_iter().for_each(|(points, _)| points.earned = 0);
            }
        }
        Ok(())
    }

    /// Each failure costs the subtasks that admit it, and the search goes on for the others.
    fn search_further(
        &mut self,
        log: &Log<'_>,
        plan: &Plan,
        host: &dyn Host,
    ) -> Result<(), Trouble> {
        let counts = matches!(plan.scoring, Scoring::Usual);
        let is_wanted = !matches!(
            (&plan.scoring, plan.budget),
            (Scoring::Usual | Scoring::Only(_), Budget::Cases(0))
        );
        while is_wanted && self.score() > 0 && (counts || self.first_failure().is_none()) {
            let is_at_stake =
                |case: &_| self.subtasks.iter().any(|it| it.earned > 0 && it.subtask.admits(case));
            let found = search(log, plan, plan.budget, |case| !counts || is_at_stake(case), host)?;
            (self.stored, self.generated) = (found.stored, found.generated);
            match found.failure {
                Some(failure) if counts => {
                    let subtasks = self.subtasks.iter_mut();
                    let lost = subtasks.filter(|it| it.subtask.admits(&failure.trial.case));
                    lost.for_each(|points| points.earned = 0);
                    self.tests.push(failure);
                }
                failure => {
                    self.not_counted = failure;
                    break;
                }
            }
        }
        Ok(())
    }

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
        self.first_failure().map_or(otherwise, |result| result.trial.verdict)
    }

    /// The first test that failed.
    pub fn first_failure(&self) -> Option<&TestResult> {
        self.tests.iter().find(|result| result.trial.failed())
    }

    /// The first failure, whether it counts or not.
    pub fn any_failure(&self) -> Option<&Trial> {
        self.first_failure().or(self.not_counted.as_ref()).map(|result| &result.trial)
    }

    /// How many tests it passed.
    pub fn passed(&self) -> usize {
        self.tests.iter().filter(|result| !result.trial.failed()).count()
    }

    /// How many tests there were, with the further cases that it failed.
    pub fn test_count(&self) -> usize {
        self.tests.len() + self.skipped
    }

    /// The longest time in ms and the most memory in KiB, if any test was run.
    pub fn worst(&self) -> Option<(u128, u64)> {
        let trials = || self.tests.iter().map(|result| &result.trial);
        trials().map(Trial::time_ms).max().zip(trials().map(Trial::memory_kib).max())
    }
}

fn is_some<S: Serializer>(time: &Option<Duration>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_bool(time.is_some())
}

fn number_and_points<S: Serializer>(subtask: &Subtask, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("number", subtask.number), ("points", subtask.points.into())])
}

fn name_and_reason<S: Serializer>(test: &Test, to: S) -> Result<S::Ok, S::Error> {
    let why = test.why().map(ToString::to_string);
    to.collect_map([("name", Some(test.name())), ("why", why.as_deref())])
}
