//! The sheet that Canvas or Moodle exports, and its copy with the scores filled in.
//!
//! Canvas's has the columns `Student` and `ID`, a column `TITLE (NUMBER)` for each assignment, and a
//! row of `Points Possible`. Moodle's has `Identifier` (`Participant ID`), `Grade` and `Maximum Grade`.
//! Only the cells of the scores change: every other character is copied.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use blizzard_messages::message;
use serde::Serialize;

use super::grid::Grid;
use super::row::{Mark, Row};
use crate::handed_in::listed;

/// An assignment with one of these in its title is ours.
const OUR_TITLES: [&str; 3] = ["blizzard", "블리자드", "21611"];
/// A student who has no id is sought by name, in these columns.
const NAME_COLUMNS: [&str; 6] =
    ["ID", "SIS User ID", "SIS Login ID", "Student", "Full name", "ID number"];

pub(super) struct Gradebook {
    grid: Grid,
    column: usize,
    people: Vec<Person>,
}

struct Person {
    /// In the grid.
    row: usize,
    id: String,
    name: String,
    /// The cell that says what the assignment is worth.
    maximum: String,
}

/// Who is in only one of the two, whose earlier mark gives way, and whose stays.
#[derive(Serialize)]
pub(super) struct Comparison {
    pub(super) column: String,
    pub(super) not_in_gradebook: Vec<String>,
    pub(super) not_in_class: Vec<String>,
    pub(super) changed: Vec<String>,
    pub(super) excused: Vec<String>,
}

impl Gradebook {
    /// `assignment` is a part of the title of the column to fill, where Canvas has several.
    pub(super) fn read(path: &Path, assignment: Option<&str>) -> anyhow::Result<Self> {
        let name = path.to_string_lossy();
        let layouts = [["Student", "ID"], ["Identifier", "Grade"]];
        let grid = Grid::read(path, &layouts)?
            .with_context(|| message!("gradebook-unknown", path = &*name))?;
        let (id, column, points) = match grid.column("Identifier").zip(grid.column("Grade")) {
            Some((id, grade)) => (id, grade, None),
            None => {
                let column = assignment_column(&grid, assignment, &name)?;
                let points = grid.body().find(|&row| grid.cell(row, 0) == "Points Possible");
                (grid.column("ID").unwrap_or_default(), column, points)
            }
        };
        let mut people = Vec::new();
        for row in grid.body().filter(|&row| !grid.cell(row, id).is_empty()) {
            let titled = |title| grid.column(title).map(|column| grid.cell(row, column));
            ensure!(
                titled("Scale").is_none_or(str::is_empty),
                message!("gradebook-scale", path = &*name)
            );
            let maximum =
                points.map(|points| grid.cell(points, column)).or(titled("Maximum Grade"));
            let maximum = maximum
                .with_context(|| message!("gradebook-no-maximum", path = &*name))?
                .to_owned();
            if number(&maximum).is_none_or(|it| it <= 0.0) {
                bail!(message!("gradebook-maximum", path = &*name, text = maximum));
            }
            let identifier = grid.cell(row, id);
            let id = identifier.rsplit(' ').next().unwrap_or_default().to_owned();
            let name = titled("Student").or(titled("Full name")).unwrap_or(identifier).to_owned();
            people.push(Person { row, id, name, maximum });
        }
        Ok(Self { grid, column, people })
    }

    pub(super) fn compare(&self, marks: &[Mark]) -> Comparison {
        let pairs = self.pair(marks);
        let label = |person: &Person| format!("{} ({})", person.name, person.id);
        let paired: HashSet<_> =
            pairs.iter().filter_map(|(_, person)| Some(person.as_ref()?.row)).collect();
        let changed = pairs.iter().filter_map(|&(row, person)| {
            let (old, new) = (self.grid.cell(person?.row, self.column), self.points(row, person?)?);
            (number(old)? != number(&new)?).then(|| format!("{}: {old} → {new}", row.label()))
        });
        let excused = pairs.iter().filter_map(|&(row, person)| {
            Some(format!("{}: {}", row.label(), self.excuse(person?)?))
        });
        Comparison {
            column: self.grid.title(self.column).to_owned(),
            not_in_gradebook: pairs
                .iter()
                .filter(|it| it.1.is_none())
                .map(|it| it.0.label())
                .collect(),
            not_in_class: self
                .people
                .iter()
                .filter(|it| !paired.contains(&it.row))
                .map(label)
                .collect(),
            changed: changed.collect(),
            excused: excused.collect(),
        }
    }

