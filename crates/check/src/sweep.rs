//! Work on every thread that may stop early, with a result that does not depend on the threads.
//!
//! Items start in order, and all that start are finished. So whatever is done is a prefix of the
//! whole, and the earliest failure in it is the earliest of all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use blizzard_messages::message;
use rayon::prelude::*;

use crate::{Host, Progress, Trouble};

/// When a search ends.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// After this many cases.
    Cases(u64),
    /// After this long.
    Time(Duration),
}

/// A search through the cases numbered 0, 1, 2, … for the first that fails.
pub struct Sweep<'a> {
    /// When it ends.
    pub budget: Budget,
    /// This many cases are checked whatever the clock says.
    pub at_least: u64,
    /// The clock, and where progress is shown.
    pub host: &'a dyn Host,
}

/// How a [`Sweep`] ended.
pub struct Swept<Tally, Failure> {
    /// How many cases were checked, up to and including a failure.
    pub cases: u64,
    /// Each thread's tally, or the failure.
    pub result: Result<Vec<Tally>, Failure>,
}

impl Sweep<'_> {
    /// Runs on the current pool. Nothing is kept of a case but what `check` adds to its tally.
    pub fn run<Tally: Default + Send, Failure: Send>(
        &self,
        check: impl Fn(u64, &mut Tally) -> Option<Failure> + Sync,
    ) -> Swept<Tally, Failure> {
        let started = self.host.now();
        let (next, passed, failed) = (AtomicU64::new(0), AtomicU64::new(0), AtomicBool::new(false));
        let lanes = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        let threads = lanes.map(|_| {
            let mut tally = Tally::default();
            while !failed.load(Relaxed) {
                let number = next.fetch_add(1, Relaxed);
                let spent = match self.budget {
                    Budget::Cases(0) | Budget::Time(Duration::ZERO) => 1.0,
                    Budget::Cases(cases) => number as f64 / cases as f64,
                    Budget::Time(time) => (self.host.now() - started).div_duration_f64(time),
                };
                if spent >= 1.0 && number >= self.at_least {
                    break;
                }
                self.host.report(Progress::Spent(spent));
                self.host.report(Progress::Doing(message!("progress-cases", count = number)));
                if let Some(failure) = check(number, &mut tally) {
                    failed.store(true, Relaxed);
                    return (tally, Some((number, failure)));
                }
                passed.fetch_add(1, Relaxed);
            }
            (tally, None)
        });

        let (tallies, failures): (Vec<_>, Vec<_>) = threads.unzip();
        match failures.into_iter().flatten().min_by_key(|&(number, _)| number) {
            Some((number, failure)) => Swept { cases: number + 1, result: Err(failure) },
            None => Swept { cases: passed.into_inner(), result: Ok(tallies) },
        }
    }
}

/// Applies `run`, on the current pool, to the first of `items` for as long as `goes_on`.
pub fn map_while<'a, Item: Sync, Output: Send>(
    items: &'a [Item],
    goes_on: impl Fn() -> bool + Sync,
    run: impl Fn(&'a Item) -> Result<Output, Trouble> + Sync,
) -> Result<Vec<Output>, Trouble> {
    let started = items.iter().enumerate().take_while(|_| goes_on());
    let outputs = started.par_bridge().map(|(index, item)| Ok((index, run(item)?)));
    let mut outputs: Vec<_> = outputs.collect::<Result<_, Trouble>>()?;
    outputs.sort_by_key(|&(index, _)| index);
    Ok(outputs.into_iter().map(|(_, output)| output).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sum of the numbers below the first that `fails`, or that number.
    fn sum(budget: Budget, at_least: u64, fails: fn(u64) -> bool) -> (u64, Result<u64, u64>) {
        let sweep = Sweep { budget, at_least, host: &crate::Unattended };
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
        assert_eq!(sum(Budget::Cases(0), 0, |_| true), (0, Ok(0)));
    }

    #[test]
    fn the_first_cases_are_checked_with_no_time_at_all() {
        assert_eq!(sum(Budget::Time(Duration::ZERO), 5, |_| false), (5, Ok(10)));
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
