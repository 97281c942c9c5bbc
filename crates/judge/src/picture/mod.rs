//! Pictures of a case: in the terminal, as a page, and as figures of the rules.
//!
//! A [`Story`] turns the reference's phases, and a mistake's beside them, into a stream of frames.
//! The rest only draws frames, and decides no board and no score.

mod frame;
mod maze;
mod page;
mod shot;
mod story;
mod svg;
mod text;
mod trace;

use blizzard_core::Case;
use blizzard_gen::Mistake;

pub(crate) use story::Story;
pub(crate) use svg::Figure;
pub(crate) use text::{Bare, Layout, View};

/// `case` for the end of a report: beside `mistake` if there is one, and in about a hundred lines
/// at most. It does not say what the mistake is.
pub(crate) fn terminal(case: &Case, mistake: Option<&'static Mistake>) -> String {
    const ADVICE: &str = "For more, add --html OUT, or --out FILE and then `judge explain FILE`.";
    match Story::whole(case, mistake) {
        Ok(story) => View::new(&story, Layout::Boards).summed_up_beyond(100, ADVICE),
        Err(refusal) => format!("No picture: {refusal}\n"),
    }
}

/// `case` as one HTML file, beside `mistake` if there is one.
pub(crate) fn html(case: &Case, mistake: Option<&'static Mistake>) -> anyhow::Result<String> {
    Story::whole(case, mistake)?.page()
}
