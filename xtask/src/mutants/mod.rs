//! `cargo xtask mutants`: what the default comparison is worth, as the only test of a broken solver.

mod instrument;
mod lists;

use std::collections::{BTreeMap, HashSet};
use std::fs::OpenOptions;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use instrument::{Instrumenter, Mutant, SWITCH};
use lists::Entry;

/// Break the solver and the quick reader in every small way, and see that fuzz-compare notices
///
/// Uses one core, and goes on where it was stopped. Needs a Unix shell.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the mutants whose names hold this, such as `chain::`
    #[arg(value_name = "TEXT", default_value = "")]
    filter: String,
    /// Only the planted faults
    #[arg(long)]
    planted: bool,
    /// The seed of the comparison
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Give each mutant only the run's first 300 cases
    #[arg(long, conflicts_with = "all")]
    quick: bool,
    /// Give the whole run even to the mutants that are listed as harmless
    #[arg(long)]
    all: bool,
}

const CORE: &str = "crates/blizzard-core";
const WORK: &str = "target/mutants";

/// A run's length in cases, and the seconds of CPU after which it counts as hung.
#[derive(Clone, Copy)]
struct Stage(&'static str, &'static str);

const START: Stage = Stage("300", "3");
const WHOLE: Stage = Stage("", "150");

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let planted = Entry::parse_all(&sh.read_file("xtask/mutants/planted.txt")?);
    let harmless = Entry::parse_all(&sh.read_file("xtask/mutants/harmless.txt")?);
    let mutants = instrument_core(sh, &planted)?;
    for entry in planted.iter().chain(&harmless) {
        let is_found = mutants.iter().any(|mutant| entry.names(&mutant.name));
        ensure!(is_found, "xtask/mutants lists `{}`, which fits no code", entry.0);
    }
    let mut trial = Trial::build(sh, args.seed)?;
    for stage in if args.quick { &[START][..] } else { &[START, WHOLE] } {
        let fault = trial.outcome(usize::MAX, *stage)?;
        ensure!(fault.is_empty(), "the comparison fails with no mutant at all: {fault}");
    }

    let mut counts = BTreeMap::<_, usize>::new();
    for (number, Mutant { name, is_planted }) in mutants.iter().enumerate() {
        if !name.contains(&args.filter) || (args.planted && !is_planted) {
            continue;
        }
        let is_listed = !is_planted && harmless.iter().any(|entry| entry.names(name));
        let mut fault = trial.outcome(number, START)?;
        if fault.is_empty() && !args.quick && (args.all || !is_listed) {
            fault = trial.outcome(number, WHOLE)?;
        }
        let verdict = match &*fault {
            "" if is_listed => "harmless",
            "" => "MISSED",
            _ if fault.starts_with("case ") => "caught",
            _ => "hung or crashed",
        };
        eprintln!("{}/{} {verdict}: {name}\t{fault}", number + 1, mutants.len());
        *counts
            .entry((if *is_planted { "planted" } else { "mechanical" }, verdict))
            .or_default() += 1;
    }
    ensure!(!counts.is_empty(), "no mutant's name holds `{}`", args.filter);
    counts.iter().for_each(|((kind, verdict), count)| println!("{count:>5} {kind}, {verdict}"));
    ensure!(
        counts.keys().all(|&(_, verdict)| verdict != "MISSED"),
        "each missed mutant needs a new kind of case, or a reason in xtask/mutants/harmless.txt"
    );
    Ok(())
}

/// Makes a copy of the core crate with the mutants in it.
fn instrument_core(sh: &Shell, planted: &[Entry]) -> anyhow::Result<Vec<Mutant>> {
    let root = sh.current_dir().join(CORE);
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new(root.join("src")) {
        let path = entry?.into_path();
        if path.is_file() {
            sources.insert(path.strip_prefix(&root)?.to_owned(), sh.read_file(&path)?);
        }
    }
    let mut instrumenter = Instrumenter::new(numbers(sources.values()), planted);
    sources.insert("Cargo.toml".into(), sh.read_file(root.join("Cargo.toml"))?);
    for (path, source) in sources {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let code = match &*name {
            "lib" => format!(
                "#![allow(warnings, unsafe_code, arithmetic_overflow, unconditional_panic)]\n{source}{SWITCH}"
            ),
            "rehearsal" | "backend" => source,
            _ if name == "quick" || path.starts_with("src/solver") => instrumenter
                .rewrite(&name, &source)
                .with_context(|| format!("cannot parse {}", path.display()))?,
            _ => source,
        };
        // An untouched file is not built again.
        let copy = Path::new(WORK).join("core").join(&path);
        if sh.read_file(&copy).ok().as_ref() != Some(&code) {
            sh.write_file(copy, code)?;
        }
    }
    Ok(instrumenter.mutants)
}

/// The names of the constants that are sizes.
fn numbers<'a>(sources: impl Iterator<Item = &'a String>) -> HashSet<String> {
    let name =
        |line: &str| Some(line.split_once("const ")?.1.split_once(": usize =")?.0.to_owned());
    sources.flat_map(|source| source.lines()).filter_map(name).collect()
}

/// The comparison, built on the mutated core, and what it has said so far.
struct Trial<'a> {
    sh: &'a Shell,
    program: PathBuf,
    seed: String,
    journal: PathBuf,
    known: BTreeMap<String, String>,
}

impl<'a> Trial<'a> {
    fn build(sh: &'a Shell, seed: u64) -> anyhow::Result<Self> {
        let replace_core = format!("paths = ['{WORK}/core']");
        cmd!(sh, "cargo build --release --package blizzard-crosscheck --example compare")
            .args(["--config", &replace_core, "--target-dir", "target"])
            .run()?;
        let work = sh.current_dir().join(WORK);
        let program = work.join("compare");
        sh.copy_file("target/release/examples/compare", &program)?;

        let build = (sh.read_binary_file(&program)?, seed);
        let build = BuildHasherDefault::<DefaultHasher>::default().hash_one(build);
        let journal = work.join(format!("{build:016x}.tsv"));
        let lines = sh.read_file(&journal).unwrap_or_default();
        let known = lines.lines().filter_map(|line| line.split_once('\t'));
        let known = known.map(|(run, fault)| (run.to_owned(), fault.to_owned())).collect();
        Ok(Self { sh, program, seed: seed.to_string(), journal, known })
    }

    /// What goes wrong with this mutant switched on: nothing, if it survives.
    fn outcome(&mut self, number: usize, Stage(cases, seconds): Stage) -> anyhow::Result<String> {
        let run = format!("{number} {cases}");
        if let Some(fault) = self.known.get(&run) {
            return Ok(fault.clone());
        }
        let limited =
            format!("ulimit -c 0; ulimit -t {seconds}; ulimit -v 2000000; exec \"$0\" $1 {cases}");
        let Self { sh, program, seed, .. } = self;
        let output = cmd!(sh, "sh -c {limited} {program} {seed}")
            .envs([("MUTANT", &*number.to_string()), ("RAYON_NUM_THREADS", "1")])
            .ignore_status()
            .output()?;
        let fault = match output.status.code() {
            Some(0) => String::new(),
            Some(1) => String::from_utf8_lossy(&output.stdout).trim().to_owned(),
            _ => output.status.to_string(),
        };
        writeln!(
            OpenOptions::new().create(true).append(true).open(&self.journal)?,
            "{run}\t{fault}"
        )?;
        Ok(fault)
    }
}
