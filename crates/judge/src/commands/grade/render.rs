//! Grades as people read them: the verdict first, and the tests' rows last.

use std::fmt::{self, Formatter};

use blizzard_check::Verdict;
use blizzard_check::grade::TestResult;
use blizzard_messages::style::{CAUTION, FAINT, STRONG};
use blizzard_messages::text::harmless;
use blizzard_messages::{Note, Part, Tone, say};

use super::results::{Graded, Grades};
use crate::report::{Report, Status};
use crate::table;
use crate::table::Align::{Left, Right};
use crate::terminal::{lang, wrap_width};

impl Report for Grades {
    fn status(&self) -> Status {
        Status::finding_if(!self.programs.iter().all(Graded::is_accepted))
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let [program] = &self.programs[..] {
            return self.alone(f, program);
        }
        self.table(f)?;
        for program in self.programs.iter().filter(|program| program.error.is_none()) {
            let notes = remarks(program, false);
            if self.verbose || !notes.is_empty() {
                writeln!(f)?;
                heading(f, program)?;
                paragraphs(f, notes)?;
                self.test_rows(f, program)?;
            }
        }
        Ok(())
    }
}

impl Grades {
    fn alone(&self, f: &mut Formatter<'_>, program: &Graded) -> fmt::Result {
        let (findings, grade) = (&program.findings, &program.findings.grade);
        heading(f, program)?;
        f.write_str(&grade.verdict_note(lang()).for_terminal(wrap_width()))?;
        let has_bug = grade.any_failure().is_some() && findings.slips.passed_behind().is_none();
        let advice = has_bug.then(|| Note::new(Tone::Plain, say!(lang(), "grade-try-stress")));
        let notes = [grade.score_note(lang())].into_iter().chain(remarks(program, true));
        paragraphs(f, notes.chain(advice))?;
        self.test_rows(f, program)
    }

    fn table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = vec![titles([
            "grade-column-program",
            "grade-column-verdict",
            "grade-column-score",
            "grade-column-passed",
            "grade-column-time",
            "grade-column-memory",
            "grade-column-first-failure",
        ])];
        rows.extend(self.programs.iter().map(row));
        table::write(f, "", [Left, Left, Right, Right, Right, Right, Left], &rows)?;
        let count = self.programs.len();
        let accepted = self.programs.iter().filter(|program| program.is_accepted()).count();
        writeln!(f, "\n{}", say!(lang(), "grade-accepted", accepted = accepted, count = count))
    }

    fn test_rows(&self, f: &mut Formatter<'_>, program: &Graded) -> fmt::Result {
        let row = |TestResult { test, trial }: &TestResult| {
            let [time, memory] = usage(trial.time_ms(), trial.memory_kib());
            let (expected, got) = (trial.expected.to_string(), trial.gist(lang()));
            let answers = (trial.verdict == Verdict::WrongAnswer)
                .then(|| say!(lang(), "grade-expected-got", expected = expected, got = got));
            let verdict = trial.verdict.to_string();
            [harmless(test.name()), verdict, time, memory, answers.unwrap_or_default()]
        };
        let rows: Vec<_> = program.findings.grade.tests.iter().map(row).collect();
        if !self.verbose || rows.is_empty() {
            return Ok(());
        }
        writeln!(f)?;
        table::write(f, "  ", [Left, Left, Right, Right, Left], &rows)
    }
}

fn row(program: &Graded) -> [String; 7] {
    let mut row: [String; 7] = Default::default();
    row[0] = harmless(&program.path);
    let Some(grade) = program.grade() else {
        row[1] = format!("{CAUTION}{}{CAUTION:#}", say!(lang(), "grade-ungraded"));
        return row;
    };
    [row[1], row[2]] = [grade.verdict().to_string(), grade.score().to_string()];
    if let Some((time, memory)) = grade.worst() {
        row[3] = format!("{}/{}", grade.passed(), grade.test_count());
        [row[4], row[5]] = usage(time, memory);
    }
    let test = harmless(grade.first_failure().map_or("", |it| it.test.name()));
    row[6] = match grade.skipped {
        0 if grade.slower_than.is_some() => say!(lang(), "grade-only-by-extra-time"),
        0 => test,
        _ => say!(lang(), "grade-stopped", test = test, count = grade.tests.len()),
    };
    row
}

pub(super) fn titles<const N: usize>(ids: [&'static str; N]) -> [String; N] {
    ids.map(|id| format!("{STRONG}{}{STRONG:#}", say!(lang(), id)))
}

fn heading(f: &mut Formatter<'_>, Graded { path, language, limits, .. }: &Graded) -> fmt::Result {
    let language = language.map(|it| format!("{}, ", it.name())).unwrap_or_default();
    let (seconds, memory) = (limits.cpu_time.as_secs_f64(), limits.memory >> 20);
    let limits = say!(lang(), "grade-limits", seconds = seconds, memory = memory);
    writeln!(f, "{STRONG}{}{STRONG:#} {FAINT}({language}{limits}){FAINT:#}", harmless(path))
}

/// All that is wrong with a program.
fn remarks(Graded { findings, .. }: &Graded, with_input: bool) -> Vec<Note> {
    let refusal = findings.compiler_message.iter().map(|message| {
        Note::new(Tone::Plain, say!(lang(), "grade-not-compiled"))
            .with([Part::Quote(message.say(lang()))])
    });
    (refusal.chain(findings.slips.found.iter().map(|slip| slip.note(lang()))))
        .chain(findings.grade.failure_note(with_input, lang()))
        .chain(findings.overrun_note(lang()))
        .collect()
}

fn paragraphs(f: &mut Formatter<'_>, notes: impl IntoIterator<Item = Note>) -> fmt::Result {
    let mut texts = notes.into_iter().map(|note| note.for_terminal(wrap_width()));
    texts.try_for_each(|text| writeln!(f, "\n{}", text.trim_end()))
}

/// Wide enough that the columns stay put from one run to the next.
fn usage(time_ms: u128, memory_kib: u64) -> [String; 2] {
    [format!("{time_ms:>5} ms"), format!("{:>6.1} MiB", memory_kib as f64 / 1024.0)]
}
