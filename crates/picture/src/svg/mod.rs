//! The board as SVG, for the figures and the page alike.
//!
//! Everything is painted with plain attributes, which any viewer understands. The page's style
//! sheet overrides them by class for its dark theme.

mod figure;
mod stamp;

pub use figure::Figure;
pub(crate) use stamp::Stamp;

use super::maze::Maze;
use super::snapshot::Snapshot;

/// The side of a cell. The shapes of the shark and of the [`Stamp`]s are drawn to it.
pub(crate) const CELL: usize = 40;
pub(crate) const FONT: &str = r#"font-family="system-ui,Helvetica,Arial,sans-serif""#;

const WALL: &str = "#33465e";
pub(crate) const SHARK: &str = concat!(
    r##"<circle r="16" fill="#16324f"/>"##,
    r##"<path d="M-9 5C-7-4-1-9 7-10C4-5 4 0 8 5Z" fill="#fff"/>"##,
    r##"<path d="M-11 6q2.75 3 5.5 0t5.5 0t5.5 0t5.5 0" fill="none" stroke="#6fd3f7" "##,
    r#"stroke-width="3" stroke-linecap="round"/>"#,
);

/// The centres of the cells, in the order of their numbers from the shark's 0.
pub(crate) fn centres(maze: &Maze) -> Vec<[usize; 2]> {
    let mut centres = vec![[0, 0]; maze.last_cell() + 1];
    for (row, cells) in maze.rows().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            centres[cell] = [column, row].map(|index| index * CELL + CELL / 2);
        }
    }
    centres
}

/// What lies under the marbles: the floor and the lines between its cells.
pub(crate) fn floor(maze: &Maze) -> String {
    let side = maze.size() * CELL;
    let seams: String =
        (1..maze.size()).map(|line| format!("M0 {0}h{side}M{0} 0v{side}", line * CELL)).collect();
    format!(
        r##"<rect class="floor" width="{side}" height="{side}" fill="#fff"/><path class="seams" d="{seams}" stroke="#e2e9f1"/>"##
    )
}

/// What stands among the marbles: the walls and the shark.
pub(crate) fn walls_and_shark(maze: &Maze) -> String {
    let mut walls = String::new();
    for line in 0..=maze.size() {
        for (start, length) in stretches(maze.size(), |column| maze.wall_above(line, column)) {
            walls += &format!("M{start} {}h{length}", line * CELL);
        }
        for (start, length) in stretches(maze.size(), |row| maze.wall_left_of(row, line)) {
            walls += &format!("M{} {start}v{length}", line * CELL);
        }
    }
    let middle = maze.size() * CELL / 2;
    format!(
        r#"<path class="walls" d="{walls}" stroke="{WALL}" stroke-width="3" stroke-linecap="round"/><g class="shark" transform="translate({middle} {middle})">{SHARK}</g>"#
    )
}

/// The start and the length of each unbroken wall along one line of the grid.
fn stretches(size: usize, is_wall: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let walled: Vec<usize> = (0..size).filter(|&index| is_wall(index)).collect();
    walled.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0] * CELL, run.len() * CELL)).collect()
}

/// The whole board of `snapshot`, with its top-left corner at the origin.
fn board(maze: &Maze, snapshot: &Snapshot) -> String {
    let centres = centres(maze);
    let mut svg = floor(maze);
    for (cell, look) in snapshot.looks() {
        svg.extend(Stamp::of(look).into_iter().map(|stamp| stamp.at(centres[cell])));
    }
    svg + &walls_and_shark(maze)
}
