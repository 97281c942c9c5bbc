//! Pictures fitted to this terminal.

use std::env;
use std::num::NonZeroU16;

use blizzard_core::Case;
use blizzard_gen::Mistake;
use blizzard_picture::{Layout, Story, View};

/// Wide enough for the largest official board.
const DEFAULT_WIDTH: usize = 100;

/// The terminal's width, else `COLUMNS`. Output to a pipe does not depend on the window around it.
pub(crate) fn width() -> usize {
    let given =
        || env::var("COLUMNS").ok()?.parse().ok().map(|columns: NonZeroU16| columns.get().into());
    crate::terminal::width().or_else(given).unwrap_or(DEFAULT_WIDTH)
}

/// `case` for the end of a report: beside `mistake` if there is one, and in about a hundred lines
/// at most. It does not say what the mistake is.
pub(crate) fn terminal(case: &Case, mistake: Option<&'static Mistake>) -> String {
    const ADVICE: &str = "For more, add --html OUT, or --out FILE and then `judge explain FILE`.";
    match Story::whole(case, mistake.into(), crate::terminal::lang()) {
        Ok(story) => View::new(&story, Layout::Boards, width()).summed_up_beyond(100, ADVICE),
        Err(refusal) => format!("No picture: {refusal}\n"),
    }
}

/// `case` as one HTML file, beside `mistake` if there is one.
pub(crate) fn html(case: &Case, mistake: Option<&'static Mistake>) -> anyhow::Result<String> {
    Ok(Story::whole(case, mistake.into(), crate::terminal::lang())?.page(&[])?)
}

/// `notes` as one HTML file, with the picture that goes with `stress` if there is one.
pub(crate) fn page(
    stress: &blizzard_check::stress::Stress,
    notes: &[blizzard_messages::Note],
) -> String {
    let lang = crate::terminal::lang();
    let story = stress
        .pictured_case()
        .and_then(|case| Story::whole(case, stress.pictured_mistake().into(), lang).ok());
    story
        .and_then(|story| story.page(notes).ok())
        .unwrap_or_else(|| blizzard_picture::notes_page(notes, lang))
}
