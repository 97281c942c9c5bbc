//! Cases and a fast solver for Baekjoon 21611, "Wizard Shark and Blizzard".
//!
//! A [`Case`] is a [`Board`] and its [`Spell`]s, and cannot be built invalid. It may still lie
//! outside the problem's guarantees: [`Case::check_official`] tells.
//!
//! ```
//! use blizzard_core::Case;
//!
//! let case: Case = "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n".parse()?;
//! assert_eq!(case.board().line(), [3, 3, 1, 3, 3, 0, 0, 0]);
//! assert!(case.check_official().is_ok());
//! assert_eq!(blizzard_core::solve(&case).score(), 12);
//! # Ok::<(), blizzard_core::ParseError>(())
//! ```

mod board;
mod case;
pub mod limits;
mod official;
mod solver;
mod spell;
mod spiral;
mod text;

pub use board::Board;
pub use case::{Case, CaseError};
pub use official::Unofficial;
pub use solver::{Backend, Game, Tally, inspect, solve};
pub use spell::{Direction, Spell};
pub use text::{Cause, ParseError, Record, decode};
