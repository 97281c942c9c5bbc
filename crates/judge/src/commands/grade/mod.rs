//! `judge grade`.

use crate::report::Status;

/// Not available yet
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<Status> {
    anyhow::bail!("this command is not available yet")
}
