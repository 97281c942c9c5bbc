//! What makes a legacy ICPC package score by subtasks.

use blizzard_gen::Subtask;
use serde_json::json;

use crate::{Files, submissions};

const GRADER: &str = include_str!("../../assets/grader.cpp");

/// Subtask 1 keeps its mistake out, so this one earns some points on any suite.
const PARTLY_RIGHT: &str = "stale_tail.cpp";

/// The folder of the tests for which `subtask` is the first. problemtools rejects a repeated test.
pub(super) fn folder(subtask: Subtask) -> String {
    format!("data/secret/subtask{}", subtask.number)
}

pub(super) fn add_groups(files: &mut Files) {
    let root =
        json!({ "on_reject": "continue", "grader_flags": "ignore_sample", "range": "0 100" });
    files.add_yaml("data/testdata.yaml", &root);
    let samples = json!({ "grader_flags": "", "accept_score": 0, "range": "0 0" });
    files.add_yaml("data/sample/testdata.yaml", &samples);

    let needed = Subtask::ALL.map(|subtask| {
        subtask.narrower().chain([subtask]).map(|it| it.number.to_string()).collect::<String>()
    });
    let secret = json!({ "grading": "custom", "grader_flags": needed.join(" ") });
    files.add_yaml("data/secret/testdata.yaml", &secret);
    files.add("graders/subtasks.cpp", GRADER);

    for subtask in Subtask::ALL {
        let group = json!({
            "grading": "default",
            "grader_flags": "min",
            "on_reject": "break",
            "accept_score": subtask.points,
            "range": format!("0 {}", subtask.points),
            "input_validator_flags": Vec::from_iter(subtask.validator_flags()).join(" "),
        });
        files.add_yaml(format!("{}/testdata.yaml", folder(subtask)), &group);
    }
}

/// Whether another wrong solution earns points, and so which folder it belongs in, depends on the tests.
pub(super) fn add_submissions(files: &mut Files, extensions: &[&'static str]) {
    for submission in submissions::written_in(extensions) {
        if submission.verdict == "accepted" {
            files.add(submission.path, submission.source);
        } else if submission.path.ends_with(PARTLY_RIGHT) {
            files.add(format!("submissions/partially_accepted/{PARTLY_RIGHT}"), submission.source);
        }
    }
}
