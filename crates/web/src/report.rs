//! Results as HTML, in every language at once so that the switch needs no second run.

use std::collections::BTreeMap;

use blizzard_core::Case;
use blizzard_messages::{Lang, Note, Tone};
use blizzard_picture::{Beside, Story, notes_html};
use serde::Serialize;

/// By the language's code.
pub type InEachLanguage<T> = BTreeMap<&'static str, T>;

/// Something found.
#[derive(Debug, Serialize)]
pub struct Report {
    /// How it looks.
    pub views: InEachLanguage<View>,
    /// The line of the source to mark, counted from 1.
    pub line: Option<usize>,
}

/// A report in one language.
#[derive(Debug, Serialize)]
pub struct View {
    /// HTML, in which whatever came from the learner is escaped.
    pub notes: String,
    /// A whole page.
    pub player: Option<String>,
}

pub(crate) fn in_each_language<T>(make: impl Fn(Lang) -> T) -> InEachLanguage<T> {
    Lang::ALL.into_iter().map(|lang| (lang.code(), make(lang))).collect()
}

impl Report {
    pub(crate) fn new(notes: impl Fn(Lang) -> Vec<Note>, game: Option<(&Case, Beside)>) -> Self {
        let views = in_each_language(|lang| {
            let mut notes = notes(lang);
            let page =
                game.clone().map(|(case, beside)| Story::whole(case, beside, lang)?.page(&[]));
            let player = page.transpose().unwrap_or_else(|refusal| {
                notes.push(Note::new(Tone::Plain, refusal.message().say(lang)));
                None
            });
            View { notes: notes_html(&notes), player }
        });
        Self { views, line: None }
    }
}
