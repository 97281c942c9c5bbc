//! Partly right solutions, and the scores that `judge grade` gives them.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{Exports, RIGHT_SOLUTION, WRONG_SOLUTION};

/// Makes a solution print nothing when N starts with `DIGIT`.
const SABOTAGE: &str = "#include <cstdio>\n#include <cstdlib>\n\
    static int first = std::ungetc(std::getchar(), stdin) == DIGIT ? (std::exit(0), 0) : 0;\n";

/// C++ sources with their scores on the export at `tests`.
pub(super) fn partly_right(exports: &Exports, tests: &Path) -> anyhow::Result<Vec<(PathBuf, u64)>> {
    let mut sources = vec![exports.sh.current_dir().join(WRONG_SOLUTION)];
    // One fails only the largest boards. The other fails subtask 1, on which some others depend.
    for digit in ['4', '9'] {
        let sabotage = SABOTAGE.replace("DIGIT", &format!("'{digit}'"));
        let path = exports.work.join(format!("silent_on_{digit}.cpp"));
        exports.sh.write_file(&path, sabotage + &exports.sh.read_file(RIGHT_SOLUTION)?)?;
        sources.push(path);
    }
    let grade = exports.judge().args(["grade", "--json", "--tests"]).arg(tests).args(&sources);
    let report: serde_json::Value = serde_json::from_str(&grade.ignore_status().read()?)?;
    let scored = sources.into_iter().enumerate().map(|(index, source)| {
        Ok((source, report["programs"][index]["score"].as_u64().context("grade gave no score")?))
    });
    scored.collect()
}
