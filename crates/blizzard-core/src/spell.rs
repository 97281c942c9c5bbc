//! One cast of the ice.

/// Ice on the cells at distance 1 to `distance` from the shark.
///
/// The distance is checked against the board when a [`Case`](crate::Case) is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spell {
    /// The input's `d`.
    pub direction: Direction,
    /// The input's `s`.
    pub distance: usize,
}

/// Where the ice falls, seen from the shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `d` = 1.
    Up = 1,
    /// `d` = 2.
    Down = 2,
    /// `d` = 3.
    Left = 3,
    /// `d` = 4.
    Right = 4,
}

impl Spell {
    /// The spell `(d, s)`.
    pub const fn new(direction: Direction, distance: usize) -> Self {
        Self { direction, distance }
    }

    /// The numbers of the cells under the ice, in rising order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.distance).map(move |distance| self.direction.cell_at(distance))
    }
}

impl Direction {
    /// The four directions, in the order of their codes.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that the input writes as `code`.
    pub fn from_code(code: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.code() == code)
    }

    /// How the input writes this direction: 1 to 4.
    pub const fn code(self) -> usize {
        self as usize
    }

    /// The direction as a lower-case English word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The number of the cell at `distance` from the shark, which is the same on every board.
    #[inline]
    pub const fn cell_at(self, distance: usize) -> usize {
        // Ring k has 8k cells, and the rings inside it have 4k² − 4k.
        let eighths_of_the_ring = match self {
            Self::Left => 1,
            Self::Down => 3,
            Self::Right => 5,
            Self::Up => 7,
        };
        4 * distance * distance - 4 * distance + eighths_of_the_ring * distance
    }
}
