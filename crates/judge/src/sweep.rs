//! Work on every thread that may stop early, with a result that does not depend on the threads.
//!
//! Items start in order, and all that start are finished. So whatever is done is a prefix of the
//! whole, and the earliest failure in it is the earliest of all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::flags::Budget;
use crate::terminal::counted;

/// The length of the bar that a [`Sweep`] moves.
pub(crate) const BAR_LENGTH: u64 = 1000;

/// A search through the cases numbered 0, 1, 2, … for the first that fails.
pub(crate) struct Sweep<'a> {
    pub(crate) budget: Budget,
    /// This many cases are checked whatever the clock says.
    pub(crate) at_least: u64,
    pub(crate) bar: &'a ProgressBar,
}

pub(crate) struct Swept<Tally, Failure> {
    /// How many cases were checked, up to and including a failure.
    pub(crate) cases: u64,
    /// Each thread's tally, or the failure.
    pub(crate) result: Result<Vec<Tally>, Failure>,
}

impl Sweep<'_> {
    /// Runs on the current pool. Nothing is kept of a case but what `check` adds to its tally.
    pub(crate) fn run<Tally: Default + Send, Failure: Send>(
        &self,
        check: impl Fn(u64, &mut Tally) -> Option<Failure> + Sync,
    ) -> Swept<Tally, Failure> {
        let started = Instant::now();
        let (next, passed, failed) = (AtomicU64::new(0), AtomicU64::new(0), AtomicBool::new(false));
        let threads = rayon::broadcast(|_| {
            let mut tally = Tally::default();
            while !failed.load(Relaxed) {
                let number = next.fetch_add(1, Relaxed);
                let spent = match self.budget {
                    Budget::Cases(cases) => number as f64 / cases as f64,
                    Budget::Time(time) => started.elapsed().div_duration_f64(time),
                };
                if spent >= 1.0 && number >= self.at_least {
                    break;
                }
                self.bar.set_position((spent * BAR_LENGTH as f64) as u64);
                self.bar.set_message(counted(number, "case"));
                if let Some(failure) = check(number, &mut tally) {
                    failed.store(true, Relaxed);
                    return (tally, Some((number, failure)));
                }
                passed.fetch_add(1, Relaxed);
            }
            (tally, None)
        });

        let (tallies, failures): (Vec<_>, Vec<_>) = threads.into_iter().unzip();
        match failures.into_iter().flatten().min_by_key(|&(number, _)| number) {
            Some((number, failure)) => Swept { cases: number + 1, result: Err(failure) },
            None => Swept { cases: passed.into_inner(), result: Ok(tallies) },
        }
    }
}

/// Applies `run`, on the current pool, to the first of `items` for as long as `goes_on`.
pub(crate) fn map_while<'a, Item: Sync, Output: Send>(
    items: &'a [Item],
    goes_on: impl Fn() -> bool + Sync,
    run: impl Fn(&'a Item) -> anyhow::Result<Output> + Sync,
) -> anyhow::Result<Vec<Output>> {
    let started = items.iter().enumerate().take_while(|_| goes_on());
    let outputs = started.par_bridge().map(|(index, item)| Ok((index, run(item)?)));
    let mut outputs: Vec<_> = outputs.collect::<anyhow::Result<_>>()?;
    outputs.sort_by_key(|&(index, _)| index);
    Ok(outputs.into_iter().map(|(_, output)| output).collect())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The sum of the numbers below the first that `fails`, or that number.
    fn sum(budget: Budget, at_least: u64, fails: fn(u64) -> bool) -> (u64, Result<u64, u64>) {
        let sweep = Sweep { budget, at_least, bar: &ProgressBar::hidden() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
        let add = |number, sum: &mut u64| {
            *sum += number;
            fails(number).then_some(number)
        };
        let swept = pool.install(|| sweep.run(add));
        (swept.cases, swept.result.map(|sums| sums.iter().sum()))
    }

    #[test]
    fn each_case_is_checked_once() {
        assert_eq!(sum(Budget::Cases(101), 1, |_| false), (101, Ok(5050)));
    }

    #[test]
    fn the_first_cases_are_checked_with_no_time_at_all() {
        assert_eq!(sum(Budget::Time(Duration::from_nanos(1)), 5, |_| false), (5, Ok(10)));
    }

    #[test]
    fn the_earliest_failure_wins_even_if_it_ends_last() {
        let fails = |number| {
            std::thread::sleep(Duration::from_millis(if number == 3 { 50 } else { 0 }));
            number >= 3
        };
        assert_eq!(sum(Budget::Cases(100), 1, fails), (4, Err(3)));
    }
}
