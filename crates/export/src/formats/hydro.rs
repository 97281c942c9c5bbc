//! Hydro's import archive, within the ceilings that a new installation sets.

use blizzard_gen::suite::Test;
use serde_json::json;

use super::{Delivery, Format, plain};
use crate::problem::{SHORT_NAME, TAGS, answer, input};
use crate::statement::{ENGLISH, FIGURES, Illustration, STATEMENTS};
use crate::{Error, Files, Problem, submissions};

pub(super) const FORMAT: Format = Format {
    name: "hydro",
    about: "Hydro's import archive",
    delivery: Delivery::Archive,
    allows_hidden_files: true,
    files,
    next_step: |_| "upload the archive under Problem Set, Import From Hydro".into(),
};

/// Beyond any of these three, the judge refuses to run a submission.
const MAX_CASES: usize = 100;
pub(crate) const MAX_TOTAL_SECONDS: f64 = 60.0;
const MAX_MEMORY_MIB: u64 = 512;

fn files(problem: &Problem) -> Result<Files, Error> {
    let (tests, seconds) = (problem.tests.len(), problem.time_limit.as_secs_f64());
    let most = MAX_CASES.min((MAX_TOTAL_SECONDS / seconds) as usize);
    if tests > most {
        return Err(Error::TooManyForHydro { tests, most, seconds });
    }

    let mut files = testdata(problem).below("testdata");
    for figure in &FIGURES {
        files.add(format!("additional_file/{}", figure.svg_name()), figure.svg());
    }
    let metadata = json!({ "pid": "BOJ21611", "title": ENGLISH.parts().title, "tag": TAGS });
    files.add_yaml("problem.yaml", &metadata);
    for statement in &STATEMENTS {
        let text = statement.markdown(problem.samples(), layout, address);
        files.add(format!("problem_{}.md", statement.language), text);
    }
    // The importer submits what is in std/, and takes each extension for the key of a language.
    for (number, submission) in (1..).zip(submissions::accepted()) {
        let key = match submission.extension {
            "cpp" => "cc",
            same => same,
        };
        files.add(format!("std/accepted-{number}.{key}"), submission.source);
    }
    Ok(files.below(SHORT_NAME))
}

fn testdata(problem: &Problem) -> Files {
    let case = |[input, output]: [String; 2]| json!({ "input": input, "output": output });
    let cases: Vec<_> = problem.tests.iter().map(plain::names).map(case).collect();
    let config = json!({
        "time": format!("{}ms", problem.time_limit.as_millis()),
        "memory": format!("{}m", problem.memory_mib.min(MAX_MEMORY_MIB)),
        "checker_type": "default",
        "subtasks": [{ "id": 1, "score": 100, "type": "min", "cases": cases }],
    });
    let mut files = plain::files(&problem.tests);
    files.add_yaml("config.yaml", &config);
    files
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
