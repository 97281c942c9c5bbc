//! The fast solver.
//!
//! Unrolled, the board is a [`mod@line`] with a byte for each marble, so one vector instruction handles
//! up to 64 of them. Three facts keep a spell cheap:
//!
//! 1. Regrouping never makes a group of four: neighbouring groups differ in colour, so at most
//!    *size, colour, size* agree. Explosions therefore start only where the [`ice`] cuts, and a
//!    [`chain`] is followed from there, at the cost of what it destroys.
//! 2. The line need not slide. It is enough that no hole splits a group, which moves two marbles or
//!    so for each hole. [`regroup`] then leaves the holes out in the one pass that it makes anyway.
//! 3. Regrouping pushes marbles outwards, so the far end of the line seldom affects the answer.
//!    [`reach`] plans how much of it to compute, and starts again if that proves too little.
//!
//! ```text
//! line        2 1 1 3 1 1 2 3
//! ice         2 1 1 . 1 1 2 3
//! wave 1      2 . . . . . 2 3     the four 1s meet and explode
//! wave 2      2 2 . . . . . 3     the two 2s meet and stay, so they are put side by side
//! regrouped   2 2 1 3             two 2s, one 3
//! ```
//!
//! All this is written once, in safe Rust. A back end supplies only the inner loop, its [`kernel`].

mod backend;
mod chain;
mod game;
mod holes;
mod ice;
pub mod inspect;
mod kernel;
mod line;
mod memory;
mod ragged;
mod reach;
mod regroup;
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
