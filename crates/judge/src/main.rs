//! The `judge` command.

#![forbid(unsafe_code)]

mod batch;
mod cli;
mod commands;
mod flags;
mod handed_in;
mod input;
mod locale;
mod picture;
mod process;
mod program;
mod progress;
mod report;
mod save;
mod status_line;
mod table;
mod terminal;
mod test_files;
mod tree;

use std::process::ExitCode;

fn main() -> ExitCode {
    blizzard_runner::serve_if_launcher();
    report::exit_code(cli::run())
}
