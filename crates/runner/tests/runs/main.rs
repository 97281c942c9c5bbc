//! Runs with options. The tests of plain runs are `judge grade`'s.

mod options;
mod warm;

use std::fs;
use std::process::ExitCode;

use blizzard_runner::{Confinement, Limits, Program, Runner, Submission};
use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    blizzard_runner::serve_if_launcher();
    let mut trials = [options::trials(), warm::trials()].into_iter().flatten().collect::<Vec<_>>();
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

/// The folder is for a script, which is not copied.
fn build(name: &str, text: &str, limits: Limits) -> (Program, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let submission = Submission::identify(path.as_os_str()).unwrap();
    let submission = if name.starts_with("pypy") { submission.on_pypy() } else { submission };
    let runner = Runner::new(Confinement::BestEffort).unwrap();
    (runner.try_build(&submission, limits).unwrap().unwrap(), folder)
}
