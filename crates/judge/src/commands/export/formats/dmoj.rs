//! A DMOJ problem folder. The statement and the limits live on the site, where the setter puts them.

use serde_json::{Value, json};

use super::plain;
use crate::commands::export::destination::archive;
use crate::commands::export::files::Files;
use crate::commands::export::problem::{MEMORY_LIMIT_MIB, Problem, TIME_LIMIT_SECONDS};
use crate::commands::export::statement::{FIGURES, Illustration, STATEMENTS, Statement};
use crate::commands::export::submissions::{Language, Submission, Verdict};
use crate::commands::export::test_set::Test;

const ARCHIVE: &str = "data.zip";
const MEMORY_LIMIT_KIB: u32 = MEMORY_LIMIT_MIB * 1024;

pub(super) fn files(problem: &Problem) -> anyhow::Result<Files> {
    let mut files = Files::default();
    // One batch scores all or nothing.
    let cases: Vec<_> = problem.tests.iter().map(case).collect();
    let init = json!({
        "archive": ARCHIVE,
        "test_cases": [{ "points": 100, "batched": cases }],
        "tests": problem.submissions.iter().filter_map(self_test).collect::<Vec<_>>(),
    });
    files.add_yaml("init.yml", &init)?;
    files.add(ARCHIVE, archive::pack(&plain::files(&problem.tests))?);

    for submission in &problem.submissions {
        files.add(&submission.path, &*submission.source);
    }
    for statement in &STATEMENTS {
        let path = format!("statement/problem.{}.md", statement.language);
        files.add(path, markdown(statement, problem.samples()));
    }
    for figure in &FIGURES {
        files.add(format!("statement/{}", figure.svg_name()), figure.svg());
    }
    Ok(files)
}

pub(super) fn next_step() -> String {
    format!(
        "put the folder with your judges' problems. On the site, add a problem whose code is\n\
         the folder's name, with {TIME_LIMIT_SECONDS} s, {MEMORY_LIMIT_KIB} KiB and the text in \
         statement/"
    )
}

fn case(test: &Test) -> Value {
    let [input, output] = plain::names(test);
    json!({ "in": input, "out": output })
}

/// What `dmoj-cli test` runs. Its `expect` lists the verdicts that any one case may get.
fn self_test(submission: &Submission) -> Option<Value> {
    let language = match submission.language {
        Language::C => "C11",
        Language::Cpp => "CPP17",
        Language::Python => "PY3",
        // DMOJ's sandbox does not start Debian's JDK, so no such test could be tried.
        Language::Java => return None,
    };
    // SC marks the cases that are skipped after the first failure.
    let expect: &[&str] = match submission.verdict {
        Verdict::Accepted => &["AC"],
        Verdict::WrongAnswer => &["AC", "WA", "SC"],
        Verdict::TimeLimitExceeded => &["AC", "TLE", "SC"],
        Verdict::RunTimeError => &["AC", "RTE", "IR", "SC"],
    };
    Some(json!({
        "source": submission.path,
        "language": language,
        "time": TIME_LIMIT_SECONDS,
        "memory": MEMORY_LIMIT_KIB,
        "expect": expect,
    }))
}

fn markdown(statement: &Statement, samples: &[Test]) -> String {
    let layout = |number, test: &Test| {
        let block = |heading, text| format!("## {heading} {number}\n\n```\n{text}```\n\n");
        block(statement.words.sample_input, &test.input)
            + &block(statement.words.sample_output, &test.answer)
    };
    let text = statement.markdown(samples, layout, Illustration::svg_name);
    format!("# {}\n\n{text}", statement.parts().title)
}
