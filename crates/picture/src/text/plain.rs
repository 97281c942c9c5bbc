//! The right game alone, spell by spell.

use std::iter;

use blizzard_messages::say;
use blizzard_messages::style::STRONG;

use super::columns::{Block, flow, table};
use super::grid::Grid;
use super::unrolled::Unrolled;
use super::{TextLines, View, faint};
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

    /// A row of figures for each of the first `count` spells.
    pub(super) fn overview(&self, count: usize) -> Vec<String> {
        let lang = self.story.lang;
        let row = |frames: Vec<Frame>| {
            let last = frames.last()?;
            Some([
                last.spell.to_string(),
                self.story.cast(*self.story.case.spells().get(last.spell - 1)?),
                frames.iter().filter(|it| matches!(it.step(), Step::Wave(_))).count().to_string(),
                last.right.marble_count().to_string(),
                format!("+{}", frames.iter().map(|frame| frame.right.gained).sum::<u64>()),
                last.right.score.to_string(),
            ])
        };
        let headings = [
            "picture-column-spell",
            "picture-column-ice",
            "picture-column-waves",
            "picture-column-marbles",
            "picture-column-points",
            "picture-column-score",
        ];
        let mut rows = vec![headings.map(|id| say!(lang, id))];
        rows.extend(self.spells().take(count).filter_map(row));
        let mut lines = table(&rows, 1);
        lines[0] = format!("{STRONG}{}{STRONG:#}", lines[0]);
        let left = (self.story.first_spell + count..=self.story.case.spells().len()).count();
        if left > 0 {
            lines.push(faint(say!(lang, "picture-more-spells", count = left)));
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
        let lang = self.story.lang;
        let block = move |frame: Frame| {
            Block::titled(frame.step().title(lang), grid.draw(&frame, &frame.right, lang))
        };
        Box::new(flow(frames.into_iter().map(block), self.width))
    }

    fn rows(&self, frames: Vec<Frame>) -> TextLines<'_> {
        let lang = self.story.lang;
        let unrolled = Unrolled::new(self, &Step::Wave(100).title(lang));
        let cells = 1..=self.capacity();
        let ruler = unrolled.ruler(&cells);
        let rows = frames.into_iter().flat_map(move |frame| {
            unrolled.draw(&frame.step().title(lang), &frame, &frame.right, &cells)
        });
        Box::new(iter::once(ruler).chain(rows).chain([String::new()]))
    }
}
