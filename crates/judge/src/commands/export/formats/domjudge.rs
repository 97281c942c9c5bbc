//! DOMjudge reads the legacy ICPC layout from the archive's root, but typesets no statement.

use super::icpc;
use crate::commands::export::files::Files;
use crate::commands::export::problem::{Problem, TIME_LIMIT_SECONDS};
use crate::commands::export::statement::{self, ENGLISH, STATEMENTS};

pub(super) fn files(problem: &Problem) -> anyhow::Result<Files> {
    let mut files = icpc::legacy_with(problem, |_| true)?;
    let title = ENGLISH.parts().title;
    let settings = format!("name = \"{title}\"\ntimelimit = {TIME_LIMIT_SECONDS}\n");
    files.add("domjudge-problem.ini", settings);
    files.add("problem.html", statement::page(&STATEMENTS, problem.samples())?);
    Ok(files)
}
