//! The files that a marking writes: checked before it starts, and never at the cost of a mark.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use blizzard_messages::{message, say};

use super::Args;
use super::entrant::Entrant;
use super::gradebook::Gradebook;
use super::pages::{self, Page};
use super::record::Record;
use super::row::{Mark, Outcome, Row};
use super::sheet;
use crate::handed_in::digest;
use crate::interrupt::uninterrupted;
use crate::save;
use crate::terminal::{self, lang};

pub(super) struct Outputs {
    pub(super) record: Record,
    sheet: Option<PathBuf>,
    pages: Vec<Page>,
    force: bool,
    /// A digest of the class and the settings. Only that same marking may replace what it wrote.
    marking: String,
}

/// The teacher's files that lie in the class's folder, and which so are no students.
/// Fails if an output would replace an input, or what may be a student's work.
pub(super) fn inside_class(
    class: &Path,
    tests: Option<&Path>,
    args: &Args,
) -> anyhow::Result<Vec<PathBuf>> {
    let mut outputs: Vec<_> = args.outputs().flat_map(|it| it.canonicalize()).collect();
    for input in [Some(class), tests, args.gradebook.as_deref()].into_iter().flatten() {
        let is_output = input.canonicalize().is_ok_and(|input| outputs.contains(&input));
        ensure!(!is_output, message!("class-same-file", path = input.to_string_lossy()));
    }
    outputs.extend(args.gradebook.iter().flat_map(|it| it.canonicalize()));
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

impl Outputs {
    /// Fails if any of them could not be written. Otherwise it clears away another class's pages.
    pub(super) fn prepare(
        args: &Args,
        record: Record,
        entrants: &[Entrant],
        settings: &str,
    ) -> anyhow::Result<Self> {
        let pages = args.feedback.as_deref().map_or_else(Vec::new, |it| pages::plan(it, entrants));
        let marking = digest((settings, Vec::from_iter(entrants.iter().map(|it| &it.stamp))));
        let outputs = Self { record, sheet: args.csv.clone(), pages, force: args.force, marking };

        let sheets: Vec<_> = args.csv.iter().cloned().chain(args.gradebook_copy()).collect();
        let paths: Vec<_> =
            sheets.iter().chain(outputs.pages.iter().map(|page| &page.path)).collect();
        let absolute = paths.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        for (sheet, at) in sheets.iter().zip(&absolute) {
            let is_alone = absolute.iter().filter(|other| other.starts_with(at)).count() == 1;
            ensure!(is_alone, message!("class-outputs-clash", path = sheet.to_string_lossy()));
        }
        for path in paths {
            save::check_free(path, outputs.may_replace(path))?;
            save::check_writable(path)?;
        }
        for path in args.feedback.iter().flat_map(|folder| pages::of_others(folder, &outputs.pages))
        {
            let name = || path.to_string_lossy();
            ensure!(args.force, message!("class-other-pages", path = name()));
            fs::remove_file(&path).with_context(|| message!("file-unwritable", name = name()))?;
        }
        Ok(outputs)
    }

    /// A page that says only that the program was not graded replaces none.
    pub(super) fn write_page(
        &self,
        index: usize,
        html: String,
        is_graded: bool,
    ) -> anyhow::Result<()> {
        let page = &self.pages[index];
        if !is_graded && page.path.exists() {
            return Ok(());
        }
        self.write(&page.path, page.stamped(&html).as_bytes())
    }

    pub(super) fn write_sheet(&self, marks: &[Mark], seed: u64) -> anyhow::Result<()> {
        let Some(path) = &self.sheet else { return Ok(()) };
        let earlier = sheet::scored_in(path);
        self.write_marks(path, &sheet::csv(marks, seed)?, marks, |row| earlier(row))
    }

    pub(super) fn write_gradebook(
        &self,
        gradebook: &Gradebook,
        path: &Path,
        marks: &[Mark],
    ) -> anyhow::Result<()> {
        let earlier = gradebook.filled_in(path);
        self.write_marks(path, gradebook.filled(marks).as_bytes(), marks, |row| earlier(row))
    }

    /// Leaves the file as it is if it `has_mark` for a student who is now not graded.
    fn write_marks(
        &self,
        path: &Path,
        content: &[u8],
        marks: &[Mark],
        has_mark: impl Fn(&Row) -> bool,
    ) -> anyhow::Result<()> {
        let mut ungraded =
            marks.iter().map(|it| &it.row).filter(|row| row.verdict == Outcome::NotGraded);
        if let Some(row) = ungraded.find(|row| has_mark(row)) {
            bail!(message!("class-marks-kept", path = path.to_string_lossy(), name = &row.student));
        }
        self.write(path, content)?;
        terminal::note(say!(lang(), "class-wrote", path = path.to_string_lossy()));
        Ok(())
    }

    fn write(&self, path: &Path, content: &[u8]) -> anyhow::Result<()> {
        uninterrupted(|| {
            let may_replace = self.may_replace(path);
            self.record.put(&digest((&self.marking, content)), &());
            save::write(path, content, may_replace)
        })
    }

    /// Without `--force`, only what this marking wrote and nobody has edited since.
    fn may_replace(&self, path: &Path) -> bool {
        let is_ours =
            |content: Vec<u8>| self.record.get::<()>(&digest((&self.marking, content))).is_some();
        self.force || path.is_file() && fs::read(path).is_ok_and(is_ours)
    }
}
