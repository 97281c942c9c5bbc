//! The command line. Each command's flags and help stand in its own module.

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::{
    audit, compare, completions, explain, export, generate, grade, solve, stress, validate,
};
use crate::locale;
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
enum Cli {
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

/// Reads the command line, and does what it says.
pub(crate) fn run() -> anyhow::Result<Status> {
    let matches = locale::translated(command(), locale::lang()).get_matches();
    Cli::from_arg_matches(&matches)?.run()
}

fn command() -> clap::Command {
    Cli::command().arg(locale::flag())
}

impl Cli {
    fn run(self) -> anyhow::Result<Status> {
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
            Self::Completions(args) => completions::run(args, command()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use blizzard_messages::Lang;

    use super::*;

    #[test]
    fn a_learners_help_is_translated_whole_and_no_translation_is_idle() {
        let mut unused: BTreeSet<_> = Lang::Ko.ids().filter(|id| id.starts_with("help-")).collect();
        let is_known = |id: &String| Lang::Ko.ids().any(|known| known == id);
        let mut missing = Vec::new();
        locale::rewrite_help(command(), &mut |ids, _| {
            match ids.iter().find(|id| is_known(id)) {
                Some(id) => _ = unused.remove(id.as_str()),
                None => missing.push(ids[0].clone()),
            }
            String::new()
        });
        assert_eq!((missing, unused), Default::default());
    }
}
