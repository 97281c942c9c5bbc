//! `cargo xtask corpus`: how well `judge stress` names, places and mends the bugs of a corpus.
//!
//! A corpus has a folder for each right program, with its bugs as patches. A patch starts with its
//! labels: `Bugs:` a count, `Mistakes:` their names or `none`, and `Functions:` those that hold them,
//! with `-` for code outside any.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use serde_json::Value;
use xshell::{Shell, cmd};

/// Score naming, placing and mending on programs with known bugs
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the patches whose path holds one of these
    filters: Vec<String>,
    /// The corpus
    #[arg(long, value_name = "DIR", default_value = "testdata/corpus")]
    corpus: PathBuf,
    /// The `judge` to score [default: a release build]
    #[arg(long, value_name = "PATH")]
    judge: Option<PathBuf>,
    /// Passed on to `judge stress`
    #[arg(last = true)]
    flags: Vec<String>,
}

/// A wrong program, and its labels.
struct Patched {
    file_name: String,
    source: String,
    bugs: usize,
    mistakes: Vec<String>,
    functions: Vec<String>,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    if args.judge.is_none() {
        cmd!(sh, "cargo build --release --package blizzard-judge").run()?;
    }
    let judge =
        sh.current_dir().join(args.judge.as_deref().unwrap_or("target/release/judge".as_ref()));
    let (mut counts, mut times) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, Vec<_>>::new());
    for patch in patches(sh, &args)? {
        let program = Patched::read(sh, &patch).with_context(|| patch.display().to_string())?;
        let folder = sh.create_temp_dir()?;
        let (path, flags) = (folder.path().join(&program.file_name), &args.flags);
        sh.write_file(&path, &program.source)?;
        let started = Instant::now();
        let report = cmd!(sh, "{judge} stress {path} --seed 1 --json {flags...}");
        let report: Value = serde_json::from_str(&report.ignore_status().ignore_stderr().read()?)?;
        let seconds = started.elapsed().as_secs_f64();

        let fix = match (&report["fix"]["complete"], report["fix"]["source"].as_str()) {
            (Value::Bool(true), Some(source)) => {
                times
                    .entry(path.extension().map(|it| it.display().to_string()))
                    .or_default()
                    .push(seconds);
                // Other cases than those that it was mended on.
                sh.write_file(&path, source)?;
                let graded = cmd!(sh, "{judge} grade {path} --seed 2 --json");
                let graded: Value =
                    serde_json::from_str(&graded.ignore_status().ignore_stderr().read()?)?;
                match graded["programs"][0]["verdict"]
                    .as_str()
                    .context("a mended program could not be graded")?
                {
                    "AC" => "mended",
                    _ => "mended WRONGLY",
                }
            }
            (Value::Bool(false), _) => "mended in part",
            _ => "not mended",
        };
        let bugs = if program.bugs == 1 { "one bug" } else { "several bugs" };
        let scores = [program.naming(&report), program.placing(&report), fix];
        scores.iter().for_each(|&score| *counts.entry((score, bugs)).or_default() += 1);
        let name = patch
            .strip_prefix(sh.current_dir().join(&args.corpus))
            .unwrap_or(&patch)
            .with_extension("");
        println!("{:60} {seconds:5.1} s  {}", name.display(), scores.join(", "));
    }
    println!();
    counts.iter().for_each(|((score, bugs), count)| println!("{count:4}  {score} ({bugs})"));
    for (language, mut times) in times {
        times.sort_by(f64::total_cmp);
        println!(
            "Median time to a complete fix, .{}: {:.1} s",
            language.unwrap_or_default(),
            times[times.len() / 2]
        );
    }
    Ok(())
}

fn patches(sh: &Shell, args: &Args) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in sh.read_dir(&args.corpus)?.into_iter().filter(|it| it.is_dir()) {
        files.extend(sh.read_dir(folder)?);
    }
    let is_wanted =
        |path: &str| args.filters.is_empty() || args.filters.iter().any(|it| path.contains(it));
    files.retain(|path| is_patch(path) && is_wanted(&path.to_string_lossy()));
    Ok(files)
}

fn is_patch(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "patch")
}

impl Patched {
    fn read(sh: &Shell, patch: &Path) -> anyhow::Result<Self> {
        let files = sh.read_dir(patch.with_file_name(""))?;
        let right = files.iter().find(|it| !is_patch(it)).context("no program lies beside it")?;
        let text = sh.read_file(patch)?;
        let (header, diff) = text.split_once("\n\n").context("it has no labels")?;
        let label = |name: &str| -> anyhow::Result<Vec<String>> {
            let words = header.lines().find_map(|line| line.strip_prefix(name));
            Ok(words
                .context(format!("it has no {name}"))?
                .split_whitespace()
                .map(str::to_owned)
                .collect())
        };
        Ok(Self {
            file_name: right.file_name().unwrap_or_default().display().to_string(),
            source: diffy::apply(&sh.read_file(right)?, &diffy::Patch::from_str(diff)?)?,
            bugs: label("Bugs:")?.concat().parse()?,
            mistakes: label("Mistakes:")?,
            functions: label("Functions:")?,
        })
    }

    fn naming(&self, report: &Value) -> &'static str {
        let names = report["mistakes"].as_array().map_or(&[][..], |it| it);
        match names {
            [] if self.mistakes == ["none"] => "named nothing, as labelled",
            [] => "named nothing",
            _ if names.iter().all(|name| self.mistakes.iter().any(|it| name == it)) => {
                "named as labelled"
            }
            _ => "named otherwise",
        }
    }

    fn placing(&self, report: &Value) -> &'static str {
        let place = &report["place"];
        match place["function"].as_str().or(place["line"].as_u64().map(|_| "-")) {
            None => "placed in no function",
            Some(function) if self.functions.iter().any(|it| it == function) => {
                "placed in the right function"
            }
            Some(_) => "placed in ANOTHER function",
        }
    }
}
