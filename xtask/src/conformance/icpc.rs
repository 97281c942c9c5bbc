//! The two ICPC formats. Their tools run every submission against the verdict of its folder.

use super::consumer::Consumer;
use super::{Exports, expect};

const BAPCTOOLS: Consumer = Consumer { package: "bapctools", version: "2026.10.0" };
const PROBLEMTOOLS: Consumer = Consumer { package: "problemtools", version: "1.20260907" };

/// Any warning makes `bt` fail.
pub(super) fn check_current(exports: &Exports) -> anyhow::Result<()> {
    let tools = BAPCTOOLS.install(exports)?;
    let _inside = exports.sh.push_dir(exports.make("icpc")?);
    tools.program("bt").args(["validate", "--no-bar"]).run()?;
    tools.program("bt").args(["run", "--no-bar"]).run()?;
    if exports.args.statements {
        tools.program("bt").args(["pdf", "--no-bar", "--cp"]).run()?;
    }
    Ok(())
}

pub(super) fn check_legacy(exports: &Exports) -> anyhow::Result<()> {
    let tools = PROBLEMTOOLS.install(exports)?;
    let package = exports.make("icpc-legacy")?;
    let verify = (tools.program("verifyproblem").arg(package))
        .args(["-p", "config", "data", "validators", "submissions"])
        .args(exports.args.statements.then_some("statement"));
    expect(verify, 0, "tested: 0 errors, 0 warnings")?;
    Ok(())
}
