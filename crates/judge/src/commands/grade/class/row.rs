//! All that is kept of a student. It is small and plain, so that it can be stored, and so that a
//! large class needs little memory.

use blizzard_check::Verdict;
use blizzard_check::grade::{Grade, TestResult};
use blizzard_diagnose::Findings;
use blizzard_diagnose::place::Place;
use blizzard_gen::Phase;
use blizzard_messages::text::clipped;
use blizzard_messages::{Lang, Message, message, say};
use serde::{Deserialize, Serialize};

use super::roll::Student;
use crate::handed_in::{Lack, Work, listed};
use crate::terminal::lang;

/// A student's program chooses these, so they are cut short.
const FILES_KEPT: usize = 50;
const NOTE_WIDTH: usize = 500;
const NAME_WIDTH: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) row: Row,
    pub(super) words: Words,
    /// The small inputs that the program fails, and that its page shows.
    pub(super) failing: Vec<String>,
}

/// What `--json` prints.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Row {
    pub(super) student: String,
    pub(super) id: Option<String>,
    pub(super) late: bool,
    pub(super) verdict: Outcome,
    /// `None` where no program was graded.
    pub(super) score: Option<u8>,
    /// The points earned in each.
    pub(super) subtasks: Vec<u8>,
    /// The names of mistakes, misreadings and slips, and `out-of-bounds`.
    pub(super) mistakes: Vec<String>,
    /// Those of them that the program only resembles.
    pub(super) only_close: Vec<String>,
    place: serde_json::Value,
    pub(super) passed: Option<usize>,
    pub(super) time_ms: Option<u128>,
    pub(super) needs_extra_time: bool,
    pub(super) first_failure: Option<Failure>,
    /// A failure beyond the teacher's tests.
    pub(super) not_counted: Option<Failure>,
    pub(super) language: Option<String>,
    /// The main file of the program that was graded.
    pub(super) file: Option<String>,
    /// The first of those that were seen. Where several could be the program, just those.
    pub(super) files: Vec<String>,
    note: Option<String>,
}

