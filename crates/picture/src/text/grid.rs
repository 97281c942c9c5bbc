//! A board as text, with its walls.

use blizzard_messages::style::FAINT;
use blizzard_messages::{Lang, say};

use super::cell::Density;
use crate::frame::Frame;
use crate::maze::Maze;
use crate::snapshot::Snapshot;

/// By the walls that meet there: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '╯', '╮', '┤', '╶', '╰', '╭', '├', '─', '┴', '┬', '┼'];

/// Draws boards of one size.
pub(super) struct Grid {
    maze: Maze,
    pub(super) density: Density,
}

impl Grid {
    /// The roomiest grid that is at most `width` columns wide.
    pub(super) fn fitting(size: usize, width: usize) -> Option<Self> {
        let fits = |density: &Density| size * (density.columns() + 1) < width;
        let density = [Density::Roomy, Density::Tight].into_iter().find(fits)?;
        Some(Self { maze: Maze::new(size), density })
    }

    /// The lines of `snapshot`, which is one of the boards of `frame`, with its score below.
    pub(super) fn draw(&self, frame: &Frame, snapshot: &Snapshot, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for (row, cells) in self.maze.rows().enumerate() {
            let mut line = String::new();
            for (column, &cell) in cells.iter().enumerate() {
                line += &self.wall_left_of(row, column);
                line += &match cell {
                    0 => self.density.shark(),
                    _ => self.density.cell(snapshot.look(cell), frame.differs_at(cell)),
                };
            }
            lines.extend([self.walls_above(row), line + &self.wall_left_of(row, cells.len())]);
        }
        lines.push(self.walls_above(self.maze.size()));
        lines.extend(snapshot.known_score().map(|score| {
            let sum = match snapshot.gained {
                0 => score.to_string(),
                gained => format!("{}+{gained} = {score}", score - gained),
            };
            say!(lang, "picture-score", score = sum)
        }));
        let beyond = self.maze.last_cell() + 1..=snapshot.line.len();
        let marbles: String =
            beyond.map(|cell| Density::Roomy.cell(snapshot.look(cell), true)).collect();
        if !marbles.is_empty() {
            lines.push(say!(lang, "picture-off-the-board", marbles = marbles));
        }
        lines
    }

    fn wall_left_of(&self, row: usize, column: usize) -> String {
        if self.maze.wall_left_of(row, column) {
            format!("{FAINT}│{FAINT:#}")
        } else {
            " ".into()
        }
    }

    fn walls_above(&self, row: usize) -> String {
        let maze = &self.maze;
        let mut line = String::new();
        for column in 0..=maze.size() {
            let up = row > 0 && maze.wall_left_of(row - 1, column);
            let down = maze.wall_left_of(row, column);
            let left = column > 0 && maze.wall_above(row, column - 1);
            let right = maze.wall_above(row, column);
            let arms =
                [right, left, down, up].iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm));
            line.push(CORNERS[arms]);
            if column < maze.size() {
                line += &if right { "─" } else { " " }.repeat(self.density.columns());
            }
        }
        format!("{FAINT}{line}{FAINT:#}")
    }
}
