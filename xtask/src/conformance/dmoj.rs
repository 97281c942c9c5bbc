//! The `dmoj` format, graded by DMOJ's own judge without a site.

use std::path::Path;

use anyhow::ensure;
use blizzard_gen::Subtask;
use serde_json::json;
use xshell::Cmd;

use super::consumer::Installed;
use super::{Exports, RIGHT_SOLUTION, WRONG_SOLUTION, expect, scoring};
use crate::pypi::Package;

const DMOJ: Package = Package { name: "dmoj", version: "4.1.0" };

pub(super) fn check(exports: &Exports) -> anyhow::Result<()> {
    let dmoj = exports.install(&DMOJ)?;
    let problem = exports.make("dmoj", &[])?;
    let report =
        expect(cli(exports, &dmoj, &problem)?.args(["test", "blizzard"]), 0, "All tests passed")?;
    ensure!(!report.contains("Skipped"), "a language failed to load:\n{report}");

    // `test` only rules verdicts out, so it would let a wrong solution pass.
    let submit = |problem: &Path, source: &Path, phrase: &str| {
        expect(
            cli(exports, &dmoj, problem)?.args(["submit", "blizzard", "CPP17"]).arg(source),
            0,
            phrase,
        )
    };
    let all_passed = format!("Test case {} AC", blizzard_gen::suite::builtin().len());
    submit(&problem, RIGHT_SOLUTION.as_ref(), &all_passed)?;
    submit(&problem, WRONG_SOLUTION.as_ref(), " WA [")?;

    let problem = exports.make("dmoj", &["--subtasks"])?;
    let solutions = scoring::partly_right(exports, &problem)?;
    for (source, score) in solutions.into_iter().chain([(RIGHT_SOLUTION.into(), 100)]) {
        let report = submit(&problem, &source, &format!("Batch #{}", Subtask::ALL.len()))?;
        ensure!(points(&report) == score, "grade gives {source:?} {score} points, but:\n{report}");
    }
    Ok(())
}

/// The site would add up the batches in which the judge accepted every case.
fn points(report: &str) -> u64 {
    let is_passed = |batch: &str| {
        batch.lines().filter(|line| line.contains("Test case")).all(|line| line.contains(" AC "))
    };
    let batches = report.split("Batch #").skip(1).zip(Subtask::ALL);
    batches.filter(|(batch, _)| is_passed(batch)).map(|(_, it)| u64::from(it.points)).sum()
}

fn cli<'a>(exports: &Exports, dmoj: &'a Installed, problem: &Path) -> anyhow::Result<Cmd<'a>> {
    // JSON is YAML. The sandbox would not let a version manager's shim start.
    let settings = json!({
        "problem_storage_globs": [problem],
        "runtime": { "gcc11": "/usr/bin/gcc", "g++17": "/usr/bin/g++", "python3": "/usr/bin/python3" },
    });
    let settings_file = exports.work.join("dmoj/judge.yml");
    exports.sh.write_file(&settings_file, settings.to_string())?;
    Ok((dmoj.program("dmoj-cli").arg("--config").arg(&settings_file))
        .arg("--history")
        .arg(exports.work.join("dmoj/history"))
        .args(["--no-ansi", "--only-executors", "C11,CPP17,PY3", "--"]))
}
