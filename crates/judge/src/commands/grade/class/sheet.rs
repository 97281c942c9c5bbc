//! The marks as CSV that Excel opens rightly. Only `place` and `note` change with the language.

use std::path::Path;

use blizzard_gen::Subtask;

use super::grid::Grid;
use super::row::{Mark, Row};

/// Without it, Excel reads Hangul in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

type Column = (&'static str, fn(&Mark) -> Option<String>);

const COLUMNS: [Column; 17] = [
    ("student", |it| Some(it.row.student.clone())),
    ("id", |it| it.row.id.clone()),
    ("verdict", |it| Some(<&str>::from(it.row.verdict).to_owned())),
    ("score", |it| Some(it.row.score?.to_string())),
    ("late", |it| it.row.late.then(|| "late".to_owned())),
    ("mistakes", |it| Some(it.row.mistakes.join("; "))),
    ("only_close", |it| Some(it.row.only_close.join("; "))),
    ("place", |it| it.words.place.clone()),
    ("passed", |it| Some(it.row.passed?.to_string())),
    ("language", |it| it.row.language.clone()),
    ("files", |it| it.row.file.clone().or_else(|| Some(it.row.files.join("; ")))),
    ("first_failure", |it| Some(it.row.first_failure.as_ref()?.test.clone())),
    ("expected", |it| Some(it.row.first_failure.as_ref()?.expected.to_string())),
    ("got", |it| Some(it.row.first_failure.as_ref()?.got.clone())),
    ("not_counted", |it| {
        it.row.not_counted.as_ref().map(|it| format!("{} {}", it.verdict, it.test))
    }),
    ("time_ms", |it| Some(it.row.time_ms?.to_string())),
    ("note", |it| it.words.note.clone()),
];

pub(super) fn csv(marks: &[Mark], seed: u64) -> anyhow::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let subtasks = Subtask::ALL.map(|subtask| format!("subtask_{}", subtask.number));
    let titles = COLUMNS.map(|(title, _)| title.to_owned()).into_iter();
    sheet.write_record(titles.chain(subtasks).chain(["seed".to_owned()]))?;
    for mark in marks {
        let cells = COLUMNS.map(|(_, cell)| cell(mark).map(as_text)).into_iter();
        let points =
            (0..Subtask::ALL.len()).map(|index| mark.row.subtasks.get(index).map(u8::to_string));
        sheet.write_record(
            cells.chain(points).map(Option::unwrap_or_default).chain([seed.to_string()]),
        )?;
    }
    Ok(sheet.into_inner()?)
}

/// Tells whether the sheet at `path`, if there is one, has a score for a student.
pub(super) fn scored_in(path: &Path) -> impl Fn(&Row) -> bool + use<> {
    let mut scored = Vec::new();
    if let Ok(Some(grid)) = Grid::read(path, &[["student", "score"]]) {
        let cell = |row, title| grid.column(title).map_or("", |column| grid.cell(row, column));
        let rows = grid.body().filter(|&row| !cell(row, "score").is_empty());
        scored.extend(rows.map(|row| ["student", "id"].map(|title| cell(row, title).to_owned())));
    }
    move |row| {
        let name = as_text(row.student.clone());
        let is_theirs = |id: &str| id.is_empty() || row.has_id(id);
        scored.iter().any(|[student, id]: &[String; 2]| student == name.trim() && is_theirs(id))
    }
}

/// A spreadsheet would run what starts like a formula, quoted or not.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || cell.starts_with(['\t', '\r', '\n']) { format!("'{cell}") } else { cell }
}
