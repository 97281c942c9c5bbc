//! The development tasks, run as `cargo xtask TASK`.

#![forbid(unsafe_code)]

mod class_bench;
mod conformance;
mod corpus;
mod dist;
mod mutants;
mod pypi;
mod testdata;
mod web;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

use clap::Parser;
use xshell::{Shell, cmd};

/// Blizzard's development tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Cross-check the fast solver against the reference: `judge compare`, in a release build
    #[command(disable_help_flag = true)]
    FuzzCompare {
        /// Passed on to `judge compare`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<OsString>,
    },
    Testdata(testdata::Args),
    /// Measure the solver against the baseline, or against a program of yours
    #[command(disable_help_flag = true)]
    Bench {
        /// See `cargo xtask bench --help`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<OsString>,
    },
    Mutants(mutants::Args),
    ClassBench(class_bench::Args),
    Corpus(corpus::Args),
    Conformance(conformance::Args),
    Web(web::Args),
    Dist(dist::Args),
    /// Run the checks, on a machine that has the packages in .ci/packages
    Ci {
        /// Also run .ci/full: other platforms, toolchains and browsers, installing, and importers
        #[arg(long)]
        full: bool,
        /// Run only these scripts of .ci/lint, .ci/steps and .ci/full, such as `site`
        #[arg(conflicts_with = "full")]
        steps: Vec<String>,
    },
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(task: Task) -> anyhow::Result<ExitCode> {
    let sh = Shell::new()?;
    // These two stay in the caller's folder, where the caller's paths make sense.
    if !matches!(task, Task::FuzzCompare { .. } | Task::Bench { .. }) {
        sh.change_dir(workspace_root());
    }
    match task {
        Task::FuzzCompare { flags } => {
            return pass_on(cmd!(
                sh,
                "cargo run --release --package blizzard-judge -- compare {flags...}"
            ));
        }
        Task::Testdata(args) => testdata::run(&sh, args),
        Task::Bench { flags } => {
            return pass_on(cmd!(
                sh,
                "cargo run --release --package blizzard-bench --bin report -- {flags...}"
            ));
        }
        Task::Mutants(args) => mutants::run(&sh, args),
        Task::ClassBench(args) => class_bench::run(&sh, args),
        Task::Corpus(args) => corpus::run(&sh, args),
        Task::Conformance(args) => conformance::run(&sh, args),
        Task::Web(args) => web::run(&sh, args),
        Task::Dist(args) => dist::run(&sh, args),
        Task::Ci { full, steps } => {
            let full = full.then_some("--full");
            return pass_on(cmd!(sh, "bash .ci/run --no-install {full...} {steps...}"));
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Runs `program`, and keeps its exit code.
fn pass_on(program: xshell::Cmd<'_>) -> anyhow::Result<ExitCode> {
    let code = Command::from(program).status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(2)))
}

fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
