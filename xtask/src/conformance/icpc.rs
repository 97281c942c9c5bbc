//! The two ICPC formats. Their tools run every submission against the verdict of its folder.

use anyhow::ensure;

use super::{Exports, expect, scoring};
use crate::pypi::Package;

const BAPCTOOLS: Package = Package { name: "bapctools", version: "2026.10.0" };
const PROBLEMTOOLS: Package = Package { name: "problemtools", version: "1.20260907" };

/// Any warning makes `bt` fail.
pub(super) fn check_current(exports: &Exports) -> anyhow::Result<()> {
    let tools = exports.install(&BAPCTOOLS)?;
    // A limit that is not whole needs one more setting than the usual one.
    let _inside = exports.sh.push_dir(exports.make("icpc", &["--time-limit", "1.5"])?);
    tools.program("bt").args(["validate", "--no-bar"]).run()?;
    tools.program("bt").args(["run", "--no-bar"]).run()?;
    if exports.args.statements {
        tools.program("bt").args(["pdf", "--no-bar", "--cp"]).run()?;
    }
    Ok(())
}

pub(super) fn check_legacy(exports: &Exports) -> anyhow::Result<()> {
    let tools = exports.install(&PROBLEMTOOLS)?;
    let verify = |package| {
        let verify = (tools.program("verifyproblem").arg(package))
            .args(["-p", "config", "data", "validators", "submissions"])
            .args(exports.args.statements.then_some("statement"));
        expect(verify, 0, "tested: 0 errors, 0 warnings")
    };
    verify(exports.make("icpc-legacy", &[])?)?;

    let package = exports.make("icpc-legacy", &["--subtasks"])?;
    let solutions = scoring::partly_right(exports, &package)?;
    for (source, score) in &solutions {
        let folder = if *score > 0 { "partially_accepted" } else { "wrong_answer" };
        let folder = exports.sh.create_dir(package.join("submissions").join(folder))?;
        exports.sh.copy_file(source, folder)?;
    }
    let report = verify(package)?;
    for (source, score) in solutions {
        // Its row in the closing table ends with the points and the time.
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        let row = report.lines().rfind(|line| line.trim_start().starts_with(&*name));
        let points = row.and_then(|row| row.split_whitespace().nth_back(1)?.parse().ok());
        ensure!(points == Some(score), "grade gives {name} {score} points, but:\n{report}");
    }
    Ok(())
}
