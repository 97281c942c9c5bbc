//! The default comparison and nothing else, for `cargo xtask mutants`: it needs no `judge` to be built.
//!
//! Takes a seed and, to stop early, a number of cases. Exits with 1 at the first mismatch.

use std::process::ExitCode;
use std::time::Duration;

use blizzard_check::{Budget, Unattended};
use blizzard_core::Backend;
use blizzard_crosscheck::{self as compare, Plan};

fn main() -> ExitCode {
    let mut numbers = std::env::args().skip(1).map(|word| word.parse().expect("a number"));
    let usual = Plan::new(numbers.next().unwrap_or(1));
    let budget = numbers.next().map_or(usual.budget, Budget::Cases);
    let plan = Plan { budget, shrink_time: Duration::ZERO, ..usual };
    let backends: Vec<_> = Backend::available().collect();
    let (coverage, found) = compare::generated(&backends, &plan, &Unattended);
    let Some((index, _, mismatch)) = found else {
        println!("{coverage:?}");
        return ExitCode::SUCCESS;
    };
    println!("case {index}: {}", mismatch.cause);
    ExitCode::FAILURE
}
