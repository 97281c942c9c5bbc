//! The right game beside a wrong one, from the phase in which they part.

use std::iter;
use std::ops::RangeInclusive;

use blizzard_messages::style::{BAD, FAINT, GOOD, STRONG};
use blizzard_messages::text::visible_width;
use blizzard_messages::{Lang, say};

use super::cell::Density;
use super::columns::{Block, flow, side_by_side};
use super::grid::Grid;
use super::unrolled::Unrolled;
use super::{TextLines, View};
use crate::frame::Frame;
use crate::snapshot::{Snapshot, Step};
use crate::story::Story;

/// Where the wrong game first shows in a story.
pub(super) struct Parting {
    /// What stands above the right board, and above the wrong one.
    labels: [String; 2],
    /// The frame before, unless the story opens with the two apart.
    before: Option<Frame>,
    first: Frame,
}

impl Parting {
    pub(super) fn find(story: &Story) -> Option<Self> {
        let labels = [say!(story.lang, "picture-side-right"), story.wrong_label()?];
        let mut before = None;
        for frame in story.frames() {
            if frame.has_parted() {
                return Some(Self { labels, before, first: frame });
            }
            before = Some(frame);
        }
        None
    }

    pub(super) fn sentence(&self, name: &str, lang: Lang) -> String {
        let (step, wave) = match self.first.step() {
            Step::Start => ("start", 0),
            Step::Ice(_) => ("ice", 0),
            Step::Wave(number) => ("wave", number),
            Step::Regroup => ("regroup", 0),
            _ => ("slide", 0),
        };
        let spell = self.first.spell;
        say!(lang, "picture-goes-wrong", name = name, step = step, wave = wave, spell = spell)
    }

    /// Each board of `frame` with its label.
    fn sides<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = (&'a String, &'a Snapshot)> {
        self.labels.iter().zip(iter::once(&frame.right).chain(&frame.wrong))
    }
}

impl View<'_> {
    /// Every phase with two boards from the parting to the end, or to the crash.
    pub(super) fn beside<'a>(&'a self, parting: &'a Parting) -> TextLines<'a> {
        let mut crashed = false;
        let frames = (self.story.frames().skip_while(|frame| !frame.has_parted()))
            .filter(|frame| frame.wrong_board().is_some() || frame.has_crashed())
            .take_while(move |frame| !std::mem::replace(&mut crashed, frame.has_crashed()));
        match &self.grid {
            Some(grid) => Box::new(self.pairs(grid, parting, frames)),
            None => Box::new(frames.flat_map(|frame| {
                let last = frame.differences().last().unwrap_or(0).max(self.capacity());
                self.two_lines(parting, &frame, &(1..=last))
            })),
        }
    }

    /// The parting, and the first phase in which it reaches the score, in at most `limit` lines,
    /// with the density at which they are drawn.
    pub(super) fn turning_points(&self, parting: &Parting, limit: usize) -> (Density, Vec<String>) {
        let mut frames = vec![parting.first.clone()];
        if !parting.first.scores_differ() {
            frames.extend(self.story.frames().find(Frame::scores_differ));
        }
        if let Some(grid) = &self.grid {
            let lines: Vec<_> = self.pairs(grid, parting, frames.iter().cloned()).collect();
            if lines.len() <= limit {
                return (grid.density, lines);
            }
        }
        let excerpt = |frame: &Frame| {
            let cell = frame.differences().next().unwrap_or(1);
            self.two_lines(parting, frame, &self.unrolled(parting).row_of(cell))
        };
        (Density::Roomy, frames.iter().flat_map(excerpt).collect())
    }

    fn pairs<'a>(
        &'a self,
        grid: &'a Grid,
        parting: &'a Parting,
        frames: impl Iterator<Item = Frame> + 'a,
    ) -> impl Iterator<Item = String> + 'a {
        let lang = self.story.lang;
        let before = parting.before.iter().map(move |frame| {
            let whose = frame.wrong_board().map_or("picture-side-right", |_| "picture-side-both");
            let board = Block::titled(say!(lang, whose), grid.draw(frame, &frame.right, lang));
            ruled(&say!(lang, "picture-just-before"), &[board], None)
        });
        let pairs = frames.map(move |frame| {
            let board = |((label, snapshot), style): ((&String, &Snapshot), _)| {
                let title = match snapshot.step {
                    Step::Wait => say!(lang, "picture-side-waits", side = label),
                    _ => label.clone(),
                };
                let body = match snapshot.step {
                    Step::Crash => vec![say!(lang, "picture-crashes")],
                    _ => grid.draw(&frame, snapshot, lang),
                };
                Block::titled(format!("{style}{title}{style:#}"), body)
            };
            let boards: Vec<_> = parting.sides(&frame).zip([GOOD, BAD]).map(board).collect();
            ruled(&frame.heading(lang), &boards, Some(frame.comparison(self.capacity(), lang)))
        });
        flow(before.chain(pairs), self.width)
    }

    fn two_lines(
        &self,
        parting: &Parting,
        frame: &Frame,
        cells: &RangeInclusive<usize>,
    ) -> Vec<String> {
        let (lang, unrolled) = (self.story.lang, self.unrolled(parting));
        let (heading, comparison) = (frame.heading(lang), frame.comparison(self.capacity(), lang));
        let mut lines =
            vec![format!("{STRONG}{heading}.{STRONG:#} {comparison}"), unrolled.ruler(cells)];
        if let Some(before) = &parting.before
            && (frame.spell, frame.step()) == (parting.first.spell, parting.first.step())
        {
            let label = say!(lang, "picture-just-before").to_lowercase();
            lines.extend(unrolled.draw(&label, before, &before.right.held(Step::Start), cells));
        }
        for (label, snapshot) in parting.sides(frame) {
            lines.extend(unrolled.draw(label, frame, snapshot, cells));
        }
        lines.push(String::new());
        lines
    }

    fn unrolled(&self, parting: &Parting) -> Unrolled {
        Unrolled::new(self, &parting.labels[1])
    }
}

/// `boards` side by side under a rule that shows that they belong together.
fn ruled(title: &str, boards: &[Block], remark: Option<String>) -> Block {
    let mut body = side_by_side(boards);
    body.extend(remark);
    let width = body.iter().map(|line| visible_width(line)).max().unwrap_or(0);
    let rule = "━".repeat(width.saturating_sub(visible_width(title) + 1));
    Block::titled(format!("{STRONG}{title}{STRONG:#} {FAINT}{rule}{FAINT:#}"), body)
}
