//! `cargo xtask conformance`: the real consumers, at pinned versions, on fresh exports.
//!
//! It needs Linux, Python 3.11 and the packages in `.ci/packages/full/export.txt`.

mod consumer;
mod dmoj;
mod icpc;
mod oj;
mod scoring;

use std::path::PathBuf;

use anyhow::{Context, bail};
use xshell::{Cmd, Shell, cmd};

/// Check fresh exports with the tools that consume them, which are installed under target/
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The formats to check [default: all]
    formats: Vec<Format>,
    /// Also typeset the statements, which needs LaTeX
    ///
    /// On Debian: pandoc tidy ghostscript dvisvgm latexmk lmodern fonts-cmu fonts-nanum
    /// fonts-noto-color-emoji texlive-fonts-recommended texlive-latex-extra texlive-luatex
    /// texlive-plain-generic texlive-science
    #[arg(long)]
    statements: bool,
    /// Check the private suite of this seed, in place of the public one
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

/// The formats whose consumer runs without a server.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Plain,
    Icpc,
    IcpcLegacy,
    Dmoj,
}

/// Makes the exports to check, and knows where they and their consumers lie.
struct Exports<'a> {
    sh: &'a Shell,
    /// Holds the exports and all that the consumers write. Each run starts it afresh.
    work: PathBuf,
    judge: PathBuf,
    args: &'a Args,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let root = sh.current_dir().join("target/conformance");
    cmd!(sh, "cargo build --quiet --workspace --bin judge").run()?;
    let judge = std::env::current_exe()?.with_file_name("judge");
    let exports = Exports { sh, work: root.join("work"), judge, args: &args };
    sh.remove_path(&exports.work)?;

    let all = <Format as clap::ValueEnum>::value_variants();
    for format in if args.formats.is_empty() { all } else { &args.formats } {
        let checked = match format {
            Format::Plain => oj::check(&exports),
            Format::Icpc => icpc::check_current(&exports),
            Format::IcpcLegacy => icpc::check_legacy(&exports),
            Format::Dmoj => dmoj::check(&exports),
        };
        checked.with_context(|| format!("the {format:?} export does not conform"))?;
    }
    println!("The exports conform. They are in {}.", exports.work.display());
    Ok(())
}

impl Exports<'_> {
    /// Returns the folder of a new export in `format`, with these `flags`.
    fn make(&self, format: &str, flags: &[&str]) -> anyhow::Result<PathBuf> {
        let out = self.work.join(format!("{format}{}", flags.concat())).join("blizzard");
        let suite = self.args.seed.map_or("--public".into(), |seed| format!("--seed={seed}"));
        let export = self.judge().args(["export", "--format", format, "--out"]).arg(&out);
        export.args(flags).arg(suite).run()?;
        Ok(out)
    }

    fn judge(&self) -> Cmd<'_> {
        self.sh.cmd(&self.judge)
    }
}

/// Fails unless `command` exits with `code` and prints `phrase`. Returns all that it printed.
fn expect(command: Cmd, code: i32, phrase: &str) -> anyhow::Result<String> {
    eprintln!("$ {command}");
    let output = command.ignore_status().output()?;
    let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    if output.status.code() != Some(code) || !printed.contains(phrase) {
        bail!("expected exit code {code} and {phrase:?}, but got {}:\n{printed}", output.status);
    }
    Ok(printed.into_owned())
}

/// A right and a wrong solution, for the consumers that are handed one at a time.
const RIGHT_SOLUTION: &str = "testdata/submissions/accepted/solution.cpp";
const WRONG_SOLUTION: &str = "testdata/submissions/wrong_answer/stale_tail.cpp";
