//! The parts of a solution's work.

use serde::Serialize;

/// A part of a solution's work, in which it can go wrong. A slide belongs to the phase that made its gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Reading the board.
    Read,
    /// The ice.
    Ice,
    /// Every wave of explosions.
    Explode,
    /// The regrouping.
    Regroup,
    /// The sum.
    Score,
}

impl Phase {
    /// Those that every spell goes through.
    pub(crate) const OF_A_SPELL: [Self; 3] = [Self::Ice, Self::Explode, Self::Regroup];
}
