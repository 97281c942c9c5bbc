//! The right game beside a mistake's, from the phase in which they part.

use std::iter;
use std::ops::RangeInclusive;

use blizzard_messages::style::{BAD, FAINT, GOOD, STRONG};
use blizzard_messages::text::visible_width;

use super::cell::Density;
use super::columns::{Block, flow, side_by_side};
use super::grid::Grid;
use super::unrolled::Unrolled;
use super::{TextLines, View};
use crate::frame::Frame;
use crate::snapshot::{Snapshot, Step};
use crate::story::Story;

/// Where a mistake first shows in a story.
pub(super) struct Parting {
    name: &'static str,
    /// The frame before, unless the story opens with the two apart.
    last_shared: Option<Frame>,
    first: Frame,
}

impl Parting {
    pub(super) fn find(story: &Story) -> Option<Self> {
        let name = story.mistake?.name();
        let mut last_shared = None;
        for frame in story.frames() {
            if frame.has_parted() {
                return Some(Self { name, last_shared, first: frame });
            }
            last_shared = Some(frame);
        }
        None
    }

    pub(super) fn sentence(&self) -> String {
        let Self { name, first, .. } = self;
        let place = match first.step() {
            Step::Start => "before".into(),
            Step::Ice(_) => "at the ice of".into(),
            Step::Wave(number) => format!("in wave {number} of"),
            Step::Regroup => "at the regrouping of".into(),
            _ => "in a slide of".into(),
        };
        format!("{name} parts from the rules {place} spell {}.", first.spell)
    }

    /// Each board of `frame` with its name.
    fn sides<'a>(&self, frame: &'a Frame) -> impl Iterator<Item = (&'static str, &'a Snapshot)> {
        iter::once(("right", &frame.right))
            .chain(frame.wrong.iter().map(|snapshot| (self.name, snapshot)))
    }
}

impl View<'_> {
    /// Every phase from the parting to the end, or to the crash.
    pub(super) fn beside<'a>(&'a self, parting: &'a Parting) -> TextLines<'a> {
        let mut crashed = false;
        let frames = self.story.frames().skip_while(|frame| !frame.has_parted());
        let frames = frames.take_while(move |f| !std::mem::replace(&mut crashed, f.has_crashed()));
        match &self.grid {
            Some(grid) => Box::new(self.pairs(grid, parting, frames)),
            None => Box::new(frames.flat_map(|frame| {
                let every_cell = 1..=self.story.case.board().capacity() + 1;
                self.two_lines(parting, &frame, &every_cell)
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
        &self,
        grid: &'a Grid,
        parting: &'a Parting,
        frames: impl Iterator<Item = Frame> + 'a,
    ) -> impl Iterator<Item = String> + 'a {
        let shared = parting.last_shared.iter().map(|frame| {
            let board = Block::titled("both".into(), grid.draw(frame, &frame.right));
            ruled("Just before", &[board], None)
        });
        let pairs = frames.map(|frame| {
            let board = |((name, snapshot), style): ((_, &Snapshot), _)| match snapshot.step {
                Step::Crash => Block::titled(format!("{BAD}{name}{BAD:#}"), vec!["crashes".into()]),
                _ => Block::titled(
                    format!("{style}{}{style:#}", label(name, snapshot)),
                    grid.draw(&frame, snapshot),
                ),
            };
            let boards: Vec<_> = parting.sides(&frame).zip([GOOD, BAD]).map(board).collect();
            ruled(&heading(&frame), &boards, Some(frame.comparison()))
        });
        flow(shared.chain(pairs), self.width)
    }

    fn two_lines(
        &self,
        parting: &Parting,
        frame: &Frame,
        cells: &RangeInclusive<usize>,
    ) -> Vec<String> {
        let unrolled = self.unrolled(parting);
        let title = format!("{STRONG}{}.{STRONG:#} {}", heading(frame), frame.comparison());
        let mut lines = vec![title, unrolled.ruler(cells)];
        if let Some(shared) = &parting.last_shared
            && (frame.spell, frame.step()) == (parting.first.spell, parting.first.step())
        {
            lines.extend(unrolled.draw(
                "just before",
                shared,
                &shared.right.held(Step::Start),
                cells,
            ));
        }
        for (name, snapshot) in parting.sides(frame) {
            lines.extend(unrolled.draw(name, frame, snapshot, cells));
        }
        lines.push(String::new());
        lines
    }

    fn unrolled(&self, parting: &Parting) -> Unrolled {
        Unrolled::new(parting.name.len() + " +100".len(), self.width)
    }
}

fn heading(frame: &Frame) -> String {
    format!("Spell {}, {}", frame.spell, frame.step().to_string().to_lowercase())
}

fn label(name: &str, snapshot: &Snapshot) -> String {
    if snapshot.step == Step::Wait { format!("{name} (waits)") } else { name.into() }
}

/// `boards` side by side under a rule that shows that they belong together.
fn ruled(title: &str, boards: &[Block], remark: Option<String>) -> Block {
    let mut body = side_by_side(boards);
    body.extend(remark);
    let width = body.iter().map(|line| visible_width(line)).max().unwrap_or(0);
    let rule = "━".repeat(width.saturating_sub(title.len() + 1));
    Block::titled(format!("{STRONG}{title}{STRONG:#} {FAINT}{rule}{FAINT:#}"), body)
}
