//! `judge grade --class`: from a learning platform's download to its gradebook.
//!
//! `roll` and `platform` find the students, and `entrant` looks at what each handed in. `rounds` has
//! the `examiner` make a `row` and a `page` of each, and keeps them in the `saved_work`. `outputs` writes the
//! `page_folder`, the `sheet` and the `gradebook`, and `table` is for the terminal.

mod entrant;
mod examiner;
mod gradebook;
mod grid;
mod outputs;
mod page;
mod page_folder;
mod platform;
mod roll;
mod rounds;
mod row;
mod saved_work;
mod sheet;
mod table;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::ensure;
use blizzard_check::grade::{Plan, Scoring};
use blizzard_messages::{message, say};

use crate::flags::{Output, seconds};
use crate::handed_in::digest;
use crate::interrupt::{self, lock};
use crate::report::Status;
use crate::terminal::{self, lang};
use entrant::{Entrant, Pick};
use gradebook::Gradebook;
use outputs::Outputs;
use rounds::Rounds;
use row::{Mark, Outcome};
use saved_work::SavedWork;
use table::ClassReport;

#[derive(clap::Args)]
#[group(id = "class_flags", requires = "class", conflicts_with = "programs")]
#[command(next_help_heading = "A class")]
pub(super) struct Args {
    /// Mark a class: the download from Canvas, Moodle or Blackboard, or a folder or a zip with an entry for each student
    #[arg(long, value_name = "PATH", conflicts_with = "verbose")]
    pub(super) class: Option<PathBuf>,
    /// Save the marks as a sheet that Excel opens
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Save a page for each student, with a small failing input that is none of your tests
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Look for a fix to each wrong program, and show it on the student's page
    #[arg(long, requires = "feedback")]
    show_fix: bool,
    /// Fill the scores into a copy, NAME-marked.csv, of this sheet from Canvas or Moodle
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The column to fill, where Canvas's sheet has several assignments
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    assignment: Option<String>,
    /// Grade this file, where a student handed in several programs; may be repeated
    #[arg(long, value_name = "STUDENT=FILE", value_parser = Pick::parse)]
    pick: Vec<Pick>,
    /// Give up on a student whose runs take this long in all
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = seconds)]
    student_time: Duration,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Args {
    fn gradebook_copy(&self) -> Option<PathBuf> {
        let original = self.gradebook.as_ref()?;
        Some(original.with_file_name(format!("{}-marked.csv", original.file_stem()?.display())))
    }

    fn outputs(&self) -> impl Iterator<Item = PathBuf> {
        [self.csv.clone(), self.feedback.clone(), self.gradebook_copy()].into_iter().flatten()
    }
}

