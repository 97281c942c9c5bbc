//! A CSV file in which cells can be changed without touching any other character.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, ensure};
use blizzard_messages::message;
use csv::StringRecord;

const MAX_MIB: u64 = 16;

pub(super) struct Grid {
    /// With its byte-order mark, if it had one.
    text: String,
    delimiter: u8,
    /// From the titles on.
    rows: Vec<StringRecord>,
}

impl Grid {
    /// `None` unless a row holds all the titles of one of the `layouts`.
    pub(super) fn read(path: &Path, layouts: &[[&str; 2]]) -> anyhow::Result<Option<Self>> {
        let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
        let read =
            File::open(path).and_then(|it| it.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes));
        let length = read.with_context(|| message!("file-unreadable", name = &*name))?;
        ensure!(
            length as u64 <= MAX_MIB << 20,
            message!("gradebook-too-large", path = name, most = MAX_MIB)
        );
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|it| format!("\u{FEFF}{}", blizzard_core::decode(it.as_bytes())));

        let is_header = |row: &StringRecord| {
            let has = |title: &&str| row.iter().any(|cell| cell.trim().eq_ignore_ascii_case(title));
            layouts.iter().any(|titles| titles.iter().all(has))
        };
        let found = [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
            let mut format = csv::ReaderBuilder::new();
            let reader = format
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let rows: Vec<_> =
                reader.into_records().flatten().skip_while(|row| !is_header(row)).collect();
            (!rows.is_empty()).then_some((delimiter, rows))
        });
        Ok(found.map(|(delimiter, rows)| Self { text, delimiter, rows }))
    }

    pub(super) fn columns(&self) -> Range<usize> {
        0..self.rows[0].len()
    }

    /// The rows below the titles.
    pub(super) fn body(&self) -> Range<usize> {
        1..self.rows.len()
    }

    pub(super) fn column(&self, title: &str) -> Option<usize> {
        self.columns().find(|&column| self.title(column).eq_ignore_ascii_case(title))
    }

    pub(super) fn title(&self, column: usize) -> &str {
        self.cell(0, column)
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).unwrap_or_default().trim()
    }

    /// The whole text, with these `numbers` in their rows of `column`.
    pub(super) fn with_cells(&self, column: usize, numbers: &BTreeMap<usize, String>) -> String {
        let (mut text, delimiter) = (self.text.clone(), char::from(self.delimiter));
        for (&row, number) in numbers.iter().rev() {
            // A row may stop short of its empty cells.
            let last = column.min(self.rows[row].len() - 1);
            let cell = self.span(row, last);
            let quote = if number.contains(delimiter) { "\"" } else { "" };
            let filler = delimiter.to_string().repeat(column - last);
            let span = if last < column { cell.end..cell.end } else { cell };
            text.replace_range(span, &[&filler, quote, number, quote].concat());
        }
        text
    }

    /// Where a cell stands in the text, with its quotes.
    fn span(&self, row: usize, column: usize) -> Range<usize> {
        let start = self.rows[row].position().map_or(0, |it| it.byte() as usize);
        let line = self.text[start..].trim_start_matches(['\r', '\n']);
        let mut cell = 0..0;
        let mut next = self.text.len() - line.len();
        for _ in 0..=column {
            let rest = &self.text[next..];
            let (has_quotes, mut is_inside) = (rest.starts_with('"'), false);
            let length = rest.bytes().position(|byte| {
                is_inside ^= has_quotes && byte == b'"';
                !is_inside && [self.delimiter, b'\r', b'\n'].contains(&byte)
            });
            cell = next..next + length.unwrap_or(rest.len());
            next = (cell.end + 1).min(self.text.len());
        }
        cell
    }
}
