//! Hydro's import archive, within the ceilings that a new installation sets.

use anyhow::ensure;
use serde_json::json;

use super::plain;
use crate::commands::export::files::Files;
use crate::commands::export::problem::{
    MEMORY_LIMIT_MIB, Problem, SHORT_NAME, TAGS, TIME_LIMIT_SECONDS,
};
use crate::commands::export::statement::{ENGLISH, FIGURES, Illustration, STATEMENTS};
use crate::commands::export::submissions::Language;
use crate::commands::export::test_set::Test;

/// Beyond any of these three, the judge refuses to run a submission.
const MAX_CASES: usize = 100;
const MAX_TOTAL_SECONDS: usize = 60;
const MAX_MEMORY_MIB: u32 = 512;
/// The setting `limit.problem_files_max`, which counts test data and additional files.
const MAX_FILES: usize = 100;

pub(super) fn files(problem: &Problem, warnings: &mut Vec<String>) -> anyhow::Result<Files> {
    let most_tests = MAX_CASES.min(MAX_TOTAL_SECONDS / TIME_LIMIT_SECONDS as usize);
    let tests = problem.tests.len();
    ensure!(
        tests <= most_tests,
        "Hydro allows a problem {MAX_TOTAL_SECONDS} s in all, so {most_tests} tests of \
         {TIME_LIMIT_SECONDS} s, but these are {tests}; add {} fewer",
        tests - most_tests
    );

    let mut files = testdata(&problem.tests)?.below("testdata");
    for figure in &FIGURES {
        files.add(format!("additional_file/{}", figure.svg_name()), figure.svg());
    }
    let counted = files.paths().len();
    if counted > MAX_FILES {
        warnings.push(format!(
            "Hydro allows a problem {MAX_FILES} files, but this one has {counted}; \
             raise its setting limit.problem_files_max before you import it"
        ));
    }

    let metadata = json!({ "pid": "BOJ21611", "title": ENGLISH.parts().title, "tag": TAGS });
    files.add_yaml("problem.yaml", &metadata)?;
    for statement in &STATEMENTS {
        let text = statement.markdown(problem.samples(), layout, address);
        files.add(format!("problem_{}.md", statement.language), text);
    }
    // The importer submits what is in std/, and takes each extension for the key of a language.
    for (number, submission) in (1..).zip(problem.accepted()) {
        let key = match submission.language {
            Language::C => "c",
            Language::Cpp => "cc",
            Language::Java => "java",
            Language::Python => "py",
        };
        files.add(format!("std/accepted-{number}.{key}"), &*submission.source);
    }
    Ok(files.below(SHORT_NAME))
}

fn testdata(tests: &[Test]) -> anyhow::Result<Files> {
    let case = |[input, output]: [String; 2]| json!({ "input": input, "output": output });
    let cases: Vec<_> = tests.iter().map(plain::names).map(case).collect();
    let config = json!({
        "time": format!("{}ms", TIME_LIMIT_SECONDS * 1000),
        "memory": format!("{}m", MEMORY_LIMIT_MIB.min(MAX_MEMORY_MIB)),
        "checker_type": "default",
        "subtasks": [{ "id": 1, "score": 100, "type": "min", "cases": cases }],
    });
    let mut files = plain::files(tests);
    files.add_yaml("config.yaml", &config)?;
    Ok(files)
}

/// Hydro sets such a pair of blocks side by side, under its own headings.
fn layout(number: usize, sample: &Test) -> String {
    format!("```input{number}\n{}```\n\n```output{number}\n{}```\n\n", sample.input, sample.answer)
}

fn address(figure: &Illustration) -> String {
    format!("file://{}", figure.svg_name())
}
