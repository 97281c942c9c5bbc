//! The grid and its marbles.

use crate::limits::{MAX_COLOUR, MAX_SIZE, MIN_SIZE};
use crate::{CaseError, spiral};

/// An N×N grid, N odd, whose cells hold 0 (empty) or a colour, with the shark's cell empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    by_rows: Vec<u8>,
}

impl Board {
    /// The board whose N² cells, row after row, are `by_rows`.
    #[inline]
    pub fn from_rows(size: usize, by_rows: Vec<u8>) -> Result<Self, CaseError> {
        Self::check_size(size)?;
        if by_rows.len() != size * size {
            return Err(CaseError::CellCount { size, found: by_rows.len() });
        }
        check_colour(by_rows.iter().copied().max().unwrap_or(0).into())?;
        if by_rows[size * size / 2] != 0 {
            return Err(CaseError::MarbleOnShark);
        }
        Ok(Self { size, by_rows })
    }

    /// The board that holds `line` from cell 1 on, and is empty after it.
    pub fn from_line(size: usize, line: &[u8]) -> Result<Self, CaseError> {
        Self::check_size(size)?;
        if line.len() >= size * size {
            return Err(CaseError::LineTooLong { size, found: line.len() });
        }
        let mut by_rows = vec![0; size * size];
        spiral::indices(size).zip(line).for_each(|(index, &cell)| by_rows[index] = cell);
        Self::from_rows(size, by_rows)
    }

    /// Checks that a board can have this N.
    pub fn check_size(size: usize) -> Result<(), CaseError> {
        match size {
            MIN_SIZE..=MAX_SIZE if size % 2 == 1 => Ok(()),
            MIN_SIZE..=MAX_SIZE => Err(CaseError::EvenSize(size)),
            _ => Err(CaseError::SizeOutOfRange(size)),
        }
    }

    /// N.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many marbles fit: N² − 1.
    pub fn capacity(&self) -> usize {
        self.by_rows.len() - 1
    }

    /// The distance from the shark to the edge: (N − 1) / 2.
    pub fn radius(&self) -> usize {
        self.size / 2
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.by_rows.chunks_exact(self.size)
    }

    /// The cells 1 to N² − 1 in the spiral's order, empty ones included.
    pub fn line(&self) -> Vec<u8> {
        let mut line = vec![0; self.capacity()];
        self.unroll_into(&mut line);
        line
    }

    /// The [line](Self::line) up to its last marble.
    pub fn marbles(&self) -> Vec<u8> {
        let mut line = vec![0; self.capacity()];
        let length = self.unroll_into(&mut line);
        line.truncate(length);
        line
    }

    /// Writes the [line](Self::line) at the start of `out`, and gives its length up to the last marble.
    #[inline]
    pub(crate) fn unroll_into(&self, out: &mut [u8]) -> usize {
        let line = &mut out[..self.capacity()];
        spiral::unroll(&self.by_rows, self.size, line);
        line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1)
    }

    /// The row and the column, counted from 0, of a numbered cell.
    pub(crate) fn position_of(&self, cell: usize) -> (usize, usize) {
        let index = spiral::indices(self.size).nth(cell - 1).expect("a cell of this board");
        (index / self.size, index % self.size)
    }
}

pub(crate) fn check_colour(value: usize) -> Result<u8, CaseError> {
    u8::try_from(value).ok().filter(|&cell| cell <= MAX_COLOUR).ok_or(CaseError::Colour(value))
}