/// What is said of a row, in the teacher's language.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Words {
    /// Of each of the mistakes.
    pub(super) meanings: Vec<String>,
    /// The first few of the files, and how many more there are.
    pub(super) files: String,
    /// "spell 1, regrouping, change(), line 57", or as much of that as is known.
    pub(super) place: Option<String>,
    pub(super) phase: Option<String>,
    pub(super) note: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub(super) enum Outcome {
    Graded(Verdict),
    NoProgram,
    SeveralPrograms,
    Unreadable,
    /// Not yet, or through the machine's trouble, such as a missing compiler.
    #[default]
    NotGraded,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Failure {
    pub(super) test: String,
    pub(super) verdict: String,
    pub(super) expected: u64,
    pub(super) got: String,
}

impl Mark {
    /// What can be said before anything is run.
    pub(super) fn new(student: &Student, work: &Work) -> Self {
        let (verdict, files, note) = match &work.program {
            Ok(program) => {
                let others = Some(&program.passed_over).filter(|others| !others.is_empty());
                let main = program.main.name();
                let note =
                    others.map(|it| message!("class-passed-over", main = main, files = listed(it)));
                (Outcome::NotGraded, &work.files, note)
            }
            Err(Lack::NoProgram) => (Outcome::NoProgram, &work.files, None),
            Err(Lack::SeveralPrograms(mains)) => (Outcome::SeveralPrograms, mains, None),
            Err(Lack::Unreadable(why)) => (Outcome::Unreadable, &work.files, Some(why.clone())),
        };
        let row = Row {
            student: student.name.clone(),
            id: student.id.clone(),
            late: student.is_late,
            verdict,
            file: work.program.as_ref().ok().map(|it| clipped(it.main.name(), NAME_WIDTH)),
            files: files.iter().take(FILES_KEPT).map(|it| clipped(it, NAME_WIDTH)).collect(),
            ..Row::default()
        };
        let attempts =
            (student.attempts > 1).then(|| message!("class-latest", count = student.attempts));
        let words = Words { files: listed(files).say(lang()), ..Words::default() };
        attempts.iter().chain(&note).fold(Self { row, words, failing: Vec::new() }, Self::noting)
    }

    pub(super) fn noting(mut self, note: &Message) -> Self {
        for (notes, lang) in [(&mut self.row.note, Lang::En), (&mut self.words.note, lang())] {
            let note = clipped(&note.say(lang), NOTE_WIDTH);
            *notes = Some(notes.take().map_or(String::new(), |notes| notes + "; ") + &note);
        }
        self
    }

    pub(super) fn graded(mut self, grade: &Grade) -> Self {
        let failure = |TestResult { test, trial }: &TestResult| Failure {
            test: test.name().to_owned(),
            verdict: trial.verdict.code().to_owned(),
            expected: trial.expected,
            got: trial.gist(Lang::En),
        };
        self.row = Row {
            verdict: Outcome::Graded(grade.verdict()),
            score: Some(grade.score()),
            subtasks: grade.subtasks.iter().map(|points| points.earned).collect(),
            passed: Some(grade.passed()),
            time_ms: grade.worst().map(|(time, _)| time),
            needs_extra_time: grade.slower_than.is_some(),
            first_failure: grade.first_failure().map(failure),
            not_counted: grade.not_counted.as_ref().map(failure),
            ..self.row
        };
        let slow =
            grade.slower_than.map(|it| message!("class-extra-time", seconds = it.as_secs_f64()));
        slow.iter().fold(self, Self::noting)
    }

    pub(super) fn diagnosed(mut self, findings: &Findings) -> Self {
        let recognised = findings.recognised(lang()).into_iter();
        (self.row.mistakes, self.words.meanings) =
            recognised.map(|(name, it)| (name.to_owned(), it)).unzip();
        let close = findings.mistakes().iter().filter(|named| named.is_only_close());
        self.row.only_close = close.map(|named| named.mistake.name().to_owned()).collect();
        if let Some(mut place) = findings.best_place() {
            place.code.function = place.code.function.map(|name| clipped(&name, NAME_WIDTH));
            self.row.place = serde_json::json!(place);
            (self.words.place, self.words.phase) =
                (place_in_words(&place), place.phase.map(phase_in_words));
        }
        let examples = findings.mistakes().iter().filter_map(|named| named.own_example.as_ref());
        let trials = findings.counterexample.iter().map(|found| &found.trial).chain(examples);
        self.failing = trials.map(|trial| trial.case.to_string()).collect();
        self
    }
}

impl Row {
    /// Whether it may yet get a score, with the same work.
    pub(super) fn is_open(&self) -> bool {
        matches!(self.verdict, Outcome::NotGraded | Outcome::SeveralPrograms)
    }

    /// Whether `id` is theirs. A spreadsheet that saved it may have dropped the zeros of 00123.
    pub(super) fn has_id(&self, id: &str) -> bool {
        self.id.as_ref().is_some_and(|it| it.trim_start_matches('0') == id.trim_start_matches('0'))
    }

    /// The name, and the id if that says more.
    pub(super) fn label(&self) -> String {
        let id = self.id.as_ref().filter(|&id| *id != self.student);
        id.map_or_else(|| self.student.clone(), |id| format!("{} ({id})", self.student))
    }
}

fn place_in_words(Place { spell, phase, code, .. }: &Place) -> Option<String> {
    let words = [
        spell.map(|spell| say!(lang(), "class-spell", spell = spell)),
        phase.map(phase_in_words),
        code.in_words(lang()),
    ];
    words.into_iter().flatten().reduce(|words, more| words + ", " + &more)
}

fn phase_in_words(phase: Phase) -> String {
    let id = match phase {
        Phase::Read => "class-phase-read",
        Phase::Ice => "class-phase-ice",
        Phase::Explode => "class-phase-explode",
        Phase::Regroup => "class-phase-regroup",
        Phase::Score => "class-phase-score",
    };
    say!(lang(), id)
}

impl From<Outcome> for &str {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Graded(verdict) => verdict.code(),
            Outcome::NoProgram => "no-program",
            Outcome::SeveralPrograms => "several-programs",
            Outcome::Unreadable => "unreadable",
            Outcome::NotGraded => "not-graded",
        }
    }
}

/// Only the rows of programs that were graded are stored.
impl TryFrom<String> for Outcome {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        Verdict::from_code(&code).map(Self::Graded).ok_or(code)
    }
}
