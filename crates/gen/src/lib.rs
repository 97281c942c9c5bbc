//! Case shapes, models of known mistakes, a test suite and a shrinker for Baekjoon 21611.
//!
//! A seed gives the same cases on every platform.
//!
//! ```
//! use blizzard_gen::{Mistake, Shape, shrink};
//!
//! // A chain of over 500 waves is more than it takes to catch a solution that stops after one.
//! let mistake = Mistake::named("single-wave").unwrap();
//! let case = Shape::DeepChain.generate(49, 100, 7)?;
//! assert!(mistake.is_caught_by(&case));
//!
//! let small = shrink(&case, |case| mistake.is_caught_by(case));
//! assert_eq!((small.board().size(), small.spells().len()), (5, 1));
//! # Ok::<(), blizzard_core::CaseError>(())
//! ```

#![forbid(unsafe_code)]

pub mod draft;
pub mod fault;
mod guide;
mod mix;
mod opening;
mod profile;
mod rng;
mod shape;
mod shrink;
mod situation;
mod subtask;
pub mod suite;
mod witness;
mod wrong_game;

pub use fault::{Boundary, Misreading, Mistake, MistakenGame, Outcome, Phase, Theory};
pub use mix::Mix;
pub use opening::search_openings;
pub use profile::Profile;
pub use rng::SeededRng;
pub use shape::Shape;
pub use shrink::shrink;
pub use situation::{Combinations, Coverage, Exposure, Situation};
pub use subtask::Subtask;
pub use witness::{search_witnesses, witnesses};
pub use wrong_game::{OwnBoard, WrongGame};

/// The largest N on which a person can follow a game by hand.
const SMALL_SIZE: usize = 7;

/// Whether a person can follow `case` by hand: N is at most 7, and M at most 12.
pub fn is_easy_to_follow(case: &blizzard_core::Case) -> bool {
    case.board().size() <= SMALL_SIZE && case.spells().len() <= 12
}
