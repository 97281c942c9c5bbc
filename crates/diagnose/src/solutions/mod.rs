//! What a setter's own programs show about a set of tests, and about a time limit.

mod cover;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use blizzard_check::grade::Plan;
use blizzard_check::{Host, Log, Subject, Trouble, Verdict};
use blizzard_core::Case;
use blizzard_gen::suite::Test;
use serde::Serialize;

use crate::{Findings, Pipeline, Stage};

/// Judges' machines differ by about this factor, so a right program needs that much room.
const MARGIN: u128 = 2;

/// How one program did on the set.
#[derive(Debug, Serialize)]
pub struct Solution {
    /// What the setter calls it.
    pub program: String,
    /// Its language, if that is known.
    pub language: Option<&'static str>,
    /// That of the first test that it fails. `None` goes with an `error`.
    pub verdict: Option<Verdict>,
    /// Why it could not be tried, which is not its fault.
    pub error: Option<String>,
    /// The names of the tests that it fails.
    pub caught_by: Vec<String>,
    /// Whether it fails them only by running out of time.
    pub only_slow: bool,
    /// What shows it wrong, though it passes every test.
    pub escaped: Option<Findings>,
    /// Where those tests are in the set, whose names may repeat.
    #[serde(skip)]
    catchers: Vec<usize>,
    /// The most time in ms, and the test that took it.
    #[serde(skip)]
    slowest: Option<(u128, String)>,
}

/// What the programs show together.
#[derive(Debug, Serialize)]
pub struct Solutions {
    /// In the order given.
    pub programs: Vec<Solution>,
    /// The fewest tests that catch every program that the whole set does.
    pub smallest_subset: Vec<String>,
    /// Whether the search for those ended, so that no fewer will do.
    pub subset_is_minimal: bool,
    /// The limit for every language.
    pub time_limit_ms: u128,
    /// The slowest right program of each language.
    pub slowest: Vec<Slowest>,
}

/// A right program's longest run.
#[derive(Debug, Serialize)]
pub struct Slowest {
    /// Its language, if that is known.
    pub language: Option<&'static str>,
    /// Its name.
    pub program: String,
    /// The test.
    pub test: String,
    /// The CPU time.
    pub time_ms: u128,
    /// Whether that is more than half of the limit.
    pub thin_margin: bool,
}

impl Solution {
    /// Grades `subject` on the plan's own tests, and examines any failure that they miss.
    pub fn run(
        program: String,
        language: Option<&'static str>,
        subject: &dyn Subject,
        plan: &Plan,
        host: &dyn Host,
    ) -> Result<Self, Trouble> {
        let mut pipeline = Pipeline::start(Log::new(subject), plan, host)?;
        let has_escaped = pipeline.findings().grade.not_counted.is_some();
        pipeline.run_to(if has_escaped { Stage::Place } else { Stage::Grade })?;
        let (findings, tests) = (pipeline.into_findings(), plan.tests());
        let (verdict, results) = (findings.grade.verdict(), &findings.grade.tests);
        let failures = || results.iter().filter(|result| result.trial.failed());
        let slowest = results.iter().max_by_key(|result| result.trial.time_ms());
        Ok(Self {
            verdict: Some(verdict),
            caught_by: failures().map(|result| result.test.name().to_owned()).collect(),
            only_slow: verdict == Verdict::TimeLimit
                && failures().all(|it| it.trial.verdict == verdict),
            catchers: failures()
                .filter_map(|it| tests.iter().position(|t| *t == it.test))
                .collect(),
            slowest: slowest.map(|result| (result.trial.time_ms(), result.test.name().to_owned())),
            escaped: has_escaped.then_some(findings),
            ..Self::not_compiled(program, language)
        })
    }

    /// For a program that its compiler refused, which shows nothing of the tests.
    pub fn not_compiled(program: String, language: Option<&'static str>) -> Self {
        Self {
            program,
            language,
            verdict: Some(Verdict::CompileError),
            error: None,
            caught_by: Vec::new(),
            only_slow: false,
            escaped: None,
            catchers: Vec::new(),
            slowest: None,
        }
    }

    /// For a program that could not be built or run here.
    pub fn untried(program: String, error: String) -> Self {
        Self { verdict: None, error: Some(error), ..Self::not_compiled(program, None) }
    }

    /// Whether neither a test nor stressing found fault with it.
    pub fn is_right(&self) -> bool {
        self.verdict == Some(Verdict::Accepted) && self.escaped.is_none()
    }
}

