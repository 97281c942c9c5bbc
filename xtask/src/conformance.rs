//! `cargo xtask conformance`.

/// Not available yet
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &xshell::Shell, _: Args) -> anyhow::Result<()> {
    anyhow::bail!("this task is not available yet")
}
