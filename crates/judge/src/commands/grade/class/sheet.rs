//! The marks as CSV that Excel opens rightly. Only `place` and `note` change with the language.

use blizzard_gen::Subtask;

use super::mark::Row;
use super::table::Marks;
use crate::terminal::lang;

/// Without it, Excel reads Hangul in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

type Column = (&'static str, fn(&Row) -> Option<String>);

const COLUMNS: [Column; 14] = [
    ("student", |row| Some(row.student.clone())),
    ("verdict", |row| Some(row.verdict.code().to_owned())),
    ("score", |row| Some(row.score?.to_string())),
    ("mistakes", |row| Some(row.mistakes.join("; "))),
    ("only_close", |row| Some(row.only_close.join("; "))),
    ("place", |row| row.place_in_words(lang())),
    ("passed", |row| Some(row.passed?.to_string())),
    ("language", |row| row.language.map(str::to_owned)),
    ("files", |row| row.file.clone().or_else(|| Some(row.files.join("; ")))),
    ("first_failure", |row| Some(row.first_failure.as_ref()?.test.clone())),
    ("expected", |row| Some(row.first_failure.as_ref()?.expected.to_string())),
    ("got", |row| Some(row.first_failure.as_ref()?.got.clone())),
    ("time_ms", |row| Some(row.time_ms?.to_string())),
    ("note", Row::note_in_words),
];

pub(super) fn csv(marks: &Marks) -> anyhow::Result<Vec<u8>> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let subtasks = Subtask::ALL.map(|subtask| format!("subtask_{}", subtask.number));
    sheet.write_record(COLUMNS.map(|(title, _)| title.to_owned()).into_iter().chain(subtasks))?;
    for row in &marks.students {
        let cells = COLUMNS.map(|(_, cell)| cell(row).map(as_text));
        let points =
            (0..Subtask::ALL.len()).map(|index| row.subtasks.get(index).map(u8::to_string));
        sheet.write_record(cells.into_iter().chain(points).map(Option::unwrap_or_default))?;
    }
    Ok(sheet.into_inner()?)
}

/// A spreadsheet would run what starts like a formula, quoted or not.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || cell.starts_with(['\t', '\r', '\n']) { format!("'{cell}") } else { cell }
}