impl Solutions {
    /// Sums up `programs`, which were tried on `tests`, against a `time_limit`.
    pub fn new(programs: Vec<Solution>, tests: &[Test], time_limit: Duration) -> Self {
        let catchers = programs.iter().map(|it| &*it.catchers).filter(|it| !it.is_empty());
        let (subset, subset_is_minimal) = cover::smallest(catchers.collect());
        let smallest_subset = subset.iter().map(|&index| tests[index].name().to_owned()).collect();

        let time_limit_ms = time_limit.as_millis();
        let mut by_language = BTreeMap::<_, Slowest>::new();
        for solution in programs.iter().filter(|solution| solution.is_right()) {
            let Some((time_ms, test)) = solution.slowest.clone() else { continue };
            let (language, program) = (solution.language, solution.program.clone());
            if by_language.get(&language).is_none_or(|known| known.time_ms < time_ms) {
                let thin_margin = time_ms * MARGIN > time_limit_ms;
                by_language
                    .insert(language, Slowest { language, program, test, time_ms, thin_margin });
            }
        }
        let slowest = by_language.into_values().collect();
        Self { programs, smallest_subset, subset_is_minimal, time_limit_ms, slowest }
    }

    /// Adds to `tests` a name and an input for each wrong program that passes. No input repeats.
    pub fn add_catchers(&self, tests: &mut Vec<(String, Case)>) {
        let mut own: Vec<(String, Case)> = Vec::new();
        for solution in &self.programs {
            let found = solution.escaped.as_ref().and_then(|it| it.counterexample.as_ref());
            let found = found.map(|found| &found.trial);
            if let Some(found) = found.filter(|it| own.iter().all(|(_, case)| *case != it.case)) {
                let stem =
                    Path::new(&solution.program).file_stem().unwrap_or_default().to_string_lossy();
                let safe = stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' });
                let name =
                    format!("catches-program-{}-{}", own.len() + 1, safe.collect::<String>());
                own.push((name, found.case.clone()));
            }
        }
        tests.retain(|(_, known)| own.iter().all(|(_, case)| case != known));
        tests.extend(own);
    }

    /// The whole seconds that would leave every right program its margin, if the limit does not.
    pub fn safer_limit(&self) -> Option<u128> {
        let thin = self.slowest.iter().filter(|it| it.thin_margin);
        thin.map(|it| (it.time_ms * MARGIN).div_ceil(1000)).max()
    }
}

#[cfg(test)]
mod tests {
    use blizzard_gen::{Mistake, suite};

    use super::*;
    use blizzard_check::grade::Scoring;
    use blizzard_check::{Budget, Run, Unattended};

    fn solution(name: &str, language: &'static str, time_ms: u64, tests: &[Test]) -> Solution {
        let subject = |input: &str| {
            let case: Case = input.parse().unwrap();
            let run = match Mistake::named(name) {
                Some(mistake) => Run::printing(mistake.run(&case)),
                None => Run::printing(blizzard_core::solve(&case).score()),
            };
            Run { cpu_time: Duration::from_millis(time_ms), ..run }
        };
        let plan = Plan { budget: Budget::Cases(5), ..Plan::new(Scoring::Only(tests.to_vec()), 1) };
        Solution::run(name.into(), Some(language), &subject, &plan, &Unattended).unwrap()
    }

    #[test]
    fn the_samples_catch_one_wrong_program_and_let_another_pass() {
        let tests = &suite::builtin()[..3];
        let programs =
            ["single-wave", "stale-tail", "right"].map(|name| solution(name, "C", 1, tests));
        let solutions = Solutions::new(programs.into(), tests, Duration::from_secs(1));
        let [caught, passing, right] = &solutions.programs[..] else { unreachable!() };
        assert!(caught.caught_by.contains(&"02-sample-chain".to_owned()));
        assert_eq!(passing.escaped.as_ref().unwrap().names(), ["stale-tail"]);
        assert!(right.is_right() && !passing.is_right());
        assert_eq!(solutions.smallest_subset, ["02-sample-chain"]);
    }

    #[test]
    fn the_slowest_right_program_of_each_language_sets_the_margin() {
        let tests = &suite::builtin()[..3];
        let programs =
            [("a", "C", 500), ("b", "Python", 1300), ("c", "Python", 40), ("stale-tail", "C", 900)];
        let programs = programs.map(|(name, language, time)| solution(name, language, time, tests));
        let solutions = Solutions::new(programs.into(), tests, Duration::from_secs(1));
        let slowest: Vec<_> =
            solutions.slowest.iter().map(|it| (&*it.program, it.thin_margin)).collect();
        assert_eq!((slowest, solutions.safer_limit()), (vec![("a", false), ("b", true)], Some(3)));
    }
}
