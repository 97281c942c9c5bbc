//! Pictures fitted to this terminal.

use std::env;
use std::num::NonZeroU16;

use blizzard_diagnose::Findings;
use blizzard_messages::{Note, say};
use blizzard_picture::{Layout, Story, View};

use crate::terminal::lang;

/// Wide enough for the largest official board.
const DEFAULT_WIDTH: usize = 100;

/// The terminal's width, else `COLUMNS`. Output to a pipe does not depend on the window around it.
pub(crate) fn width() -> usize {
    let given =
        || env::var("COLUMNS").ok()?.parse().ok().map(|columns: NonZeroU16| columns.get().into());
    crate::terminal::width().or_else(given).unwrap_or(DEFAULT_WIDTH)
}

/// The picture that goes with `findings`, if there is one, in about a hundred lines at most. A summary
/// ends with `advice` on how to see it all.
pub(crate) fn terminal(findings: &Findings, advice: &str) -> Option<String> {
    Some(match Story::whole(findings.pictured_case()?, findings.wrong_game(), lang()) {
        Ok(story) => View::new(&story, Layout::Boards, width()).summed_up_beyond(100, advice),
        Err(refusal) => say!(lang(), "place-no-picture", reason = refusal.message()) + "\n",
    })
}

/// `notes` as one HTML file, with the picture that goes with `findings` if there is one.
pub(crate) fn page(findings: &Findings, notes: &[Note]) -> String {
    let lang = lang();
    let story = findings
        .pictured_case()
        .and_then(|case| Story::whole(case, findings.wrong_game(), lang).ok());
    story
        .and_then(|story| story.page(notes).ok())
        .unwrap_or_else(|| blizzard_picture::notes_page(notes, lang))
}
