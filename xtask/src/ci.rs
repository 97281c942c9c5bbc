//! `cargo xtask ci`: every check, on a machine that has the tools. `.ci/run` installs them first.

use std::path::Path;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::install;

/// Run every check: lints, all tests, stale files, a short fuzz-compare, installing, and .ci/steps
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(sh: &Shell, _: Args) -> anyhow::Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo doc --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    cmd!(sh, "cargo test --workspace").run()?;
    cmd!(sh, "cargo test --workspace --tests -- --ignored").run()?;
    cmd!(sh, "cargo xtask testdata --check").run()?;
    cmd!(sh, "cargo xtask fuzz-compare --cases 3000").run()?;
    install::check(sh)?;

    let steps = sh.read_dir(".ci/steps")?;
    ensure!(!steps.is_empty(), ".ci/steps is empty");
    steps.iter().try_for_each(|step| run_step(sh, step))
}

fn run_step(sh: &Shell, step: &Path) -> anyhow::Result<()> {
    cmd!(sh, "bash {step}").run().with_context(|| format!("{} failed", step.display()))
}
