//! The numbering of the cells.

use blizzard_core::Direction;

/// A cell of the grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Counted downwards.
    pub row: usize,
    /// Counted rightwards.
    pub column: usize,
}

/// Where the cells 1 to N² − 1 lie on a board of the odd `size` N.
///
/// # Panics
///
/// If `size` is even, since such a board has no centre.
pub fn spiral(size: usize) -> Vec<Position> {
    assert!(size % 2 == 1, "N is {size}, but must be odd");
    let turns = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let mut cells = Vec::new();
    let mut here = Position::shark(size);
    // The legs are 1, 1, 2, 2, 3, 3, … cells long, and the walk ends in the top-left corner.
    for (leg, direction) in turns.into_iter().cycle().enumerate() {
        for _ in 0..leg / 2 + 1 {
            if here == (Position { row: 0, column: 0 }) {
                return cells;
            }
            here = here.moved(direction, 1);
            cells.push(here);
        }
    }
    unreachable!("the turns cycle for ever")
}

impl Position {
    pub(crate) fn shark(size: usize) -> Self {
        Self { row: size / 2, column: size / 2 }
    }

    pub(crate) fn moved(self, direction: Direction, distance: usize) -> Self {
        match direction {
            Direction::Up => Self { row: self.row - distance, ..self },
            Direction::Down => Self { row: self.row + distance, ..self },
            Direction::Left => Self { column: self.column - distance, ..self },
            Direction::Right => Self { column: self.column + distance, ..self },
        }
    }
}
