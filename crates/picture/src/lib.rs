//! Pictures of a case: in the terminal, as a page, and as figures of the rules.
//!
//! A [`Story`] turns the reference's phases, and a wrong game's beside them, into a stream of
//! frames. The rest only draws frames, and decides no board and no score.
//!
//! ```
//! use blizzard_messages::Lang;
//! use blizzard_picture::{WrongGame, Layout, Story, View};
//!
//! let case = "3 1\n1 1 0\n1 0 0\n1 1 2\n1 1\n".parse()?;
//! let story = Story::whole(&case, WrongGame::None, Lang::En)?;
//! assert!(View::new(&story, Layout::Boards, 80).lines().any(|line| line.contains("Regroup")));
//! assert!(story.page(&[])?.starts_with("<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod frame;
mod maze;
mod page;
mod snapshot;
mod story;
mod svg;
mod text;
mod trace;

pub use blizzard_gen::{OwnBoard, Phase, WrongGame};
pub use page::{notes_html, notes_page};
pub use story::{Story, TooLarge};
pub use svg::Figure;
pub use text::{Layout, View};
