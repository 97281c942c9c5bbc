//! `cargo xtask mutants`: what the default cross-check is worth, as the only test of a broken solver.

mod fault;

use std::path::{Path, PathBuf};
use std::process::Output;

use anyhow::ensure;
use blizzard_core::Backend;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use fault::Fault;

/// Plant faults in the solver and the quick reader, and see that fuzz-compare catches each
///
/// Needs a Unix shell.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the faults whose file or description holds this, such as `chain`
    #[arg(value_name = "TEXT", default_value = "")]
    filter: String,
    /// The list of faults
    #[arg(long, value_name = "FILE", default_value = PLANTED)]
    faults: PathBuf,
    /// The seed of the cross-check
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

const CORE: &str = "crates/blizzard-core";
const PLANTED: &str = "xtask/mutants/planted.txt";
const FAULTY_CORE: &str = "target/mutants/core";

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let list = sh.read_file(&args.faults)?;
    let faults = fault::parse(&list)?;
    let is_wanted = |fault: &Fault<'_>| {
        fault.file.contains(&args.filter) || fault.description.contains(&args.filter)
    };
    let wanted: Vec<_> = faults.iter().enumerate().filter(|(_, fault)| is_wanted(fault)).collect();
    ensure!(!wanted.is_empty(), "no fault's file or description holds `{}`", args.filter);
    let (wanted, skipped): (Vec<_>, Vec<_>) =
        wanted.into_iter().partition(|(_, fault)| runs_here(fault.file));
    ensure!(!wanted.is_empty(), "all these faults are in kernels that this CPU cannot run");
    if !skipped.is_empty() {
        println!("Skipping {} in kernels that this CPU cannot run.", skipped.len());
    }

    build(sh, &faults)?;
    let sound = cross_check(sh, args.seed, "none")?;
    ensure!(sound.status.success(), "the cross-check fails with no fault: {}", finding(&sound));
    let mut caught = 0;
    for &(number, Fault { file, description, .. }) in &wanted {
        let run = cross_check(sh, args.seed, &number.to_string())?;
        let verdict = if run.status.success() { "MISSED" } else { "caught" };
        println!("{verdict} {file}: {description}\n       {}", finding(&run));
        caught += usize::from(!run.status.success());
    }
    println!("Caught {caught} of {} (seed {}).", wanted.len(), args.seed);
    ensure!(caught == wanted.len(), "each missed fault needs a new kind of case");
    Ok(())
}

/// Whether this CPU can run the code in a `file` of the core crate.
fn runs_here(file: &str) -> bool {
    let has = |name| Backend::available().any(|backend| backend.name() == name);
    match file.strip_prefix("solver/kernel/") {
        Some("avx512.rs") => has("tuned-512"),
        Some("avx2.rs") => has("tuned") && cfg!(target_arch = "x86_64"),
        Some("neon.rs") => has("tuned") && cfg!(target_arch = "aarch64"),
        Some("vectors.rs") => has("tuned"),
        _ => true,
    }
}

/// Builds the cross-check once, on a copy of the core crate that holds all the `faults`.
fn build(sh: &Shell, faults: &[Fault<'_>]) -> anyhow::Result<()> {
    let (sources, copy) = (sh.current_dir().join(CORE).join("src"), Path::new(FAULTY_CORE));
    for Fault { file, .. } in faults {
        ensure!(sources.join(file).is_file(), "{CORE}/src has no file {file}");
    }
    // A file that is left untouched is not built again.
    let update = |path: PathBuf, text: String| match sh.read_file(&path) {
        Ok(old) if old == text => Ok(()),
        _ => sh.write_file(path, text),
    };
    update(copy.join("Cargo.toml"), sh.read_file(sources.with_file_name("Cargo.toml"))?)?;
    for entry in WalkDir::new(&sources) {
        let path = entry?.into_path();
        if path.is_file() {
            let file = path.strip_prefix(&sources)?.to_string_lossy();
            let mut code = fault::plant(&file, &sh.read_file(&path)?, faults)?;
            if file == "lib.rs" {
                code = format!("#![allow(warnings)]\n{code}{}", fault::SWITCH);
            }
            update(copy.join("src").join(&*file), code)?;
        }
    }
    let replace_core = format!("paths = ['{FAULTY_CORE}']");
    cmd!(sh, "cargo build --release --package blizzard-crosscheck --example compare")
        .args(["--config", &replace_core, "--target-dir", "target"])
        .run()?;
    Ok(())
}

/// The default run with one `fault` switched on. A solver that hangs or fills the memory is killed.
fn cross_check(sh: &Shell, seed: u64, fault: &str) -> anyhow::Result<Output> {
    let limits = "ulimit -c 0; ulimit -t 150; ulimit -v 4000000";
    let script = format!("{limits}; exec target/release/examples/compare {seed}");
    Ok(cmd!(sh, "sh -c {script}").env("FAULT", fault).ignore_status().output()?)
}

fn finding(run: &Output) -> String {
    match String::from_utf8_lossy(&run.stdout).trim() {
        "" => run.status.to_string(),
        printed => printed.to_owned(),
    }
}
