//! `cargo xtask bench`: criterion's measurements as the table in docs/performance.md.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use serde_json::Value;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Measure the solver against the plain-list baseline, and print the ratios (about two minutes)
#[derive(clap::Args)]
pub(crate) struct Args {}

/// The benchmark's groups, and how the table describes them.
const WORKLOADS: [(&str, &str); 6] = [
    ("random", "N = 49, M = 100"),
    ("many-spells", "N = 49, M = 100,000"),
    ("to-the-edge", "N = 49, M = 100, every s = 24"),
    ("deep-chain", "N = 49, M = 100, a chain of over 500 waves"),
    ("small", "N = 7, M = 10"),
    ("large", "N = 499, M = 1,000"),
];

const BACK_ENDS: [&str; 2] = ["tuned", "portable"];

pub(crate) fn run(sh: &Shell, _: Args) -> anyhow::Result<()> {
    // A new folder, so that no ratio can mix two runs.
    let home = sh.create_temp_dir()?;
    let bench = cmd!(sh, "cargo bench --package blizzard-judge --bench solver -- --quiet");
    let status =
        Command::from(bench.env("CRITERION_HOME", home.path())).stdout(io::stderr()).status()?;
    ensure!(status.success(), "the benchmark failed: see its output above");
    print!("{}", Results::read(home.path())?.markdown()?);
    Ok(())
}

/// Measurements by workload and contender.
struct Results(HashMap<[String; 2], Measurement>);

#[derive(Clone, Copy)]
struct Measurement {
    nanoseconds: f64,
    cells_times_spells: f64,
}

impl Results {
    fn read(home: &Path) -> anyhow::Result<Self> {
        let mut results = HashMap::new();
        for entry in WalkDir::new(home) {
            let folder = entry?.into_path();
            if folder.ends_with("new") {
                let (key, measurement) = Measurement::read(&folder)
                    .with_context(|| format!("cannot read criterion's {}", folder.display()))?;
                results.insert(key, measurement);
            }
        }
        Ok(Self(results))
    }

    fn get(&self, workload: &str, contender: &str) -> Option<Measurement> {
        self.0.get(&[workload, contender].map(String::from)).copied()
    }

    fn markdown(&self) -> anyhow::Result<String> {
        let mut lines = vec![
            "| Workload | Baseline | Tuned | Portable | Reference | Parsing alone |".to_owned(),
            "|---|--:|--:|--:|--:|--:|".to_owned(),
        ];
        for (workload, title) in WORKLOADS {
            lines.push(format!("| {title} | {} |", self.row(workload)?.join(" | ")));
        }
        let scaling = BACK_ENDS.into_iter().filter_map(|back_end| {
            let cost = |workload| self.get(workload, back_end).map(Measurement::per_cell_and_spell);
            Some(format!("{back_end} {:.2}", cost("large")? / cost("random")?))
        });
        Ok(format!(
            "{}\n\nCost per cell and spell at N = 499, as a multiple of the first row's: {}.\n",
            lines.join("\n"),
            scaling.collect::<Vec<_>>().join(", "),
        ))
    }

    fn row(&self, workload: &str) -> anyhow::Result<[String; 5]> {
        let time = |contender| Some(self.get(workload, contender)?.nanoseconds);
        let baseline = time("baseline").with_context(|| format!("{workload} was not measured"))?;
        let [tuned, portable] = BACK_ENDS.map(|back_end| {
            time(back_end).map(|time| format!("{} (**{:.1}×**)", duration(time), baseline / time))
        });
        let [reference, parsing] = ["reference", "parse"].map(|name| time(name).map(duration));
        let cells = [Some(duration(baseline)), tuned, portable, reference, parsing];
        Ok(cells.map(|cell| cell.unwrap_or_else(|| "–".to_owned())))
    }
}

impl Measurement {
    fn read(folder: &Path) -> anyhow::Result<([String; 2], Self)> {
        let json = |name| -> anyhow::Result<Value> {
            Ok(serde_json::from_slice(&std::fs::read(folder.join(name))?)?)
        };
        let (about, estimates) = (json("benchmark.json")?, json("estimates.json")?);
        let name = |field| about[field].as_str().map(String::from).context("a name is missing");
        let number = |value: &Value| value.as_f64().context("a number is missing");
        let measurement = Self {
            nanoseconds: number(&estimates["median"]["point_estimate"])?,
            cells_times_spells: number(&about["throughput"]["Elements"])?,
        };
        Ok(([name("group_id")?, name("function_id")?], measurement))
    }

    fn per_cell_and_spell(self) -> f64 {
        self.nanoseconds / self.cells_times_spells
    }
}

/// Three significant figures, in the unit that suits.
fn duration(nanoseconds: f64) -> String {
    let (value, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|&(size, _)| nanoseconds >= size)
        .map_or((nanoseconds, "ns"), |(size, unit)| (nanoseconds / size, unit));
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_ratios_and_leaves_out_what_was_not_measured() {
        let mut results = Results(HashMap::new());
        for (workload, _) in WORKLOADS {
            let cells_times_spells = if workload == "large" { 8.0 } else { 2.0 };
            for (contender, nanoseconds) in
                [("baseline", 1.5e6), ("portable", 2e4), ("parse", 950.0)]
            {
                let measurement = Measurement { nanoseconds, cells_times_spells };
                results.0.insert([workload, contender].map(String::from), measurement);
            }
        }
        let table = results.markdown().unwrap();
        assert!(
            table.contains("| N = 7, M = 10 | 1.50 ms | – | 20.0 µs (**75.0×**) | – | 950 ns |\n")
        );
        assert!(table.ends_with("first row's: portable 0.25.\n"));
    }
}
