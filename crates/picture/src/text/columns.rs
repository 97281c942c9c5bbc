//! Blocks of text set side by side.

use std::{array, iter};

use blizzard_messages::text::{padded, visible_width};

/// The columns between two blocks.
pub(super) const GAP: usize = 3;

/// Lines that stay together. They may hold styles.
pub(super) struct Block {
    lines: Vec<String>,
}

impl Block {
    pub(super) fn titled(title: String, body: Vec<String>) -> Self {
        Self { lines: iter::once(title).chain(body).collect() }
    }

    pub(super) fn width(&self) -> usize {
        self.lines.iter().map(|line| visible_width(line)).max().unwrap_or(0)
    }
}

/// The lines of `blocks`, joined from left to right.
pub(super) fn side_by_side(blocks: &[Block]) -> Vec<String> {
    let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    let mut edge = 0;
    for block in blocks {
        for (line, part) in lines.iter_mut().zip(&block.lines) {
            *line += &" ".repeat(edge - visible_width(line));
            *line += part;
        }
        edge += block.width() + GAP;
    }
    lines
}

/// Sets `blocks` like words in a paragraph `width` columns wide, with a blank line under each row.
pub(super) fn flow(
    blocks: impl Iterator<Item = Block>,
    width: usize,
) -> impl Iterator<Item = String> {
    let mut blocks = blocks.peekable();
    let rows = iter::from_fn(move || {
        let mut row = vec![blocks.next()?];
        let mut used = row[0].width();
        while let Some(block) = blocks.next_if(|block| used + GAP + block.width() <= width) {
            used += GAP + block.width();
            row.push(block);
        }
        Some(side_by_side(&row))
    });
    rows.flat_map(|row| row.into_iter().chain([String::new()]))
}

/// `phrases` on as few lines of `width` columns as they fit.
pub(super) fn phrases(phrases: Vec<String>, width: usize) -> Vec<String> {
    let blocks = phrases.into_iter().map(|phrase| Block { lines: vec![phrase] });
    flow(blocks, width).filter(|line| !line.is_empty()).collect()
}

/// Spaces, and then `text`, up to `width` columns.
pub(super) fn flush_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(visible_width(text))) + text
}

/// `rows` with their cells in columns, flush right but for the column `left`.
pub(super) fn table<const N: usize>(rows: &[[String; N]], left: usize) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| visible_width(&row[column])).max();
    let widths: [_; N] = array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let align = |column| if column == left { padded } else { flush_right };
        array::from_fn::<_, N, _>(|column| align(column)(&row[column], widths[column])).join("  ")
    };
    rows.iter().map(line).collect()
}
