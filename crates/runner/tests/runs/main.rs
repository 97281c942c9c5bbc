//! Builds and runs with options. The tests of plain runs are `judge grade`'s.

mod instruments;
mod options;
mod sources;
mod warm;

use std::process::ExitCode;
use std::time::Duration;

use blizzard_runner::{
    Build, Confinement, Instrument, Limits, Program, Refusal, RunOptions, Runner, SourceFile,
    Submission,
};
use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    blizzard_runner::serve_if_launcher();
    let trials = [instruments::trials(), options::trials(), sources::trials(), warm::trials()];
    let mut trials = trials.into_iter().flatten().collect::<Vec<_>>();
    trials.retain(|_| cfg!(target_os = "linux"));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A test, ignored by default if it `needs` anything.
fn trial(name: &str, needs: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let passes = || {
        test();
        Ok(())
    };
    let kind = if needs.is_empty() { String::new() } else { format!("needs {needs}") };
    Trial::test(name, passes).with_kind(kind).with_ignored_flag(!needs.is_empty())
}

/// Builds the first of `files`, each a name and a text, with the others beside it.
fn try_build(files: &[(&str, &str)], limits: Limits) -> Result<Program, Refusal> {
    let files = source_files(files);
    let submission = Submission::of_files(&files[0], &files).unwrap();
    let is_for_pypy = files[0].name().starts_with("pypy");
    let submission = if is_for_pypy { submission.on_pypy() } else { submission };
    match Runner::new(Confinement::BestEffort).unwrap().build(&submission, limits).unwrap() {
        Build::Ready(program) => Ok(*program),
        Build::Refused(refusal) => Err(refusal),
    }
}

fn build(name: &str, text: &str, limits: Limits) -> Program {
    try_build(&[(name, text)], limits).unwrap()
}

fn source_files(files: &[(&str, &str)]) -> Vec<SourceFile> {
    files.iter().map(|(name, text)| SourceFile::new(name, text.as_bytes())).collect()
}

/// Limits that a busy machine does not reach.
fn ample() -> Limits {
    Limits { cpu_time: Duration::from_secs(20), ..Limits::default() }
}

fn under(instrument: Instrument) -> RunOptions<'static> {
    RunOptions { instrument: Some(instrument), ..RunOptions::default() }
}
