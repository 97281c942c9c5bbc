//! Pictures of a case.

mod maze;
mod shot;
mod svg;
mod trace;

pub(crate) use svg::Figure;
