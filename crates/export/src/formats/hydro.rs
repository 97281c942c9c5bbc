//! Hydro's import archive, within the ceilings that a new installation sets.

use std::time::Duration;

use blizzard_gen::suite::Test;
use serde_json::{Value, json};

use super::{Delivery, Format, plain};
use crate::problem::{Group, SHORT_NAME, TAGS, answer, input};
use crate::statement::{ENGLISH, FIGURES, Illustration, STATEMENTS};
use crate::{Error, Files, Problem, submissions};

pub(super) const FORMAT: Format = Format {
    name: "hydro",
    about: "Hydro's import archive",
    delivery: Delivery::Archive,
    allows_hidden_files: true,
    lacks_subtasks: None,
    files,
    next_step: |_| "upload the archive under Problem Set, Import From Hydro".into(),
};

/// Beyond any of these three, the judge refuses to run a submission.
pub(crate) const MAX_CASES: usize = 100;
pub(crate) const MAX_TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY_MIB: u64 = 512;

fn files(problem: &Problem) -> Result<Files, Error> {
    let (tests, time_limit) = (problem.tests.len(), problem.time_limit);
    if tests > MAX_CASES {
        return Err(Error::TooManyForHydro(tests));
    }
    if time_limit * tests as u32 > MAX_TOTAL_TIME {
        return Err(Error::TooLongForHydro { tests, time_limit });
    }

    let mut files = testdata(problem).below("testdata");
    for figure in &FIGURES {
        files.add(format!("additional_file/{}", figure.svg_name()), figure.svg());
    }
    let metadata = json!({ "pid": "BOJ21611", "title": ENGLISH.parts().title, "tag": TAGS });
    files.add_yaml("problem.yaml", &metadata);
    for statement in &STATEMENTS {
        let text = statement.markdown(problem, layout, address);
        files.add(format!("problem_{}.md", statement.lang.code()), text);
    }
    // The importer submits what is in std/, and takes each extension for the key of a language.
    // `py` is Python 2, and Python 3's key has a dot in it, so no file name can ask for that.
    for (number, submission) in (1..).zip(submissions::accepted(&["c", "cpp", "java"])) {
        let key = match submission.extension {
            "cpp" => "cc",
            same => same,
        };
        files.add(format!("std/accepted-{number}.{key}"), submission.source);
    }
    Ok(files.below(SHORT_NAME))
}

fn testdata(problem: &Problem) -> Files {
    let subtasks: Vec<_> = (1..).zip(problem.groups()).map(subtask).collect();
    let config = json!({
        "time": format!("{}ms", problem.time_limit.as_millis()),
        "memory": format!("{}m", problem.memory_mib.min(MAX_MEMORY_MIB)),
        "checker_type": "default",
        "subtasks": subtasks,
    });
    let mut files = plain::files(&problem.tests);
    files.add_yaml("config.yaml", &config);
    files
}

fn subtask((id, group): (usize, Group)) -> Value {
    let case = |[input, output]: [String; 2]| json!({ "input": input, "output": output });
    let cases: Vec<_> = group.tests.into_iter().map(plain::names).map(case).collect();
    let mut subtask = json!({ "id": id, "score": group.points, "type": "min", "cases": cases });
    if !group.needs.is_empty() {
        subtask["if"] = json!(group.needs);
    }
    subtask
}

/// Hydro sets such a pair of blocks side by side, under its own headings.
fn layout(number: usize, sample: &Test) -> String {
    format!(
        "```input{number}\n{}```\n\n```output{number}\n{}```\n\n",
        input(sample),
        answer(sample)
    )
}

fn address(figure: &Illustration) -> String {
    format!("file://{}", figure.svg_name())
}
