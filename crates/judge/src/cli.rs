//! The command line. Each command's flags and help stand in its own module.

use clap::{CommandFactory, Parser};

use crate::commands::{
    audit, compare, completions, explain, export, generate, grade, solve, stress, validate,
};
use crate::report::Status;

const AFTER_HELP: &str = "\
Examples:
  judge grade my.cpp                           is my solution right?
  judge stress my.cpp                          if not, on what input, and why?
  judge export --format dmoj --out blizzard    set the problem on my own judge

Exit codes: 0 nothing wrong, 1 a finding, 2 the job could not be done.";

/// A judge for Baekjoon 21611, "Wizard Shark and Blizzard"
#[derive(Parser)]
#[command(name = "judge", version, after_help = AFTER_HELP, max_term_width = 100)]
pub(crate) enum Cli {
    Grade(grade::Args),
    Stress(stress::Args),
    Explain(explain::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Audit(audit::Args),
    Export(export::Args),
    Compare(compare::Args),
    Completions(completions::Args),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Grade(args) => grade::run(args),
            Self::Stress(args) => stress::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Validate(args) => validate::run(args),
            Self::Gen(args) => generate::run(args),
            Self::Audit(args) => audit::run(args),
            Self::Export(args) => export::run(args),
            Self::Compare(args) => compare::run(args),
            Self::Completions(args) => completions::run(args, Self::command()),
        }
    }
}
