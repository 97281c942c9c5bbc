//! Hydro's import archive.

use std::time::Duration;

use blizzard_gen::suite::Test;
use serde_json::{Value, json};

use super::{Delivery, Format, plain};
use crate::files::yaml;
use crate::problem::{Group, SHORT_NAME, TAGS, answer, input};
use crate::statement::{ENGLISH, FIGURES, Illustration, STATEMENTS};
use crate::stored::{Marks, TimeSetting};
use crate::{Files, Problem, submissions};

pub(super) const FORMAT: Format = Format {
    name: "hydro",
    about: "Hydro's import archive",
    delivery: Delivery::Archive,
    allows_hidden_files: true,
    lacks_subtasks: None,
    files,
    ceilings_passed,
    marks: Marks {
        file: "config.yaml",
        time: &[TimeSetting { file: "config.yaml", lead: "time: ", in_milliseconds: true }],
        repair: with_equal_time,
        subtasks: Some(("config.yaml", "id: 2")),
        ..Marks::NONE
    },
    next_step: |_| "upload the archive under Problem Set, Import From Hydro".into(),
};

/// Beyond any of these three, the judge refuses to run a submission.
const MAX_CASES: usize = 100;
const MAX_TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY_MIB: u64 = 512;

fn ceilings_passed(problem: &Problem) -> Vec<String> {
    let tests = problem.tests.len();
    let total = (problem.time_limit * tests as u32).as_millis().div_ceil(1000);
    let ceilings = [
        (tests as u128, MAX_CASES as u128, "tests", "testcases_max"),
        (total, MAX_TOTAL_TIME.as_secs().into(), "s for all its tests", "total_time_limit"),
    ];
    let passed = ceilings.into_iter().filter(|(needed, most, ..)| needed > most);
    let advice = |(needed, most, what, setting)| {
        format!(
            "by default Hydro allows a problem {most} {what}, and cancels every submission beyond \
             that; raise its judge's setting `{setting}` to {needed} or more"
        )
    };
    passed.map(advice).collect()
}

/// Hydro doubles the time of Java and Kotlin, and then holds the sum against its ceiling. This gives
/// them the statement's limit, also in a `config` that was exported without.
fn with_equal_time(config: String) -> String {
    match config.contains("time_limit_rate") {
        true => config,
        false => format!("{}\ntime_limit_rate:\n  java: 1\n  kt.jvm: 1\n", config.trim_end()),
    }
}

fn files(problem: &Problem) -> Files {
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
    files.below(SHORT_NAME)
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
    files.add("config.yaml", with_equal_time(yaml(&config)));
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
