//! Grades as people read them. The verdicts come last, where the eye lands.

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
use crate::terminal::{lang, prose, wrap_width};

impl Report for Grades<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.programs.iter().any(|p| p.verdict != Some(Verdict::Accepted)))
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let [program] = &self.programs[..] {
            heading(f, program)?;
            test_rows(f, program)?;
            failure(f, program, true)?;
            return self.conclusion(f, program);
        }
        for program in self.programs.iter().filter(|program| program.verdict.is_some()) {
            if self.verbose || program.verdict != Some(Verdict::Accepted) {
                heading(f, program)?;
                if self.verbose {
                    test_rows(f, program)?;
                }
                failure(f, program, false)?;
            }
        }
        self.table(f)
    }
}

impl Grades<'_> {
    fn conclusion(&self, f: &mut Formatter<'_>, program: &Graded<'_>) -> fmt::Result {
        let Graded { verdict: Some(verdict), grade, .. } = program else { return Ok(()) };
        let bare = || Note::new(verdict.tone(), verdict.spelt_out().say(lang()));
        let conclusion = grade.conclusion(self.test_count, lang()).unwrap_or_else(bare);
        f.write_str(&grade.score_note(lang()).for_terminal(wrap_width()))?;
        write!(f, "\n{}", conclusion.stressing(verdict.code()).for_terminal(wrap_width()))?;
        if (1..self.test_count).contains(&grade.tests.len()) {
            let count = self.test_count - grade.tests.len();
            writeln!(f, "{}", prose("", say!(lang(), "grade-skipped", count = count)))?;
        }
        if matches!(verdict, Verdict::WrongAnswer | Verdict::RunTimeError) && grade.slip.is_none() {
            writeln!(f, "{}", prose("", say!(lang(), "grade-try-stress")))?;
        }
        Ok(())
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
        rows.extend(self.programs.iter().map(|program| self.row(program)));
        table::write(f, "", [Left, Left, Right, Right, Right, Right, Left], &rows)?;
        let count = self.programs.len();
        let accepted =
            self.programs.iter().filter(|p| p.verdict == Some(Verdict::Accepted)).count();
        writeln!(f, "\n{}", say!(lang(), "grade-accepted", accepted = accepted, count = count))
    }

    fn row(&self, Graded { path, verdict, score, grade, .. }: &Graded<'_>) -> [String; 7] {
        let ungraded = || format!("{CAUTION}{}{CAUTION:#}", say!(lang(), "grade-ungraded"));
        let verdict = verdict.map_or_else(ungraded, |verdict| verdict.to_string());
        let score = score.map(|score| score.to_string()).unwrap_or_default();
        let [passed, time, memory] =
            grade.worst().map_or_else(Default::default, |(time, memory)| {
                let [time, memory] = usage(time, memory);
                [format!("{}/{}", grade.passed(), self.test_count), time, memory]
            });
        let mut failure = grade.first_failure().map_or("", |it| it.test.name()).to_owned();
        if (1..self.test_count).contains(&grade.tests.len()) {
            failure = say!(lang(), "grade-stopped", test = failure, count = grade.tests.len());
        }
        [harmless(path), verdict, score, passed, time, memory, harmless(failure)]
    }
}

pub(super) fn titles<const N: usize>(ids: [&'static str; N]) -> [String; N] {
    ids.map(|id| format!("{STRONG}{}{STRONG:#}", say!(lang(), id)))
}

fn heading(f: &mut Formatter<'_>, program: &Graded<'_>) -> fmt::Result {
    let language = program.language.map(|name| format!("{name}, ")).unwrap_or_default();
    let seconds = program.time_limit_ms.unwrap_or_default() as f64 / 1000.0;
    let memory = program.memory_limit_kib.unwrap_or_default() >> 10;
    let limits = say!(lang(), "grade-limits", seconds = seconds, memory = memory);
    let path = harmless(&program.path);
    writeln!(f, "{STRONG}{path}{STRONG:#} {FAINT}({language}{limits}){FAINT:#}")
}

fn test_rows(f: &mut Formatter<'_>, program: &Graded<'_>) -> fmt::Result {
    let row = |TestResult { test, attempt }: &TestResult<'_>| {
        let [time, memory] = usage(attempt.time_ms, attempt.memory_kib);
        let (expected, got) = (attempt.expected.to_string(), attempt.gist(lang()));
        let answers = (attempt.verdict == Verdict::WrongAnswer)
            .then(|| say!(lang(), "grade-expected-got", expected = expected, got = got));
        [
            harmless(test.name()),
            attempt.verdict.to_string(),
            time,
            memory,
            answers.unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = program.grade.tests.iter().map(row).collect();
    table::write(f, "  ", [Left, Left, Right, Right, Left], &rows)?;
    if rows.is_empty() { Ok(()) } else { writeln!(f) }
}

fn failure(f: &mut Formatter<'_>, program: &Graded<'_>, with_input: bool) -> fmt::Result {
    let refusal = program.compiler_message.iter().map(|message| {
        Note::new(Tone::Plain, say!(lang(), "grade-not-compiled"))
            .with([Part::Quote(message.say(lang()))])
    });
    let mut notes = refusal.chain(program.grade.failure_notes(with_input, lang()));
    notes.try_for_each(|note| {
        writeln!(f, "{}", note.for_terminal(wrap_width()).trim_end().to_owned() + "\n")
    })
}

/// Wide enough that the columns stay put from one run to the next.
fn usage(time_ms: u128, memory_kib: u64) -> [String; 2] {
    [format!("{time_ms:>5} ms"), format!("{:>6.1} MiB", memory_kib as f64 / 1024.0)]
}
