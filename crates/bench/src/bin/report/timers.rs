//! The `timer` program, built from this tree or from an earlier commit.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use blizzard_bench::Workload;
use xshell::{Shell, cmd};

use crate::rounds::Contender;

/// All that the timer needs of an earlier workspace.
const MANIFEST: &str = r#"
[package]
name = "blizzard-bench"
edition = "2024"

[dependencies]
blizzard-core.workspace = true
blizzard-gen.workspace = true
blizzard-reference.workspace = true
cpu-time = "1"
"#;

/// A running timer. It ends when its input is closed.
pub(crate) struct Timer(RefCell<Child>);

impl Timer {
    pub(crate) fn start(program: &Path) -> anyhow::Result<Self> {
        let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Ok(Self(child.with_context(|| format!("cannot start {}", program.display()))?.into()))
    }
}

/// A timer, and the name of one of its contenders.
impl Contender for (&Timer, &str) {
    fn time(&mut self, workload: Workload, first: usize, count: usize) -> anyhow::Result<f64> {
        let ((timer, contender), Workload { name, size, spells }) = (*self, workload);
        let Child { stdin: Some(requests), stdout: Some(replies), .. } = &mut *timer.0.borrow_mut()
        else {
            unreachable!("both are piped");
        };
        requests.write_all(
            format!("{contender} {name} {size} {spells} {first} {count}\n").as_bytes(),
        )?;
        let mut reply = String::new();
        BufReader::new(replies).read_line(&mut reply)?;
        reply
            .trim()
            .parse()
            .with_context(|| format!("the timer failed on {contender}, at {workload}"))
    }
}

/// Builds today's timer on the solver of `commit`.
pub(crate) fn build_at(sh: &Shell, commit: &str) -> anyhow::Result<PathBuf> {
    let revision = format!("{commit}^{{commit}}");
    let find = cmd!(sh, "git rev-parse --verify --quiet --end-of-options {revision}");
    let hash = find.read().ok().with_context(|| format!("no commit is named {commit}"))?;
    let tree = sh.create_dir(format!("target/bench/{hash}"))?;
    if !tree.join("Cargo.toml").exists() {
        let archive = cmd!(sh, "git archive {hash}").output()?.stdout;
        cmd!(sh, "tar -x -C {tree} --exclude crates/bench").stdin(archive).quiet().run()?;
    }
    sh.write_file(tree.join("crates/bench/Cargo.toml"), MANIFEST)?;
    for file in ["lib.rs", "baseline.rs", "bin/timer.rs"] {
        let path = Path::new("crates/bench/src").join(file);
        sh.write_file(tree.join(&path), sh.read_file(path)?)?;
    }
    let _there = sh.push_dir(&tree);
    cmd!(sh, "cargo build --quiet --release --package blizzard-bench --target-dir target").run()?;
    Ok(tree.join("target/release/timer"))
}
