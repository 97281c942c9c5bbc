//! A student's page, which stands alone and gives away no test.

use blizzard_diagnose::Findings;
use blizzard_messages::{Note, Part, Tone, say};
use blizzard_picture::notes_page;
use blizzard_runner::Language;

use super::row::{Mark, Outcome};
use crate::picture;
use crate::terminal::lang;

pub(super) fn page(mark: &Mark, findings: Option<&Findings>, shows_fix: bool) -> String {
    let Some(findings) = findings else { return notes_page(&[opening(mark)], lang()) };
    let (grade, file) = (&findings.grade, mark.row.file.as_deref().unwrap_or_default());
    let (passed, tests) = (grade.passed(), grade.test_count());
    let remarks = [
        Some(say!(lang(), "feedback-passed", file = file, passed = passed, tests = tests)),
        grade.slower_than.map(|it| say!(lang(), "grade-extra-time", seconds = it.as_secs_f64())),
    ];
    let opening = opening(mark).with(remarks.into_iter().flatten().map(Part::Text));
    let not_counted = grade
        .not_counted
        .as_ref()
        .map(|_| Note::new(Tone::Caution, say!(lang(), "feedback-not-counted")));
    let notes = [opening, grade.score_note(lang())].into_iter().chain(not_counted);
    let notes = notes
        .chain(findings.notes(file, lang()))
        .chain(findings.fix_note(lang()).filter(|_| shows_fix));
    picture::page(findings, &Vec::from_iter(notes))
}

fn opening(Mark { row, words, .. }: &Mark) -> Note {
    let (id, advice) = match row.verdict {
        Outcome::Graded(verdict) => {
            let words = verdict.spelt_out().say(lang());
            let headline =
                say!(lang(), "feedback-verdict", student = &row.student, verdict = &words);
            return Note::new(verdict.tone(), headline).stressing(words);
        }
        Outcome::NoProgram => {
            let advice =
                say!(lang(), "feedback-no-program-advice", extensions = Language::extensions());
            ("feedback-no-program", Some(advice))
        }
        Outcome::SeveralPrograms => {
            ("feedback-several-programs", Some(say!(lang(), "feedback-several-programs-advice")))
        }
        Outcome::Unreadable => ("feedback-unreadable", words.note.clone()),
        Outcome::NotGraded => ("feedback-ungraded", None),
    };
    let files = [Part::Text(say!(lang(), "feedback-files")), Part::Quote(row.files.join("\n"))];
    Note::new(Tone::Caution, say!(lang(), id, student = &row.student))
        .with(advice.map(Part::Text))
        .with(files.into_iter().filter(|_| !row.files.is_empty()))
}
