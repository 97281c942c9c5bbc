//! The bounds of the problem, and the wider ones of this library.

/// The smallest N.
pub const MIN_SIZE: usize = 3;
/// The largest N of an official case.
pub const OFFICIAL_MAX_SIZE: usize = 49;
/// The largest M of an official case. The smallest is 1.
pub const OFFICIAL_MAX_SPELLS: usize = 100;
/// The largest N of any [`Case`](crate::Case).
pub const MAX_SIZE: usize = 2001;
/// The largest M of any [`Case`](crate::Case). The smallest is 0.
pub const MAX_SPELLS: usize = 1_000_000;
/// Marbles have the colours 1 to this; 0 is an empty cell.
pub(crate) const MAX_COLOUR: u8 = 3;
/// A group of this many marbles, or more, explodes.
pub const EXPLODING_GROUP: usize = 4;
