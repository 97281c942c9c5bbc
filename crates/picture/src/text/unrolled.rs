//! The spiral as a straight line of cells, a row for each phase.

use std::ops::RangeInclusive;

use blizzard_messages::style::FAINT;
use blizzard_messages::text::visible_width;
use blizzard_messages::{Lang, say};

use super::View;
use super::cell::Density;
use super::columns::flush_right;
use crate::frame::Frame;
use crate::snapshot::{Look, Snapshot, Step};

const SCORE_COLUMNS: usize = 6;
/// Every fifth cell is numbered, and rows hold a multiple of this many.
const TICK: usize = 5;

/// Draws lines that are folded to one width.
pub(super) struct Unrolled {
    gutter: usize,
    cells_per_row: usize,
    capacity: usize,
    lang: Lang,
}

impl Unrolled {
    /// With room in `view` for labels as wide as `label`.
    pub(super) fn new(view: &View<'_>, label: &str) -> Self {
        let gutter = visible_width(label) + " +100".len() + SCORE_COLUMNS;
        let room = view.width.saturating_sub(gutter + visible_width(" │"));
        let cells_per_row = (room / (3 * TICK)).max(1) * TICK;
        Self { gutter, cells_per_row, capacity: view.capacity(), lang: view.story.lang }
    }

    /// The cells of the row in which `cell` stands.
    pub(super) fn row_of(&self, cell: usize) -> RangeInclusive<usize> {
        let first = (cell - 1) / self.cells_per_row * self.cells_per_row + 1;
        first..=first + self.cells_per_row - 1
    }

    /// The numbers of the first row of `cells`.
    pub(super) fn ruler(&self, cells: &RangeInclusive<usize>) -> String {
        let ticks = cells.clone().take(self.cells_per_row).step_by(TICK);
        let ticks = ticks.filter(|&cell| cell <= self.capacity);
        let ticks: String = ticks.map(|cell| format!(" {cell:<0$}", 3 * TICK - 1)).collect();
        let heading = flush_right(&say!(self.lang, "picture-score-heading"), self.gutter);
        format!("{FAINT}{heading} │{}{FAINT:#}", ticks.trim_end())
    }

    /// Those of `cells` that `snapshot`, which is one of the boards of `frame`, has something in.
    pub(super) fn draw(
        &self,
        label: &str,
        frame: &Frame,
        snapshot: &Snapshot,
        cells: &RangeInclusive<usize>,
    ) -> Vec<String> {
        let gain =
            if snapshot.gained > 0 { format!(" +{}", snapshot.gained) } else { String::new() };
        let label = format!("{label}{gain} ");
        let score = snapshot.known_score().map(|score| score.to_string()).unwrap_or_default();
        let score = flush_right(&score, self.gutter.saturating_sub(visible_width(&label)));
        let head = label + &score;
        let has_content =
            |&cell: &usize| snapshot.look(cell) != Look::Empty || frame.differs_at(cell);
        let Some(last) = cells.clone().rfind(has_content).filter(|_| snapshot.step != Step::Crash)
        else {
            let state =
                if snapshot.step == Step::Crash { "picture-crashes" } else { "picture-empty" };
            return vec![format!("{head} {FAINT}│ {}{FAINT:#}", say!(self.lang, state))];
        };
        let row = |first: usize| {
            let row = (first..=last).take(self.cells_per_row);
            let row =
                row.map(|cell| Density::Roomy.cell(snapshot.look(cell), frame.differs_at(cell)));
            let head = if first == *cells.start() {
                head.clone()
            } else {
                let cell = if first > self.capacity {
                    String::new()
                } else {
                    say!(self.lang, "picture-cell", number = first)
                };
                format!("{FAINT}{}{FAINT:#}", flush_right(&cell, self.gutter))
            };
            format!("{head} {FAINT}│{FAINT:#}{}", row.collect::<String>())
        };
        (*cells.start()..=last).step_by(self.cells_per_row).map(row).collect()
    }
}
