//! The ICPC Problem Package Format. No `problem.yaml` suits both of its versions' tools.

use serde_json::json;

use crate::commands::export::files::Files;
use crate::commands::export::problem::{
    AUTHORS, MEMORY_LIMIT_MIB, Problem, SOURCE, SOURCE_URL, TAGS, TIME_LIMIT_SECONDS,
};
use crate::commands::export::statement::{self, ENGLISH, FIGURES, KOREAN, STATEMENTS};
use crate::commands::export::submissions::Language;
use crate::commands::export::test_set::Test;
use crate::commands::export::validators::{ANSWER_VALIDATOR, INPUT_VALIDATOR, invalid_inputs};

/// The format has a fixed list of licences, without MIT. This one grants nothing that MIT does not.
const LICENCE: &str = "educational";

/// Version 2025-09.
pub(super) fn current(problem: &Problem) -> anyhow::Result<Files> {
    let mut files = Files::default();
    // No keywords: BAPCtools warns of every one that it knows, and a warning fails it.
    let metadata = json!({
        "problem_format_version": "2025-09",
        "name": { ENGLISH.language: ENGLISH.parts().title },
        "uuid": problem.uuid().to_string(),
        "credits": { "packagers": AUTHORS },
        "source": { "name": SOURCE, "url": SOURCE_URL },
        "license": LICENCE,
        "rights_owner": AUTHORS,
        "limits": { "time_limit": TIME_LIMIT_SECONDS, "memory": MEMORY_LIMIT_MIB },
    });
    files.add_yaml("problem.yaml", &metadata)?;

    files.add("statement/problem.en.tex", statement::latex(&ENGLISH)?);
    add_figures(&mut files, "statement");
    // `bt pdf` fails on any Korean statement, so contestants get that one as an attachment.
    files.add("attachments/problem.ko.html", statement::page(&[KOREAN], problem.samples())?);

    for (stem, test) in add_tests(&mut files, problem) {
        files.add_yaml(format!("{stem}.yaml"), &json!({ "description": test.description }))?;
    }
    files.add("input_validators/validate.cpp", INPUT_VALIDATOR);
    files.add("answer_validators/validate.cpp", ANSWER_VALIDATOR);
    add_invalid_inputs(&mut files, "data/invalid_input");
    add_submissions(&mut files, problem, |_| true);
    Ok(files)
}

pub(super) fn legacy(problem: &Problem) -> anyhow::Result<Files> {
    // problemtools fails a package for want of PyPy or Java 21, even with CPython or Java 17 there.
    legacy_with(problem, |language| matches!(language, Language::C | Language::Cpp))
}

/// The legacy layout, with the submissions whose language `is_offered`.
pub(super) fn legacy_with(
    problem: &Problem,
    is_offered: fn(Language) -> bool,
) -> anyhow::Result<Files> {
    let mut files = Files::default();
    let metadata = json!({
        "name": ENGLISH.parts().title,
        "uuid": problem.uuid().to_string(),
        "source": SOURCE,
        "source_url": SOURCE_URL,
        "license": LICENCE,
        "rights_owner": AUTHORS,
        "keywords": TAGS.join(" "),
        "limits": { "memory": MEMORY_LIMIT_MIB },
    });
    files.add_yaml("problem.yaml", &metadata)?;
    files.add(".timelimit", format!("{TIME_LIMIT_SECONDS}\n"));

    for text in &STATEMENTS {
        let path = format!("problem_statement/problem.{}.tex", text.language);
        files.add(path, statement::latex(text)?);
    }
    add_figures(&mut files, "problem_statement");

    for (stem, test) in add_tests(&mut files, problem) {
        files.add(format!("{stem}.desc"), format!("{}\n", test.description));
    }
    // Under data/, this version would take the invalid inputs for tests.
    files.add("input_validators/validate/validate.cpp", INPUT_VALIDATOR);
    add_invalid_inputs(&mut files, "input_validators/validate/invalid_input");
    add_submissions(&mut files, problem, is_offered);
    Ok(files)
}

/// Returns each test with its path, less the extension.
fn add_tests<'a>(files: &mut Files, problem: &'a Problem) -> Vec<(String, &'a Test)> {
    // problemtools prints only the samples that are named 1 to 9.
    let samples = (1..).map(|number| format!("data/sample/{number}")).zip(problem.samples());
    let secret = problem.secret_tests().iter().map(|it| (format!("data/secret/{}", it.name), it));
    let placed: Vec<_> = samples.chain(secret).collect();
    for (stem, test) in &placed {
        files.add(format!("{stem}.in"), &*test.input);
        files.add(format!("{stem}.ans"), &*test.answer);
    }
    placed
}

fn add_figures(files: &mut Files, folder: &str) {
    for figure in &FIGURES {
        files.add(format!("{folder}/{}", figure.png_name()), figure.png);
    }
}

fn add_invalid_inputs(files: &mut Files, folder: &str) {
    for input in invalid_inputs() {
        files.add(format!("{folder}/{}.in", input.name), input.text);
    }
}

fn add_submissions(files: &mut Files, problem: &Problem, is_offered: fn(Language) -> bool) {
    for submission in problem.submissions.iter().filter(|it| is_offered(it.language)) {
        files.add(&submission.path, &*submission.source);
    }
}