pub(super) fn run(class: &Path, args: &super::Args, scoring: Scoring) -> anyhow::Result<Status> {
    let runner = args.running.runner_for_strangers()?;
    let saved_work = SavedWork::beside(args.class.outputs().next().as_deref());
    let entrants = entrants(class, args, &saved_work)?;
    let stopped = |it: &Entrant| match it.blank.row.verdict {
        Outcome::NotGraded => it.blank.clone().noting(&message!("class-not-reached")),
        _ => it.blank.clone(),
    };
    let marks: Vec<_> = entrants.iter().map(stopped).collect();
    let gradebook = gradebook(&args.class, &marks)?;

    let earlier_seed = saved_work.get("seed").filter(|_| !args.seed.is_given());
    let plan = args.plan(scoring, earlier_seed.unwrap_or_else(|| args.seed.resolve()));
    let (seed, test_count, settings) = (plan.seed(), plan.tests().len(), settings(args, &plan));
    let outputs = Arc::new(Outputs::prepare(&args.class, saved_work, &entrants, &settings)?);
    outputs.saved_work.put("seed", &seed);
    entrants.iter().for_each(|entrant| entrant.save_pick(&outputs.saved_work));
    let id = if earlier_seed.is_some() { "class-going-on" } else { "class-seed" };
    terminal::note(say!(lang(), id, seed = seed.to_string()));

    let marks = Arc::new(Mutex::new(marks));
    let keep_finished = {
        let (marks, outputs, json) = (Arc::clone(&marks), Arc::clone(&outputs), args.output.json);
        move || keep_finished(&lock(&marks), &outputs, Output { json }, test_count, seed)
    };
    let troubles = Mutex::default();
    let rounds = Rounds {
        args,
        runner: &runner,
        entrants: &entrants,
        outputs: &outputs,
        marks: &marks,
        troubles,
    };
    let mut troubles = interrupt::with_last_act(keep_finished, || rounds.run(plan, &settings))?;

    // The files come first, and no failure keeps the rest from being written.
    let marks = std::mem::take(&mut *lock(&marks));
    let mut errors = Vec::from_iter(outputs.write_sheet(&marks, seed, true).err());
    if let Some((gradebook, copy)) = gradebook.as_ref().zip(args.class.gradebook_copy()) {
        errors.extend(outputs.write_gradebook(gradebook, &copy, &marks).err());
    }
    if let Some(folder) = &args.class.feedback {
        terminal::note(say!(lang(), "class-wrote", path = folder.to_string_lossy()));
    }
    let awaits_a_pick = marks.iter().any(|it| it.row.verdict == Outcome::SeveralPrograms);
    let comparison = gradebook.map(|gradebook| gradebook.compare(&marks));
    let status = args.output.emit(&ClassReport::new(marks, test_count, seed, comparison));
    troubles.extend(errors.iter().chain(status.as_ref().err()).map(terminal::explain));
    troubles.iter().for_each(terminal::error);
    let id = if outputs.saved_work.is_kept() { "class-unfinished" } else { "grade-not-all-graded" };
    ensure!(troubles.is_empty(), message!(id));
    if !awaits_a_pick {
        outputs.saved_work.remove();
    }
    status
}

fn entrants(
    class: &Path,
    args: &super::Args,
    saved_work: &SavedWork,
) -> anyhow::Result<Vec<Entrant>> {
    let ours = outputs::inside_class(class, args.tests.as_deref(), &args.class)?;
    let students = roll::students(class, |path| {
        let is_below = |path: PathBuf| ours.iter().any(|output| path.starts_with(output));
        !ours.is_empty() && path.canonicalize().is_ok_and(is_below)
    })?;
    entrant::enter(students, &args.class.pick, saved_work)
}

fn gradebook(args: &Args, marks: &[Mark]) -> anyhow::Result<Option<Gradebook>> {
    let Some(path) = &args.gradebook else { return Ok(None) };
    let gradebook = Gradebook::read(path, args.assignment.as_deref())?;
    let comparison = gradebook.compare(marks);
    let has_someone = comparison.not_in_gradebook.len() < marks.len();
    ensure!(has_someone, message!("gradebook-nobody", path = path.to_string_lossy()));
    terminal::note(say!(lang(), "gradebook-column", title = comparison.column));
    Ok(Some(gradebook))
}

/// A digest of all that a mark and a page depend on, but for the students.
fn settings(args: &super::Args, plan: &Plan) -> String {
    let tests = plan.tests();
    let tests =
        (args.tests.is_some(), Vec::from_iter(tests.iter().map(|it| (it.name(), it.case()))));
    let pages = (args.class.feedback.is_some(), args.class.show_fix, lang().code());
    let search = (plan.seed(), args.cases, args.keep_going);
    digest((env!("CARGO_PKG_VERSION"), tests, search, &args.running, pages))
}

/// After an interrupt. The gradebook waits, since a classmate's input may yet lower a score.
fn keep_finished(marks: &[Mark], outputs: &Outputs, output: Output, test_count: usize, seed: u64) {
    let provisional = |mark: &Mark| match mark.row.score {
        Some(_) => mark.clone().noting(&message!("class-provisional")),
        None => mark.clone(),
    };
    let marks: Vec<_> = marks.iter().map(provisional).collect();
    if let Err(error) = outputs.write_sheet(&marks, seed, false) {
        terminal::error(terminal::explain(&error));
    }
    match outputs.saved_work.is_kept() {
        true => terminal::note(say!(lang(), "class-unfinished")),
        false => _ = output.emit(&ClassReport::new(marks, test_count, seed, None)),
    }
}