    /// The whole sheet, with the scores of `marks`.
    pub(super) fn filled(&self, marks: &[Mark]) -> String {
        let cells = self.pair(marks).into_iter();
        let cells =
            cells.filter_map(|(row, person)| Some((person?.row, self.points(row, person?)?)));
        self.grid.with_cells(self.column, &cells.collect())
    }

    /// Tells whether the earlier copy at `path` has a score that this sheet lacks for a student.
    pub(super) fn filled_in(&self, path: &Path) -> impl Fn(&Row) -> bool {
        let earlier = Self::read(path, Some(self.grid.title(self.column))).ok();
        move |row| {
            let cell =
                |book: &Self| Some(book.grid.cell(book.find(row)?.row, book.column).to_owned());
            earlier
                .as_ref()
                .and_then(cell)
                .is_some_and(|it| !it.is_empty() && Some(it) != cell(self))
        }
    }

    /// Each student, and the one person who is that student and no other.
    fn pair<'a>(&self, marks: &'a [Mark]) -> Vec<(&'a Row, Option<&Person>)> {
        let found: Vec<_> = marks.iter().map(|mark| self.find(&mark.row)).collect();
        let is_unique =
            |one: &&Person| found.iter().flatten().filter(|it| it.row == one.row).count() == 1;
        marks
            .iter()
            .zip(&found)
            .map(|(mark, person)| (&mark.row, person.filter(is_unique)))
            .collect()
    }

    fn find(&self, row: &Row) -> Option<&Person> {
        let columns = NAME_COLUMNS.map(|title| self.grid.column(title));
        let mut fitting = self.people.iter().filter(|person| match &row.id {
            Some(_) => row.has_id(&person.id),
            None => {
                columns.iter().flatten().any(|&it| self.grid.cell(person.row, it) == row.student)
            }
        });
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// A word in place of a mark, such as Canvas's EX. It stays.
    fn excuse(&self, person: &Person) -> Option<&str> {
        Some(self.grid.cell(person.row, self.column)).filter(|it| it.contains(char::is_alphabetic))
    }

    /// The score out of the assignment's points.
    fn points(&self, row: &Row, person: &Person) -> Option<String> {
        let score = row.score.filter(|_| self.excuse(person).is_none())?;
        let maximum = number(&person.maximum)?;
        let points = ((f64::from(score) * maximum).round() / 100.0).to_string();
        Some(if has_decimal_comma(&person.maximum) { points.replace('.', ",") } else { points })
    }
}

fn assignment_column(grid: &Grid, wanted: Option<&str>, path: &str) -> anyhow::Result<usize> {
    let is_assignment = |&column: &usize| {
        let number = grid.title(column).strip_suffix(')').and_then(|title| title.rsplit_once('('));
        number.is_some_and(|(_, number)| number.parse::<u64>().is_ok())
    };
    let all: Vec<_> = grid.columns().filter(is_assignment).collect();
    let called = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter(all.iter().copied().filter(|&it| fits(&grid.title(it).to_lowercase())))
    };
    let tries = match wanted.map(str::to_lowercase) {
        Some(wanted) => [
            called(&|it| it.starts_with(&format!("{wanted} ("))),
            called(&|it| it.contains(&wanted)),
        ],
        None => [all.clone(), called(&|title| OUR_TITLES.iter().any(|ours| title.contains(ours)))],
    };
    ensure!(!all.is_empty(), message!("gradebook-no-assignment", path = path));
    let titles = listed(&Vec::from_iter(all.iter().rev().map(|&it| grid.title(it).to_owned())));
    let only = tries.iter().find(|fitting| fitting.len() == 1).map(|fitting| fitting[0]);
    only.with_context(|| message!("gradebook-which", path = path, titles = titles))
}

/// `10,00` has one, and `1,000.00` has not.
fn has_decimal_comma(text: &str) -> bool {
    text.rfind(',') > text.rfind('.')
}

fn number(text: &str) -> Option<f64> {
    let plain = if has_decimal_comma(text) {
        text.replace('.', "").replace(',', ".")
    } else {
        text.replace(',', "")
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}
