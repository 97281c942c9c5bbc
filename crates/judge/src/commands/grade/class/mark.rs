//! One student's row: the grade, and for a wrong program what `stress` makes of it.

use std::time::Duration;

use blizzard_check::Verdict;
use blizzard_diagnose::place::Place;
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::Phase;
use blizzard_messages::{Lang, say};
use blizzard_runner::Language;
use serde::{Serialize, Serializer};

use super::super::Grader;
use super::super::results::in_english;
use super::roll::{Lack, Source, Student};
use crate::batch::Batch;
use crate::handed_in::Copies;
use crate::terminal::{self, lang};

/// Only a program that is too slow takes this long, and it has no mistake to name.
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// All that is kept of a student. It is small, so that a large class needs no more memory.
#[derive(Default, Serialize)]
pub(super) struct Row {
    pub(super) student: String,
    pub(super) verdict: Outcome,
    /// `None` where no program was graded.
    pub(super) score: Option<u8>,
    /// The points earned in each.
    pub(super) subtasks: Vec<u8>,
    /// The names of mistakes, misreadings and slips.
    pub(super) mistakes: Vec<String>,
    /// What each of them means.
    #[serde(skip)]
    pub(super) meanings: Vec<String>,
    /// Those of them that the program only resembles.
    pub(super) only_close: Vec<&'static str>,
    pub(super) place: Option<Place>,
    pub(super) passed: Option<usize>,
    pub(super) time_ms: Option<u128>,
    pub(super) first_failure: Option<Failure>,
    pub(super) language: Option<&'static str>,
    /// The one that was graded.
    pub(super) file: Option<String>,
    /// The first of those that were seen.
    pub(super) files: Vec<String>,
    /// Why the work could not be read or graded.
    #[serde(serialize_with = "in_english")]
    pub(super) note: Option<anyhow::Error>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Outcome {
    Graded(Verdict),
    #[default]
    NoProgram,
    SeveralPrograms,
    Unreadable,
    /// The machine's trouble, such as a missing compiler.
    NotGraded,
}

#[derive(Serialize)]
pub(super) struct Failure {
    pub(super) test: String,
    pub(super) expected: u64,
    pub(super) got: String,
}

pub(super) struct Marker<'a> {
    pub(super) grader: &'a Grader<'a>,
    pub(super) copies: Copies,
    pub(super) batch: &'a Batch,
}

impl Marker<'_> {
    pub(super) fn mark(&self, student: &Student) -> (Row, Option<Findings>) {
        const FILES_KEPT: usize = 50;
        let mut work = student.work();
        work.files.truncate(FILES_KEPT);
        work.files.shrink_to_fit();
        let mut row = Row { student: student.name.clone(), files: work.files, ..Row::default() };
        (row.verdict, row.note) = match work.program {
            Err(Lack::NoProgram) => (Outcome::NoProgram, None),
            Err(Lack::SeveralPrograms) => (Outcome::SeveralPrograms, None),
            Err(Lack::Unreadable(why)) => (Outcome::Unreadable, Some(why.into())),
            Ok(source) => match self.grade(&source, &mut row) {
                Ok(findings) => return (row, Some(findings)),
                Err(error) => (Outcome::NotGraded, Some(error)),
            },
        };
        (row, None)
    }

    fn grade(&self, source: &Source, row: &mut Row) -> anyhow::Result<Findings> {
        row.file = Some(source.file.clone());
        let name = source.file.rsplit('/').next().unwrap_or_default();
        let (_folder, path) = self.copies.add(name, &source.content)?;
        let (plan, batch) = (&self.grader.plan, self.batch);
        let built = self.grader.build(path.as_os_str(), &row.student, batch, &batch.bar)?;
        let findings = match built.program {
            Err(message) => Findings::not_compiled(plan.seed(), message),
            Ok(program) => {
                let mut pipeline = Pipeline::start(&program, plan, batch)?;
                pipeline.shrink_time = SHRINK_TIME;
                row.note = pipeline.run_to(Stage::Place).err().map(Into::into);
                pipeline.into_findings()
            }
        };
        row.language = built.language.map(Language::name);
        row.take_in(&findings);
        Ok(findings)
    }
}

impl Row {
    fn take_in(&mut self, findings: &Findings) {
        let grade = &findings.grade;
        self.verdict = Outcome::Graded(grade.verdict());
        self.score = Some(grade.score());
        self.subtasks = grade.subtasks.iter().map(|points| points.earned).collect();
        self.passed = Some(grade.passed());
        self.time_ms = grade.worst().map(|(time, _)| time);
        self.first_failure = grade.first_failure().map(|result| Failure {
            test: result.test.name().to_owned(),
            expected: result.trial.expected,
            got: result.trial.gist(Lang::En),
        });
        let recognised = findings.recognised(lang()).into_iter();
        (self.mistakes, self.meanings) = recognised.map(|(name, it)| (name.to_owned(), it)).unzip();
        let close = findings.mistakes().iter().filter(|named| named.is_only_close());
        self.only_close = close.map(|named| named.mistake.name()).collect();
        self.place = findings.best_place();
    }

    pub(super) fn mistakes_in_words(&self, lang: Lang) -> Vec<String> {
        let words = |name: &String| match self.only_close.contains(&&**name) {
            true => say!(lang, "class-close", mistake = name),
            false => name.clone(),
        };
        self.mistakes.iter().map(words).collect()
    }

    /// "spell 1, regrouping, change(), line 57", or as much of that as is known.
    pub(super) fn place_in_words(&self, lang: Lang) -> Option<String> {
        let Place { spell, code, .. } = self.place.as_ref()?;
        let words = [
            spell.map(|spell| say!(lang, "class-spell", spell = spell)),
            self.phase_in_words(lang),
            code.function.as_ref().map(|name| say!(lang, "place-function", function = name)),
            code.line.map(|line| say!(lang, "place-line", line = line)),
        ];
        words.into_iter().flatten().reduce(|words, more| words + ", " + &more)
    }

    pub(super) fn phase_in_words(&self, lang: Lang) -> Option<String> {
        let id = match self.place.as_ref()?.phase? {
            Phase::Read => "class-phase-read",
            Phase::Ice => "class-phase-ice",
            Phase::Explode => "class-phase-explode",
            Phase::Regroup => "class-phase-regroup",
            Phase::Score => "class-phase-score",
        };
        Some(say!(lang, id))
    }

    pub(super) fn note_in_words(&self) -> Option<String> {
        self.note.as_ref().map(terminal::explain)
    }
}

impl Outcome {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Graded(verdict) => verdict.code(),
            Self::NoProgram => "no-program",
            Self::SeveralPrograms => "several-programs",
            Self::Unreadable => "unreadable",
            Self::NotGraded => "not-graded",
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.code())
    }
}
