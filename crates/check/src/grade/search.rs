//! Looking for the first case that a program fails.

use blizzard_core::Case;
use blizzard_gen::suite::Test;

use super::{Plan, TestResult};
use crate::sweep::Sweep;
use crate::{Budget, Host, Log, Trouble};

/// How a search ended. The threads never change it.
#[derive(Debug, Default)]
pub struct Search {
    /// How many stored cases were tried, up to and including a failure.
    pub stored: u64,
    /// And how many generated ones.
    pub generated: u64,
    /// The first that failed, as a judge ran it.
    pub failure: Option<TestResult>,
}

/// Tries the `wanted` ones of the plan's stored cases, and then of a `budget` of generated ones.
pub fn search(
    log: &Log<'_>,
    plan: &Plan,
    budget: Budget,
    wanted: impl Fn(&Case) -> bool + Sync,
    host: &dyn Host,
) -> Result<Search, Trouble> {
    let sweep = |budget, test: &(dyn Fn(u64) -> Test + Sync)| {
        let at_least = u64::from(matches!(budget, Budget::Time(_)));
        let swept = Sweep { budget, at_least, host }.run(|number, passed: &mut u64| {
            let test = Some(test(number)).filter(|test| wanted(test.case()))?;
            let result = log.confirmed(test.case()).map(|trial| TestResult { test, trial });
            *passed += 1;
            result.map(|result| result.trial.failed().then_some(result)).transpose()
        });
        match swept.result {
            Ok(passed) => Ok((passed.iter().sum(), None)),
            Err(failure) => failure.map(|failure| (swept.cases, Some(failure))),
        }
    };
    let all_stored = Budget::Cases(plan.stored.len() as u64);
    let (stored, failure) = sweep(all_stored, &|index| plan.stored[index as usize].clone())?;
    let (generated, failure) = match failure {
        Some(_) => (0, failure),
        None => sweep(budget, &|index| plan.generated(index))?,
    };
    Ok(Search { stored, generated, failure })
}
