//! The ICPC Problem Package Format. No `problem.yaml` suits both of its versions' tools.

use std::time::Duration;

use blizzard_gen::Subtask;
use blizzard_gen::suite::Test;
use serde_json::json;

use super::{Delivery, Format, scoring};
use crate::files::yaml;
use crate::problem::{AUTHORS, SOURCE, SOURCE_URL, TAGS, answer, description, input};
use crate::statement::{self, ENGLISH, FIGURES, KOREAN, STATEMENTS};
use crate::stored::{Marks, TimeSetting};
use crate::validators::{ANSWER_VALIDATOR, input_validator, invalid_inputs};
use crate::{Files, Problem, submissions};

pub(super) const CURRENT: Format = Format {
    name: "icpc",
    about: "ICPC Problem Package Format 2025-09, for BAPCtools",
    delivery: Delivery::NamedFolder,
    allows_hidden_files: true,
    lacks_subtasks: Some("BAPCtools refuses a problem that gives points"),
    files: current,
    ceilings_passed: |_| Vec::new(),
    marks: Marks {
        file: "statement/problem.en.tex",
        time: &[TimeSetting { file: "problem.yaml", lead: "time_limit: ", in_milliseconds: false }],
        adjust: with_resolution,
        ..Marks::NONE
    },
    next_step: |_| "run `bt validate` and `bt run` inside the folder".into(),
};

pub(super) const LEGACY: Format = Format {
    name: "icpc-legacy",
    about: "The legacy ICPC format, for problemtools",
    delivery: Delivery::NamedFolder,
    allows_hidden_files: false,
    lacks_subtasks: None,
    // problemtools fails a package for want of PyPy or Java 21, even with CPython or Java 17 there.
    files: |problem| legacy(problem, &["c", "cpp"]),
    ceilings_passed: |_| Vec::new(),
    marks: Marks {
        file: ".timelimit",
        time: &[TIME_FILE],
        subtasks: Some(("problem.yaml", "scoring")),
        ..Marks::NONE
    },
    next_step: |_| "give the folder to `verifyproblem`".into(),
};

pub(super) const TIME_FILE: TimeSetting =
    TimeSetting { file: ".timelimit", lead: "", in_milliseconds: false };

/// The format has a fixed list of licences, without MIT. This one grants nothing that MIT does not.
const LICENCE: &str = "educational";

/// Version 2025-09.
fn current(problem: &Problem) -> Files {
    let mut files = Files::default();
    // No keywords: BAPCtools warns of every one that it knows, and a warning fails it.
    let metadata = json!({
        "problem_format_version": "2025-09",
        "name": { ENGLISH.lang.code(): ENGLISH.parts().title },
        "uuid": problem.uuid().to_string(),
        "credits": { "packagers": AUTHORS },
        "source": { "name": SOURCE, "url": SOURCE_URL },
        "license": LICENCE,
        "rights_owner": AUTHORS,
        "limits": { "time_limit": problem.seconds(), "memory": problem.memory_mib },
    });
    files.add("problem.yaml", with_resolution(yaml(&metadata), problem.time_limit));

    files.add("statement/problem.en.tex", statement::latex(&ENGLISH, problem));
    add_figures(&mut files, "statement");
    // `bt pdf` fails on any Korean statement, so contestants get that one as an attachment.
    files.add("attachments/problem.ko.html", statement::page(&[KOREAN], problem));

    for (stem, test) in add_tests(&mut files, problem) {
        files.add_yaml(format!("{stem}.yaml"), &json!({ "description": description(test) }));
    }
    files.add("input_validators/validate.cpp", input_validator());
    files.add("answer_validators/validate.cpp", ANSWER_VALIDATOR);
    add_invalid_inputs(&mut files, "data/invalid_input");
    add_submissions(&mut files, submissions::COMMON);
    files
}

/// The limit must be a multiple of `time_resolution`, which is 1 unless `metadata` says otherwise.
fn with_resolution(metadata: String, limit: Duration) -> String {
    let lines = metadata.split_inclusive('\n').filter(|line| !line.contains("time_resolution: "));
    let with_twin = |line: &str| match line.contains("time_limit: ") && limit.subsec_nanos() > 0 {
        true => format!("{}\n{}", line.trim_end(), line.replace("time_limit", "time_resolution")),
        false => line.to_owned(),
    };
    lines.map(with_twin).collect()
}

/// The legacy layout, with the submissions that have one of these `extensions`.
pub(super) fn legacy(problem: &Problem, extensions: &[&'static str]) -> Files {
    let mut files = Files::default();
    let mut metadata = json!({
        "name": ENGLISH.parts().title,
        "uuid": problem.uuid().to_string(),
        "source": SOURCE,
        "source_url": SOURCE_URL,
        "license": LICENCE,
        "rights_owner": AUTHORS,
        "keywords": TAGS.join(" "),
        "limits": { "memory": problem.memory_mib },
    });
    if problem.subtasks.is_empty() {
        add_submissions(&mut files, extensions);
    } else {
        metadata["type"] = "scoring".into();
        metadata["grading"] = json!({ "show_test_data_groups": true });
        scoring::add_groups(&mut files);
        scoring::add_submissions(&mut files, extensions);
    }
    files.add_yaml("problem.yaml", &metadata);
    files.add(TIME_FILE.file, format!("{}\n", problem.seconds()));

    for text in &STATEMENTS {
        let path = format!("problem_statement/problem.{}.tex", text.lang.code());
        files.add(path, statement::latex(text, problem));
    }
    add_figures(&mut files, "problem_statement");

    for (stem, test) in add_tests(&mut files, problem) {
        files.add(format!("{stem}.desc"), format!("{}\n", description(test)));
    }
    // Under data/, this version would take the invalid inputs for tests.
    files.add("input_validators/validate/validate.cpp", input_validator());
    add_invalid_inputs(&mut files, "input_validators/validate/invalid_input");
    files
}

/// Returns each test with its path, less the extension.
fn add_tests<'a>(files: &mut Files, problem: &'a Problem) -> Vec<(String, &'a Test)> {
    // problemtools prints only the samples that are named 1 to 9.
    let samples = (1..).map(|number| format!("data/sample/{number}")).zip(problem.samples());
    let folder = |test: &Test| match problem.subtasks {
        [] => "data/secret".to_owned(),
        _ => scoring::folder(Subtask::first_for(test.case())),
    };
    let secret =
        problem.secret_tests().iter().map(|it| (format!("{}/{}", folder(it), it.name()), it));
    let placed: Vec<_> = samples.chain(secret).collect();
    for (stem, test) in &placed {
        files.add(format!("{stem}.in"), input(test));
        files.add(format!("{stem}.ans"), answer(test));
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

fn add_submissions(files: &mut Files, extensions: &[&'static str]) {
    submissions::written_in(extensions).for_each(|it| files.add(it.path, it.source));
}
