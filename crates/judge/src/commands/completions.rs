//! `judge completions`: a script that teaches a shell the commands and flags.

use clap_complete::Shell;

use crate::report::Status;
use crate::terminal;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(judge completions bash)")]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: Args, mut command: clap::Command) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "judge", &mut script);
    terminal::print(String::from_utf8(script)?)?;
    Ok(Status::Clean)
}
