//! Nothing but numbers, to be compared with what a program prints.

use blizzard_reference::Phase;

use super::Layout;
use crate::maze::Maze;
use crate::snapshot::Snapshot;
use crate::story::Story;

impl Story {
    /// The board after each of these kinds of phase, written as the input writes its grid: N rows
    /// and a blank line, or one row of N² − 1 cells.
    pub fn bare(&self, layout: Layout, phases: &[Phase]) -> impl Iterator<Item = String> {
        let maze = Maze::new(self.case.board().size());
        let is_wanted =
            |snapshot: &Snapshot| snapshot.step.phase().is_some_and(|it| phases.contains(&it));
        self.frames().map(|frame| frame.right).filter(is_wanted).flat_map(move |snapshot| {
            match layout {
                Layout::Boards => {
                    let rows = maze.rows().map(|cells| numbers(&snapshot, cells.iter().copied()));
                    rows.chain([String::new()]).collect()
                }
                Layout::Line => vec![numbers(&snapshot, 1..=maze.last_cell())],
            }
        })
    }
}

fn numbers(snapshot: &Snapshot, cells: impl Iterator<Item = usize>) -> String {
    cells.map(|cell| snapshot.marble(cell).to_string()).collect::<Vec<_>>().join(" ")
}
