//! Nothing but numbers, to be compared with what a program prints.

use blizzard_reference::Phase;

use super::Layout;
use crate::picture::maze::Maze;
use crate::picture::shot::{Shot, Step};
use crate::picture::story::Story;

/// The boards after some kinds of phase, written as the input writes its grid.
pub(crate) struct Bare<'a> {
    pub(crate) story: &'a Story,
    pub(crate) layout: Layout,
    pub(crate) phases: &'a [Phase],
}

impl Bare<'_> {
    /// For each phase, N rows and a blank line, or one row of N² − 1 cells.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        let maze = Maze::new(self.story.case.board().size());
        let shots =
            self.story.frames().map(|frame| frame.right).filter(|shot| self.wants(shot.step));
        shots.flat_map(move |shot| match self.layout {
            Layout::Boards => {
                let rows = maze.rows().map(|cells| numbers(&shot, cells.iter().copied()));
                rows.chain([String::new()]).collect()
            }
            Layout::Line => vec![numbers(&shot, 1..=maze.last_cell())],
        })
    }

    fn wants(&self, step: Step) -> bool {
        self.phases.contains(&match step {
            Step::Ice(_) => Phase::Ice,
            Step::Slide => Phase::Slide,
            Step::Wave(_) => Phase::Wave,
            Step::Regroup => Phase::Regroup,
            Step::Start | Step::Wait | Step::Crash => return false,
        })
    }
}

fn numbers(shot: &Shot, cells: impl Iterator<Item = usize>) -> String {
    cells.map(|cell| shot.marble(cell).to_string()).collect::<Vec<_>>().join(" ")
}
