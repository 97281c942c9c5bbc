//! The spiral as a straight line of cells, a row for each phase.

use std::ops::RangeInclusive;

use blizzard_messages::style::FAINT;

use super::cell::Density;
use crate::frame::Frame;
use crate::snapshot::{Look, Snapshot, Step};

const SCORE_COLUMNS: usize = 6;
/// Every fifth cell is numbered, and rows hold a multiple of this many.
const TICK: usize = 5;

/// Draws lines that are folded to one width.
pub(super) struct Unrolled {
    label_columns: usize,
    cells_per_row: usize,
}

impl Unrolled {
    pub(super) fn new(label_columns: usize, width: usize) -> Self {
        let room = width.saturating_sub(label_columns + SCORE_COLUMNS + " │".chars().count());
        Self { label_columns, cells_per_row: (room / (3 * TICK)).max(1) * TICK }
    }

    /// The cells of the row in which `cell` stands.
    pub(super) fn row_of(&self, cell: usize) -> RangeInclusive<usize> {
        let first = (cell - 1) / self.cells_per_row * self.cells_per_row + 1;
        first..=first + self.cells_per_row - 1
    }

    /// The numbers of the first row of `cells`.
    pub(super) fn ruler(&self, cells: &RangeInclusive<usize>) -> String {
        let ticks = cells.clone().take(self.cells_per_row).step_by(TICK);
        let ticks: String = ticks.map(|cell| format!(" {cell:<0$}", 3 * TICK - 1)).collect();
        let gutter = self.label_columns + SCORE_COLUMNS;
        format!("{FAINT}{:>gutter$} │{}{FAINT:#}", "score", ticks.trim_end())
    }

    /// Those of `cells` that `snapshot`, which is one of the boards of `frame`, has something in.
    pub(super) fn draw(
        &self,
        label: &str,
        frame: &Frame,
        snapshot: &Snapshot,
        cells: &RangeInclusive<usize>,
    ) -> Vec<String> {
        let gutter = self.label_columns + SCORE_COLUMNS;
        let gain =
            if snapshot.gained > 0 { format!(" +{}", snapshot.gained) } else { String::new() };
        let label = format!("{label}{gain} ");
        let head = format!("{label}{:>1$}", snapshot.score, gutter.saturating_sub(label.len()));
        let has_content =
            |&cell: &usize| snapshot.look(cell) != Look::Empty || frame.differs_at(cell);
        let Some(last) = cells.clone().rfind(has_content).filter(|_| snapshot.step != Step::Crash)
        else {
            let state = if snapshot.step == Step::Crash { "crashed" } else { "empty" };
            return vec![format!("{head} {FAINT}│ {state}{FAINT:#}")];
        };
        let row = |first: usize| {
            let row = (first..=last).take(self.cells_per_row);
            let row =
                row.map(|cell| Density::Roomy.cell(snapshot.look(cell), frame.differs_at(cell)));
            let head = if first == *cells.start() {
                head.clone()
            } else {
                format!("{FAINT}{:>gutter$}{FAINT:#}", format!("cell {first}"))
            };
            format!("{head} {FAINT}│{FAINT:#}{}", row.collect::<String>())
        };
        (*cells.start()..=last).step_by(self.cells_per_row).map(row).collect()
    }
}
