//! A grade as people read it.

use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Grade, Points, TestResult};

/// An input is shown with its failure if it has at most this many bytes.
const SHORT_INPUT: usize = 160;

impl Grade {
    /// The first failure, with its input if that is short and `with_input`.
    pub fn failure_note(&self, with_input: bool, lang: Lang) -> Option<Note> {
        let counted = self.first_failure().map(|result| ("grade-first-failure", result));
        let (id, TestResult { test, trial }) =
            counted.or(self.not_counted.as_ref().map(|result| ("grade-not-counted", result)))?;
        let why = test.why().map(|why| (say!(lang, "grade-why"), why.say(lang), Tone::Plain));
        let input =
            Some(test.case().to_string()).filter(|it| with_input && it.len() <= SHORT_INPUT);
        let input = input.map(|input| [Part::Text(say!(lang, "grade-input")), Part::Input(input)]);
        let verdict = trial.verdict.code();
        let headline = say!(lang, id, verdict = verdict, test = test.name());
        let note = Note::new(trial.verdict.tone(), headline).stressing(verdict);
        Some(
            note.with([Part::Fields(why.into_iter().chain(trial.fields(lang)).collect())])
                .with(trial.quotes(lang))
                .with(input.into_iter().flatten()),
        )
    }

    /// The score, and the subtasks unless all were earned. It tells nothing of any test.
    pub fn score_note(&self, lang: Lang) -> Note {
        let row = |&Points { subtask, earned }: &Points| {
            let points = say!(lang, "grade-points", earned = earned, points = subtask.points);
            let label = say!(lang, "grade-subtask", number = subtask.number, points = points);
            let text = format!("{label} {}", subtask.guarantee().say(lang));
            if earned > 0 { Part::Aside(text) } else { Part::Text(text) }
        };
        let rows = self.subtasks.iter().map(row).filter(|_| self.first_failure().is_some());
        Note::new(Tone::Plain, say!(lang, "grade-score", score = self.score())).with(rows)
    }

    /// The verdict in a sentence, and what qualifies it.
    pub fn verdict_note(&self, lang: Lang) -> Note {
        let verdict = self.verdict();
        let headline = match self.worst() {
            None => verdict.spelt_out().say(lang),
            Some((time, memory_kib)) => say!(
                lang,
                "grade-conclusion",
                verdict = verdict.spelt_out(),
                passed = self.passed(),
                tests = self.test_count(),
                time = time,
                memory = format!("{:.1}", memory_kib as f64 / 1024.0)
            ),
        };
        let found_nothing = self.any_failure().is_none() && self.generated > 0;
        let remarks = [
            self.slower_than.map(|it| say!(lang, "grade-extra-time", seconds = it.as_secs_f64())),
            found_nothing.then(|| say!(lang, "grade-fresh-passed", count = self.generated)),
            (self.skipped > 0).then(|| say!(lang, "grade-skipped", count = self.skipped)),
        ];
        Note::new(verdict.tone(), headline)
            .stressing(verdict.code())
            .with(remarks.into_iter().flatten().map(Part::Text))
    }
}
