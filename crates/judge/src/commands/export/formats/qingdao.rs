//! QingdaoU OnlineJudge's archive of whole problems, of which this is number 1.

use serde_json::{Value, json};

use crate::commands::export::files::Files;
use crate::commands::export::problem::{
    MEMORY_LIMIT_MIB, Problem, SHORT_NAME, SOURCE, TAGS, TIME_LIMIT_SECONDS,
};
use crate::commands::export::statement::{self, Parts, STATEMENTS};
use crate::commands::export::submissions::{Language, Submission};
use crate::commands::export::test_set::Test;

pub(super) fn files(problem: &Problem) -> anyhow::Result<Files> {
    let mut files = Files::default();
    let mut scores = Vec::new();
    // The importer stops, silently, at the first number that is missing or padded.
    for (number, test) in (1..).zip(&problem.tests) {
        let (input, output) = (format!("{number}.in"), format!("{number}.out"));
        files.add(format!("testcase/{input}"), &*test.input);
        files.add(format!("testcase/{output}"), &*test.answer);
        scores.push(json!({ "score": 1, "input_name": input, "output_name": output }));
    }

    let sample = |test: &Test| json!({ "input": test.input, "output": test.answer });
    let description = json!({
        "display_id": SHORT_NAME,
        "title": STATEMENTS.map(|statement| statement.parts().title).join(" / "),
        "description": in_every_language(|parts| parts.story.to_owned()),
        "input_description": in_every_language(|parts| parts.input.body.to_owned()),
        "output_description": in_every_language(|parts| parts.output.body.to_owned()),
        "hint": in_every_language(|parts| format!("{}\n{}", parts.example, parts.credit)),
        "time_limit": TIME_LIMIT_SECONDS * 1000,
        "memory_limit": MEMORY_LIMIT_MIB,
        "samples": problem.samples().iter().map(sample).collect::<Vec<_>>(),
        "rule_type": "ACM",
        "test_case_score": scores,
        "template": {},
        "spj": null,
        "source": SOURCE,
        "answers": problem.accepted().map(answer).collect::<Vec<_>>(),
        "tags": TAGS,
    });
    files.add("problem.json", serde_json::to_string_pretty(&description)? + "\n");
    Ok(files.below("1"))
}

/// A problem has one statement, so each of its fields holds the languages one below the other.
fn in_every_language(source: fn(Parts) -> String) -> Value {
    let html = STATEMENTS.map(|statement| statement::fragment(source(statement.parts())));
    json!({ "format": "html", "value": html.join("<hr>\n") })
}

fn answer(submission: &Submission) -> Value {
    let language = match submission.language {
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Java => "Java",
        Language::Python => "Python3",
    };
    json!({ "language": language, "code": submission.source })
}
