//! A page for each student, which stands alone and gives away no test.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use blizzard_diagnose::Findings;
use blizzard_messages::{Note, Part, Tone, say};
use blizzard_picture::notes_page;
use blizzard_runner::Language;

use super::mark::{Outcome, Row};
use super::roll::Student;
use crate::handed_in::portable_name;
use crate::picture;
use crate::terminal::lang;

/// A path in `folder` for each student. They differ even where the file system ignores case.
pub(super) fn paths(folder: &Path, students: &[Student]) -> Vec<PathBuf> {
    let mut taken = HashSet::new();
    let path = |student: &Student| {
        let stem = portable_name(&student.name);
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        folder.join(name + ".html")
    };
    students.iter().map(path).collect()
}

pub(super) fn page(row: &Row, findings: Option<&Findings>) -> String {
    let mut notes = vec![opening(row, findings.map_or(0, |it| it.grade.test_count()))];
    let Some(findings) = findings else { return notes_page(&notes, lang()) };
    notes.push(findings.grade.score_note(lang()));
    notes.extend(findings.notes(row.file.as_deref().unwrap_or_default(), lang()));
    picture::page(findings, &notes)
}

fn opening(row: &Row, tests: usize) -> Note {
    let (id, advice) = match row.verdict {
        Outcome::Graded(verdict) => {
            let headline = say!(
                lang(),
                "feedback-verdict",
                student = &row.student,
                verdict = verdict.spelt_out()
            );
            let (file, passed) = (row.file.as_deref().unwrap_or_default(), row.passed.unwrap_or(0));
            let text = say!(lang(), "feedback-passed", file = file, passed = passed, tests = tests);
            let note =
                Note::new(verdict.tone(), headline).stressing(verdict.spelt_out().say(lang()));
            return note.with([Part::Text(text)]);
        }
        Outcome::NoProgram => {
            let advice =
                say!(lang(), "feedback-no-program-advice", extensions = Language::extensions());
            ("feedback-no-program", Some(advice))
        }
        Outcome::SeveralPrograms => {
            ("feedback-several-programs", Some(say!(lang(), "feedback-several-programs-advice")))
        }
        Outcome::Unreadable => ("feedback-unreadable", row.note_in_words()),
        Outcome::NotGraded => ("feedback-ungraded", None),
    };
    let files = [Part::Text(say!(lang(), "feedback-files")), Part::Quote(row.files.join("\n"))];
    Note::new(Tone::Caution, say!(lang(), id, student = &row.student))
        .with(advice.map(Part::Text))
        .with(files.into_iter().filter(|_| !row.files.is_empty()))
}
