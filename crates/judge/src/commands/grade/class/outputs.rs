//! The files that a marking writes: checked before it starts, and never at the cost of a mark.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use blizzard_messages::{message, say};

use super::Args;
use super::entrant::Entrant;
use super::gradebook::Gradebook;
use super::page_folder::{self, Page};
use super::row::{Mark, Row};
use super::saved_work::SavedWork;
use super::sheet;
use crate::handed_in::digest;
use crate::interrupt::uninterrupted;
use crate::save;
use crate::terminal::{self, lang};

pub(super) struct Outputs {
    pub(super) saved_work: SavedWork,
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
    let is_inside =
        |path: &PathBuf| class.canonicalize().is_ok_and(|class| path.parent() == Some(&class));
    outputs.extend(tests.and_then(|tests| tests.canonicalize().ok()).filter(is_inside));
    Ok(outputs)
}

impl Outputs {
    /// Fails if any of them could not be written. Otherwise it clears away another class's pages.
    pub(super) fn prepare(
        args: &Args,
        saved_work: SavedWork,
        entrants: &[Entrant],
        settings: &str,
    ) -> anyhow::Result<Self> {
        let pages =
            args.feedback.as_deref().map_or_else(Vec::new, |it| page_folder::plan(it, entrants));
        let marking = digest((settings, Vec::from_iter(entrants.iter().map(|it| &it.stamp))));
        let outputs =
            Self { saved_work, sheet: args.csv.clone(), pages, force: args.force, marking };

        let sheets: Vec<_> = args.csv.iter().cloned().chain(args.gradebook_copy()).collect();
        let paths: Vec<_> =
            sheets.iter().chain(outputs.pages.iter().map(|page| &page.path)).collect();
        let absolute = paths.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        for (sheet, at) in sheets.iter().zip(&absolute) {
            let is_alone = absolute.iter().filter(|other| other.starts_with(at)).count() == 1;
            ensure!(is_alone, message!("class-outputs-clash", path = sheet.to_string_lossy()));
        }
        for path in paths {
            save::check_free(path, args.force || outputs.wrote(path))?;
            save::check_writable(path)?;
        }
        let others =
            args.feedback.iter().flat_map(|folder| page_folder::of_others(folder, &outputs.pages));
        for path in others {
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

    /// Scores that are not final replace only those of this same marking.
    pub(super) fn write_sheet(
        &self,
        marks: &[Mark],
        seed: u64,
        are_final: bool,
    ) -> anyhow::Result<()> {
        let Some(path) = &self.sheet else { return Ok(()) };
        let (has_mark, may_lower) = (sheet::scored_in(path), are_final || self.wrote(path));
        let at_risk = marks
            .iter()
            .map(|it| &it.row)
            .find(|row| (row.is_open() || !may_lower) && has_mark(row));
        self.write_marks(path, &sheet::csv(marks, seed)?, at_risk)
    }

    pub(super) fn write_gradebook(
        &self,
        gradebook: &Gradebook,
        path: &Path,
        marks: &[Mark],
    ) -> anyhow::Result<()> {
        let has_mark = gradebook.filled_in(path);
        let at_risk = marks.iter().map(|it| &it.row).find(|row| row.is_open() && has_mark(row));
        self.write_marks(path, gradebook.filled(marks).as_bytes(), at_risk)
    }

    /// If the file has a mark that is `at_risk`, it stays, and `content` goes beside it.
    fn write_marks(
        &self,
        path: &Path,
        content: &[u8],
        at_risk: Option<&Row>,
    ) -> anyhow::Result<()> {
        if let Some(row) = at_risk {
            let beside = path.with_extension("unfinished.csv");
            self.write(&beside, content)?;
            let [path, beside] = [path, &beside].map(Path::to_string_lossy);
            bail!(message!("class-marks-kept", path = path, name = &row.student, beside = beside));
        }
        self.write(path, content)?;
        terminal::note(say!(lang(), "class-wrote", path = path.to_string_lossy()));
        Ok(())
    }

    fn write(&self, path: &Path, content: &[u8]) -> anyhow::Result<()> {
        uninterrupted(|| {
            let may_replace = self.force || self.wrote(path);
            self.saved_work.put(&digest((&self.marking, content)), &());
            save::write(path, content, may_replace)
        })
    }

    /// Whether this marking wrote the file, and nobody has edited it since.
    fn wrote(&self, path: &Path) -> bool {
        let is_ours = |content: Vec<u8>| {
            self.saved_work.get::<()>(&digest((&self.marking, content))).is_some()
        };
        path.is_file() && fs::read(path).is_ok_and(is_ours)
    }
}
