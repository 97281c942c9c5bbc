//! `judge grade --class`: a class in, a mark sheet out.
//!
//! `roll` finds the students and their programs, `mark` makes a row of each, and `table`, `sheet`
//! and `feedback` write the rows for the terminal, a spreadsheet and the students.

mod feedback;
mod mark;
mod roll;
mod sheet;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use blizzard_messages::{message, say};

use super::Grader;
use crate::batch::Batch;
use crate::handed_in::Copies;
use crate::report::Status;
use crate::save;
use crate::terminal::{self, lang};
use mark::{Marker, Outcome, Row};
use table::Marks;

#[derive(clap::Args)]
#[group(id = "class_flags")]
#[command(next_help_heading = "A class")]
pub(super) struct Args {
    /// Mark a class: a folder or a zip with a source, a folder or a zip for each student
    #[arg(long, value_name = "PATH", conflicts_with_all = ["programs", "verbose"])]
    pub(super) class: Option<PathBuf>,
    /// Save the marks as a sheet that Excel opens
    #[arg(long, value_name = "FILE", requires = "class", conflicts_with = "programs")]
    csv: Option<PathBuf>,
    /// Save a page for each student, with a small failing input that is none of your tests
    #[arg(long, value_name = "DIR", requires = "class", conflicts_with = "programs")]
    feedback: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "class", conflicts_with = "programs")]
    force: bool,
}

/// Those `outputs` that an earlier run wrote into the class's folder, and which so are no students.
fn own_outputs(class: &Path, mut outputs: Vec<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    outputs.retain(|output| class.canonicalize().is_ok_and(|class| output.starts_with(class)));
    let ends_in =
        |path: &Path, end| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
    for output in &outputs {
        let is_ours = match output.read_dir() {
            Ok(files) => files.flatten().all(|file| ends_in(&file.path(), "html")),
            Err(_) => ends_in(output, "csv"),
        };
        ensure!(is_ours, message!("class-output-is-work", path = output.to_string_lossy()));
        terminal::note(say!(lang(), "class-not-a-student", name = output.to_string_lossy()));
    }
    Ok(outputs)
}

pub(super) fn run(class: &Path, grader: &Grader<'_>) -> anyhow::Result<Status> {
    let Args { csv, feedback, force, .. } = &grader.args.class;
    let outputs: Vec<_> = csv.iter().chain(feedback).flat_map(|it| it.canonicalize()).collect();
    for input in grader.args.tests.as_deref().into_iter().chain([class]) {
        let is_output = input.canonicalize().is_ok_and(|input| outputs.contains(&input));
        ensure!(!is_output, message!("class-same-file", path = input.to_string_lossy()));
    }
    let own = own_outputs(class, outputs)?;
    let students = roll::students(class, |path| {
        let is_below = |path: PathBuf| own.iter().any(|output| path.starts_with(output));
        !own.is_empty() && path.canonicalize().is_ok_and(is_below)
    })?;
    let pages = feedback.as_deref().map_or_else(Vec::new, |it| feedback::paths(it, &students));
    if let Some(sheet) = csv.as_ref().filter(|&csv| pages.iter().any(|it| it.starts_with(csv))) {
        bail!(message!("class-sheet-among-pages", path = sheet.to_string_lossy()));
    }
    csv.iter().chain(&pages).try_for_each(|path| save::check_free(path, *force))?;

    let seed = grader.plan.seed();
    terminal::note(say!(lang(), "class-seed", seed = seed.to_string()));
    let batch = Batch::new(students.len());
    let marker = Marker { grader, copies: Copies::new()?, batch: &batch };
    let rows = batch.run(grader.args.jobs.count(), |index| {
        batch.show(&students[index].name);
        let (row, findings) = marker.mark(&students[index]);
        if let Some(path) = pages.get(index) {
            save::write(path, feedback::page(&row, findings.as_ref()), *force)?;
        }
        Ok(row)
    })?;

    let marks = Marks::new(rows, grader.plan.tests().len(), seed);
    let status = grader.args.output.emit(&marks)?;
    if let Some(path) = csv {
        save::write(path, sheet::csv(&marks)?, *force)?;
    }
    for path in csv.iter().chain(feedback) {
        terminal::note(say!(lang(), "class-wrote", path = path.to_string_lossy()));
    }
    let ungraded = marks.students.iter().filter(|row| row.verdict == Outcome::NotGraded);
    super::fail_if_any(ungraded.filter_map(Row::note_in_words)).map(|()| status)
}
