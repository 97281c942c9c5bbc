//! Results as HTML, in every language at once so that the switch needs no second run.

use std::collections::BTreeMap;

use blizzard_check::Verdict;
use blizzard_check::grade::Grade;
use blizzard_core::Case;
use blizzard_diagnose::Findings;
use blizzard_messages::{Lang, Note, Part, Tone, say};
use blizzard_picture::{Story, WrongGame, notes_html};
use serde::Serialize;

/// By the language's code.
pub type InEachLanguage<T> = BTreeMap<&'static str, T>;

/// Something found.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How it looks.
    pub views: InEachLanguage<View>,
    /// The line of the source to mark, counted from 1.
    pub line: Option<usize>,
    /// Whether it tells of something to mend.
    pub has_failed: bool,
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
    pub(crate) fn new(notes: impl Fn(Lang) -> Vec<Note>, game: Option<(&Case, WrongGame)>) -> Self {
        let views = in_each_language(|lang| {
            let mut notes = notes(lang);
            let page =
                game.clone().map(|(case, beside)| Story::whole(case, beside, lang)?.page(&[]));
            let player = page.transpose().unwrap_or_else(|refusal| {
                notes.push(Note::new(Tone::Plain, refusal.message().say(lang)));
                None
            });
            View { notes: notes_html(&notes, lang), player }
        });
        Self { views, line: None, has_failed: false }
    }

    /// The report on the program of this `name`.
    pub(crate) fn of(findings: &Findings, name: &str) -> Self {
        let game = findings.pictured_case().map(|case| (case, findings.wrong_game()));
        Self {
            line: findings.line(),
            has_failed: findings.verdict() != Verdict::Accepted || findings.out_of_bounds.is_some(),
            ..Self::new(|lang| findings.notes(name, lang), game)
        }
    }
}

/// The verdict and the score. The command's own words for these give times and memory, which a
/// browser cannot measure as a judge does.
pub(crate) fn score_notes(grade: &Grade, lang: Lang) -> Vec<Note> {
    let (verdict, passed, count) = (grade.verdict(), grade.passed(), grade.test_count());
    let headline =
        say!(lang, "site-graded", verdict = verdict.spelt_out(), passed = passed, count = count);
    let skipped = (grade.skipped > 0).then(|| say!(lang, "site-skipped", count = grade.skipped));
    let note = Note::new(verdict.tone(), headline).stressing(verdict.code());
    vec![note.with(skipped.map(Part::Aside)), grade.score_note(lang)]
}
