//! A DMOJ problem folder. The statement and the limits live on the site, where the setter puts them.

use blizzard_gen::suite::Test;
use serde_json::{Value, json};

use super::{Delivery, Format, plain};
use crate::problem::{Group, answer, input};
use crate::statement::{FIGURES, Illustration, STATEMENTS, Statement};
use crate::stored::{Marks, TimeSetting};
use crate::submissions::{self, COMMON, Submission};
use crate::{Files, Problem, archive};

pub(super) const FORMAT: Format = Format {
    name: "dmoj",
    about: "A DMOJ problem folder: init.yml and its archive",
    delivery: Delivery::Folder,
    allows_hidden_files: true,
    lacks_subtasks: None,
    files,
    ceilings_passed: |_| Vec::new(),
    marks: Marks {
        file: "init.yml",
        time: &[TimeSetting { file: "init.yml", lead: "time: ", in_milliseconds: false }],
        subtasks: Some(("init.yml", "dependencies")),
        ..Marks::NONE
    },
    next_step,
};

const ARCHIVE: &str = "data.zip";

fn files(problem: &Problem) -> Files {
    let mut files = Files::default();
    let self_tests = submissions::written_in(COMMON).filter_map(|it| self_test(&it, problem));
    let init = json!({
        "archive": ARCHIVE,
        "test_cases": problem.groups().iter().map(batch).collect::<Vec<_>>(),
        "tests": self_tests.collect::<Vec<_>>(),
    });
    files.add_yaml("init.yml", &init);
    files.add(ARCHIVE, archive::pack(&plain::files(&problem.tests)));

    for submission in submissions::written_in(COMMON) {
        files.add(submission.path, submission.source);
    }
    for statement in &STATEMENTS {
        let path = format!("statement/problem.{}.md", statement.lang.code());
        files.add(path, markdown(statement, problem));
    }
    for figure in &FIGURES {
        files.add(format!("statement/{}", figure.svg_name()), figure.svg());
    }
    files
}

fn next_step(problem: &Problem) -> String {
    format!(
        "put the folder with your judges' problems. On the site, add a problem whose code is\n\
         the folder's name, with {} s, {} KiB and the text in statement/{}",
        problem.seconds(),
        problem.memory_mib * 1024,
        if problem.subtasks.is_empty() { "" } else { ",\nand allow partial points" }
    )
}

/// A batch scores all or nothing.
fn batch(group: &Group) -> Value {
    let cases: Vec<_> = group.tests.iter().copied().map(case).collect();
    let mut batch = json!({ "points": group.points, "batched": cases });
    if !group.needs.is_empty() {
        batch["dependencies"] = json!(group.needs);
    }
    batch
}

fn case(test: &Test) -> Value {
    let [input, output] = plain::names(test);
    json!({ "in": input, "out": output })
}

/// What `dmoj-cli test` runs. Its `expect` lists the verdicts that any one case may get.
fn self_test(submission: &Submission, problem: &Problem) -> Option<Value> {
    let language = match submission.extension {
        "c" => "C11",
        "cpp" => "CPP17",
        "py" => "PY3",
        // DMOJ's sandbox does not start Debian's JDK, so no such test could be tried.
        _ => return None,
    };
    // SC marks the cases that are skipped after the first failure.
    let expect: &[&str] = match submission.verdict {
        "accepted" => &["AC"],
        "wrong_answer" => &["AC", "WA", "SC"],
        "time_limit_exceeded" => &["AC", "TLE", "SC"],
        _ => &["AC", "RTE", "IR", "SC"],
    };
    Some(json!({
        "source": submission.path,
        "language": language,
        "time": problem.seconds(),
        "memory": problem.memory_mib * 1024,
        "expect": expect,
    }))
}

fn markdown(statement: &Statement, problem: &Problem) -> String {
    let layout = |number, test: &Test| {
        let blocks = statement.sample_headings(number).into_iter().zip([input(test), answer(test)]);
        blocks.map(|(heading, text)| format!("## {heading}\n\n```\n{text}```\n\n")).collect()
    };
    let text = statement.markdown(problem, layout, Illustration::svg_name);
    format!("# {}\n\n{text}", statement.parts().title)
}
