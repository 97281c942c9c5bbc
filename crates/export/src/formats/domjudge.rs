//! DOMjudge reads the legacy ICPC layout from the archive's root, but typesets no statement.

use super::{Delivery, Format, icpc};
use crate::statement::{self, ENGLISH, STATEMENTS};
use crate::stored::{Marks, TimeSetting};
use crate::{Files, Problem, submissions};

pub(super) const FORMAT: Format = Format {
    name: "domjudge",
    about: "DOMjudge's import archive",
    delivery: Delivery::Archive,
    allows_hidden_files: true,
    lacks_subtasks: Some("DOMjudge judges a problem as solved or not"),
    files,
    ceilings_passed: |_| Vec::new(),
    marks: Marks {
        file: SETTINGS,
        time: &[
            TimeSetting { file: SETTINGS, lead: "timelimit = ", in_milliseconds: false },
            icpc::TIME_FILE,
        ],
        ..Marks::NONE
    },
    next_step: |_| {
        "upload the archive under Import / export in the jury pages. DOMjudge skips the example\n\
         submissions unless your account has a team"
            .into()
    },
};

const SETTINGS: &str = "domjudge-problem.ini";

fn files(problem: &Problem) -> Files {
    let mut files = icpc::legacy(problem, submissions::COMMON);
    let title = ENGLISH.parts().title;
    let settings = format!("name = \"{title}\"\ntimelimit = {}\n", problem.seconds());
    files.add(SETTINGS, settings);
    files.add("problem.html", statement::page(&STATEMENTS, problem));
    files
}
