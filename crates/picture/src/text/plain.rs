//! The right game alone, spell by spell.

use std::iter;

use blizzard_messages::style::{FAINT, STRONG};
use blizzard_messages::text::counted;

use super::columns::{Block, flow};
use super::grid::Grid;
use super::unrolled::Unrolled;
use super::{TextLines, View};
use crate::frame::Frame;
use crate::snapshot::Step;

impl View<'_> {
    /// Every phase of every spell.
    pub(super) fn plain(&self) -> TextLines<'_> {
        Box::new(self.spells().flat_map(|frames| {
            let heading = format!("{STRONG}{}{STRONG:#}", self.story.heading(frames[0].spell));
            iter::once(heading).chain(match &self.grid {
                Some(grid) => self.boards(grid, frames),
                None => self.rows(frames),
            })
        }))
    }

    /// A row of figures for each of the first `rows` spells.
    pub(super) fn overview(&self, rows: usize) -> Vec<String> {
        let row = |frames: Vec<Frame>| {
            let last = frames.last()?;
            let spell = self.story.case.spells().get(last.spell - 1)?;
            Some(format!(
                "{:>5}  {:<5} {:>2}  {:>5}  {:>7}  {:>6}  {:>6}",
                last.spell,
                spell.direction.name(),
                spell.distance,
                frames.iter().filter(|frame| matches!(frame.step(), Step::Wave(_))).count(),
                last.right.marble_count(),
                format!("+{}", frames.iter().map(|frame| frame.right.gained).sum::<u64>()),
                last.right.score,
            ))
        };
        let mut lines =
            vec![format!("{STRONG}Spell  Ice       Waves  Marbles  Points   Score{STRONG:#}")];
        lines.extend(self.spells().take(rows).filter_map(row));
        let left = (self.story.first_spell + rows..=self.story.case.spells().len()).count();
        if left > 0 {
            lines.push(format!("{FAINT}… and {}{FAINT:#}", counted(left, "more spell")));
        }
        lines.push(String::new());
        lines
    }

    /// The frames of each spell.
    fn spells(&self) -> impl Iterator<Item = Vec<Frame>> {
        // Beside a mistake that changes nothing there is only the right game to show.
        let mut frames = self.story.frames().map(|frame| Frame { wrong: None, ..frame }).peekable();
        iter::from_fn(move || {
            let spell = frames.peek()?.spell;
            Some(iter::from_fn(|| frames.next_if(|frame| frame.spell == spell)).collect())
        })
    }

    fn boards<'a>(&self, grid: &'a Grid, frames: Vec<Frame>) -> TextLines<'a> {
        let block =
            |frame: Frame| Block::titled(frame.step().to_string(), grid.draw(&frame, &frame.right));
        Box::new(flow(frames.into_iter().map(block), self.width))
    }

    fn rows(&self, frames: Vec<Frame>) -> TextLines<'_> {
        let unrolled = Unrolled::new("Wave 100 +100".len(), self.width);
        let cells = 1..=self.story.case.board().capacity();
        let ruler = unrolled.ruler(&cells);
        let rows = frames.into_iter().flat_map(move |frame| {
            unrolled.draw(&frame.step().to_string(), &frame, &frame.right, &cells)
        });
        Box::new(iter::once(ruler).chain(rows).chain([String::new()]))
    }
}
