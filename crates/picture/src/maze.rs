//! Where the numbered cells and the walls between them lie.

use blizzard_reference::{Position, spiral};

/// The empty board. The shark's cell counts as number 0.
pub(crate) struct Maze {
    size: usize,
    numbers_by_rows: Vec<usize>,
}

impl Maze {
    pub(crate) fn new(size: usize) -> Self {
        let mut numbers_by_rows = vec![0; size * size];
        for (number, Position { row, column }) in (1..).zip(spiral(size)) {
            numbers_by_rows[row * size + column] = number;
        }
        Self { size, numbers_by_rows }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn last_cell(&self) -> usize {
        self.numbers_by_rows.len() - 1
    }

    /// The cells' numbers, row by row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[usize]> {
        self.numbers_by_rows.chunks_exact(self.size)
    }

    /// Whether a wall runs along the top of this cell. Row N stands for the bottom edge.
    pub(crate) fn wall_above(&self, row: usize, column: usize) -> bool {
        walled_off(
            self.number(row, column),
            row.checked_sub(1).and_then(|r| self.number(r, column)),
        )
    }

    /// Whether a wall runs along the left of this cell. Column N stands for the right edge.
    pub(crate) fn wall_left_of(&self, row: usize, column: usize) -> bool {
        walled_off(
            self.number(row, column),
            column.checked_sub(1).and_then(|c| self.number(row, c)),
        )
    }

    fn number(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size)
            .then(|| self.numbers_by_rows[row * self.size + column])
    }
}

fn walled_off(cell: Option<usize>, neighbour: Option<usize>) -> bool {
    match (cell, neighbour) {
        (Some(cell), Some(neighbour)) => cell.abs_diff(neighbour) != 1,
        (None, None) => false,
        _ => true,
    }
}
