//! The rules of Baekjoon 21611, "Wizard Shark and Blizzard", acted out literally on the grid.
//!
//! This crate is slow on purpose. It takes only the case type from `blizzard-core`, walks its own
//! spiral and aims the ice by rows and columns, so that its agreement with the fast solver means
//! something.
//!
//! ```
//! use blizzard_reference::{Game, Phase};
//!
//! // The line is 3 3 1 3 3, and the ice takes the 1.
//! let case: blizzard_core::Case = "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n".parse()?;
//! assert_eq!(blizzard_reference::answer(&case), 12);
//!
//! let mut phases = Vec::new();
//! Game::new(case.board()).cast_watched(case.spells()[0], |phase, _| phases.push(phase));
//! assert_eq!(phases, [Phase::Ice, Phase::Slide, Phase::Wave, Phase::Slide, Phase::Regroup]);
//! # Ok::<(), blizzard_core::ParseError>(())
//! ```

#![forbid(unsafe_code)]

mod game;
mod spiral;

pub use game::{Game, Group, Phase, answer};
pub use spiral::{Position, spiral};
