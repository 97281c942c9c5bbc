//! The `dmoj` format, graded by DMOJ's own judge without a site.

use anyhow::ensure;
use serde_json::json;

use super::consumer::Consumer;
use super::{Exports, RIGHT_SOLUTION, WRONG_SOLUTION, expect};

const DMOJ: Consumer = Consumer { package: "dmoj", version: "4.1.0" };

pub(super) fn check(exports: &Exports) -> anyhow::Result<()> {
    let dmoj = DMOJ.install(exports)?;
    let problem = exports.make("dmoj")?;
    // JSON is YAML. The sandbox would not let a version manager's shim start.
    let settings = json!({
        "problem_storage_globs": [problem],
        "runtime": { "gcc11": "/usr/bin/gcc", "g++17": "/usr/bin/g++", "python3": "/usr/bin/python3" },
    });
    let settings_file = exports.work.join("dmoj/judge.yml");
    exports.sh.write_file(&settings_file, settings.to_string())?;
    let cli = || {
        (dmoj.program("dmoj-cli").arg("--config").arg(&settings_file))
            .arg("--history")
            .arg(exports.work.join("dmoj/history"))
            .args(["--no-ansi", "--only-executors", "C11,CPP17,PY3", "--"])
    };

    let report = expect(cli().args(["test", "blizzard"]), 0, "All tests passed")?;
    ensure!(!report.contains("Skipped"), "a language failed to load:\n{report}");
    // `test` only rules verdicts out, so it would let a wrong solution pass.
    let submit = |source| cli().args(["submit", "blizzard", "CPP17", source]);
    let all_passed = format!("Test case {} AC", blizzard_gen::suite::builtin().len());
    expect(submit(RIGHT_SOLUTION), 0, &all_passed)?;
    expect(submit(WRONG_SOLUTION), 0, " WA [")?;
    Ok(())
}
