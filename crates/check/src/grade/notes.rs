//! A grade as people read it.

use blizzard_gen::suite::{self, Test};
use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Grade, Points, TestResult};

/// An input is shown with its failure if it has at most this many bytes.
const SHORT_INPUT: usize = 160;

impl Grade<'_> {
    /// The first test that failed, with its input if that is short and `with_input`; then any slip.
    pub fn failure_notes(&self, with_input: bool, lang: Lang) -> Vec<Note> {
        let Some(TestResult { test, attempt }) = self.first_failure() else { return Vec::new() };
        let verdict = attempt.verdict;
        let headline =
            say!(lang, "grade-first-failure", verdict = verdict.code(), test = test.name());
        let mut parts = attempt.parts(lang);
        if let (Some(Part::Fields(fields)), false) = (parts.first_mut(), test.why().is_empty()) {
            fields.insert(0, (say!(lang, "grade-why"), reason(test, lang), Tone::Plain));
        }
        let input = test.case().to_string();
        if with_input && input.len() <= SHORT_INPUT {
            parts.extend([Part::Text(say!(lang, "grade-input")), Part::Input(input)]);
        }
        let failure = Note::new(verdict.tone(), headline).stressing(verdict.code()).with(parts);
        [failure].into_iter().chain(self.slip.iter().map(|slip| slip.note(lang))).collect()
    }

    /// The score, and the subtasks unless all were earned. It tells nothing of any test.
    pub fn score_note(&self, lang: Lang) -> Note {
        let row = |&Points { subtask, earned }: &Points| {
            let (number, limits) = (subtask.number, subtask.formulas().join(", "));
            let id = if limits.is_empty() { "grade-subtask-whole" } else { "grade-subtask" };
            (
                say!(lang, id, number = number, limits = limits),
                say!(lang, "grade-points", earned = earned, points = subtask.points),
                if earned > 0 { Tone::Good } else { Tone::Bad },
            )
        };
        let rows =
            self.first_failure().map(|_| Part::Fields(self.subtasks.iter().map(row).collect()));
        Note::new(Tone::Plain, say!(lang, "grade-score", score = self.score())).with(rows)
    }

    /// The verdict in a sentence, if any of the `tests` was run.
    pub fn conclusion(&self, tests: usize, lang: Lang) -> Option<Note> {
        let ((time, memory_kib), verdict) = (self.worst()?, self.verdict());
        let text = say!(
            lang,
            "grade-conclusion",
            verdict = verdict.spelt_out(),
            passed = self.passed(),
            tests = tests,
            time = time,
            memory = format!("{:.1}", memory_kib as f64 / 1024.0)
        );
        Some(Note::new(verdict.tone(), text).stressing(verdict.code()))
    }
}

/// The reasons of our own suites have translations.
fn reason(test: &Test, lang: Lang) -> String {
    let ours = suite::builtin().into_iter().find(|ours| ours.why() == test.why());
    let id = ours.map(|ours| format!("why-{}", ours.bare_name()));
    id.map_or_else(|| test.why().to_owned(), |id| lang.translate(&id, test.why()))
}
