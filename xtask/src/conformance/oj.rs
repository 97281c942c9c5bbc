//! The `plain` format, read by `oj test` and by our own grader.

use serde_json::json;
use xshell::cmd;

use super::{Exports, RIGHT_SOLUTION, WRONG_SOLUTION, expect};
use crate::pypi::Package;

const OJ: Package = Package { name: "online-judge-tools", version: "11.5.1" };

pub(super) fn check(exports: &Exports) -> anyhow::Result<()> {
    let oj = exports.install(&OJ)?;
    prevent_update_check(exports)?;
    let tests = exports.make("plain", &[])?;
    let program = exports.work.join("plain/solution");
    for (source, code, oj_says, judge_says) in
        [(RIGHT_SOLUTION, 0, "test success", "AC"), (WRONG_SOLUTION, 1, "test failed", "WA")]
    {
        cmd!(exports.sh, "c++ -O2 -o {program} {source}").run()?;
        expect(
            oj.program("oj").args(["test", "-c"]).arg(&program).arg("-d").arg(&tests),
            code,
            oj_says,
        )?;
        expect(exports.judge().args(["grade", source, "--tests"]).arg(&tests), code, judge_says)?;
    }
    Ok(())
}

/// `oj` asks PyPI for newer versions at every start, unless its cache holds a recent answer.
fn prevent_update_check(exports: &Exports) -> anyhow::Result<()> {
    let answer = json!({ "time": u32::MAX, "version": "0.0.0" });
    let cache = json!({ OJ.name: answer, "online-judge-api-client": answer });
    let path = exports.work.join("cache/online-judge-tools/pypi.json");
    Ok(exports.sh.write_file(path, cache.to_string())?)
}
