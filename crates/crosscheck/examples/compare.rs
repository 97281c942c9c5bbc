//! The cross-check with no `judge` around it, for `cargo xtask mutants` and for emulators.
//!
//! Takes a seed and, to stop early, a number of cases. Exits with 1 at the first mismatch.

use std::process::ExitCode;
use std::time::Duration;

use blizzard_check::{Budget, Unattended};
use blizzard_core::Backend;
use blizzard_crosscheck::Settings;

fn main() -> ExitCode {
    let mut numbers = std::env::args().skip(1).map(|word| word.parse().expect("a number"));
    let usual = Settings::new(numbers.next().unwrap_or(1));
    let budget = numbers.next().map_or(usual.budget, Budget::Cases);
    let settings = Settings { budget, shrink_time: Duration::ZERO, ..usual };
    let backends: Vec<_> = Backend::available().collect();
    let (totals, found) = blizzard_crosscheck::generated(&backends, &settings, &Unattended);
    let Some((index, _, mismatch)) = found else {
        let names: Vec<_> = backends.into_iter().map(Backend::name).collect();
        println!("no mismatch in {} cases: {}", totals.cases, names.join(", "));
        return ExitCode::SUCCESS;
    };
    println!("case {index}: {}", mismatch.cause);
    ExitCode::FAILURE
}
