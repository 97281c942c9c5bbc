//! The `plain` format, read by `oj test` and by our own grader.

use serde_json::json;
use xshell::cmd;

use super::consumer::Consumer;
use super::{RIGHT_SOLUTION, WRONG_SOLUTION, Workshop, expect};

const OJ: Consumer = Consumer { package: "online-judge-tools", version: "11.5.1" };

pub(super) fn check(workshop: &Workshop) -> anyhow::Result<()> {
    let oj = OJ.install(workshop)?;
    prevent_update_check(workshop)?;
    let tests = workshop.export("plain")?;
    let program = workshop.work.join("plain/solution");
    for (source, code, oj_says, judge_says) in
        [(RIGHT_SOLUTION, 0, "test success", "AC"), (WRONG_SOLUTION, 1, "test failed", "WA")]
    {
        cmd!(workshop.sh, "c++ -O2 -o {program} {source}").run()?;
        expect(
            oj.program("oj").args(["test", "-c"]).arg(&program).arg("-d").arg(&tests),
            code,
            oj_says,
        )?;
        expect(workshop.judge().args(["grade", source, "--tests"]).arg(&tests), code, judge_says)?;
    }
    Ok(())
}

/// `oj` asks PyPI for newer versions at every start, unless its cache holds a recent answer.
fn prevent_update_check(workshop: &Workshop) -> anyhow::Result<()> {
    let answer = json!({ "time": u32::MAX, "version": "0.0.0" });
    let cache = json!({ OJ.package: answer, "online-judge-api-client": answer });
    let path = workshop.work.join("cache/online-judge-tools/pypi.json");
    Ok(workshop.sh.write_file(path, cache.to_string())?)
}
