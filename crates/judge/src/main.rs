//! The `judge` command.

#![forbid(unsafe_code)]

mod batch;
mod cli;
mod commands;
mod flags;
mod handed_in;
mod input;
mod interrupt;
mod locale;
mod picture;
mod private_suite;
mod process;
mod progress;
mod report;
mod run_flags;
mod save;
mod status_line;
mod table;
mod terminal;
mod test_files;
mod tree;

use std::process::ExitCode;

use anyhow::Context;

fn main() -> ExitCode {
    blizzard_runner::serve_if_launcher();
    let caught = interrupt::catch().context("cannot watch for Ctrl-C");
    report::exit_code(caught.and_then(|()| cli::run()))
}
