//! The bit-parallel solver.
//!
//! Unrolled, the board is a line of two-bit colours, so two *bit planes* hold it and one word
//! operation handles dozens of marbles. Three facts keep a spell cheap:
//!
//! 1. Regrouping never makes a group of four: neighbouring groups differ in colour, so at most
//!    *size, colour, size* agree. Explosions therefore start only where the [`ice`] cuts, and a
//!    [`chain`] is followed from there, at the cost of what it destroys.
//! 2. Nothing need slide. Destroyed marbles are marked in a third plane, and [`regroup`] leaves them
//!    out in the one pass that it makes anyway.
//! 3. Regrouping pushes marbles outwards, so the far end of the line seldom affects the answer.
//!    [`reach`] plans how much of it to compute, and starts again if that proves too little.
//!
//! ```text
//! line        2 1 1 3 1 1 2 3
//! ice         . . . x . . . .
//! chain       . x x x x x . .     the four 1s meet and explode; the two 2s meet and stay
//! survivors   2 2 3
//! regrouped   2 2 1 3             two 2s, one 3
//! ```
//!
//! Nearly all this is written once, in safe Rust. A back end supplies only the two steps in [`cpu`].

mod backend;
mod chain;
mod cpu;
mod game;
mod ice;
mod line;
mod planes;
mod reach;
mod regroup;
pub mod rehearsal;
mod state;
mod tally;

pub use backend::Backend;
pub use game::Game;
pub use tally::Tally;

use crate::Case;

/// Casts all the spells of `case`, with the fastest back end for this CPU.
pub fn solve(case: &Case) -> Tally {
    Backend::auto().solve(case)
}
