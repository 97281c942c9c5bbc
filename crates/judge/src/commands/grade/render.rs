//! Grades as people read them. The verdicts come last, where the eye lands.

use std::fmt::{self, Formatter};

use blizzard_check::Verdict;
use blizzard_check::grade::TestResult;
use blizzard_messages::Part;
use blizzard_messages::style::{CAUTION, FAINT, STRONG};
use blizzard_messages::text::{self, counted, harmless, visible_width};

use super::results::{Graded, Grades};
use crate::report::{Report, Status};
use crate::terminal::{lang, prose, wrap_width};

/// An input is shown with its failure if it has at most this many bytes.
const SHORT_INPUT: usize = 160;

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
        let Some(verdict) = program.verdict else { return Ok(()) };
        let spelt_out =
            verdict.spelt_out().say(lang()).replacen(verdict.code(), &verdict.to_string(), 1);
        let Some((time, memory)) = program.grade.worst() else { return writeln!(f, "{spelt_out}") };
        let (passed, tests) = (program.grade.passed(), counted(self.test_count, "test"));
        let memory = mebibytes(memory);
        writeln!(f, "{spelt_out}: {passed} of {tests} passed; at most {time} ms and {memory}.")?;
        let skipped = self.test_count - program.grade.tests.len();
        if skipped > 0 {
            writeln!(
                f,
                "Too slow to wait for the last {}; --keep-going does.",
                counted(skipped, "test")
            )?;
        }
        if matches!(verdict, Verdict::WrongAnswer | Verdict::RunTimeError)
            && program.grade.slip.is_none()
        {
            writeln!(f, "`judge stress` finds the smallest failing input, and names the mistake.")?;
        }
        Ok(())
    }

    fn table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = column_width(self.programs.iter().map(|program| &*program.path), "Program");
        let titles = "Verdict   Passed      Time      Memory  First failure";
        writeln!(f, "{STRONG}{}  {titles}{STRONG:#}", padded("Program", width))?;
        for program in &self.programs {
            write!(f, "{}  ", padded(&program.path, width))?;
            match (program.verdict, program.grade.worst()) {
                (None, _) => write!(f, "{CAUTION}not graded{CAUTION:#}")?,
                (Some(verdict), None) => write!(f, "{verdict}")?,
                (Some(verdict), Some((time, memory))) => {
                    let passed = format!("{}/{}", program.grade.passed(), self.test_count);
                    write!(f, "{verdict:7} {passed:>8} {}", usage(time, memory))?;
                }
            }
            if let Some(result) = program.grade.first_failure() {
                write!(f, "  {}", harmless(result.test.name()))?;
            }
            if (1..self.test_count).contains(&program.grade.tests.len()) {
                write!(f, " (stopped after {})", counted(program.grade.tests.len(), "test"))?;
            }
            writeln!(f)?;
        }
        let accepted = self.programs.iter().filter(|p| p.verdict == Some(Verdict::Accepted));
        writeln!(
            f,
            "\n{} of {} accepted.",
            accepted.count(),
            counted(self.programs.len(), "program")
        )
    }
}

fn heading(f: &mut Formatter<'_>, program: &Graded<'_>) -> fmt::Result {
    let language = program.language.map(|name| format!("{name}, ")).unwrap_or_default();
    let seconds = program.time_limit_ms.unwrap_or_default() as f64 / 1000.0;
    let memory = program.memory_limit_kib.unwrap_or_default() >> 10;
    let path = harmless(&program.path);
    writeln!(f, "{STRONG}{path}{STRONG:#} {FAINT}({language}{seconds} s, {memory} MiB){FAINT:#}")
}

fn test_rows(f: &mut Formatter<'_>, program: &Graded<'_>) -> fmt::Result {
    let width = column_width(program.grade.tests.iter().map(|result| result.test.name()), "");
    for TestResult { test, attempt } in &program.grade.tests {
        let usage = usage(attempt.time_ms, attempt.memory_kib);
        write!(f, "  {}  {:3} {usage}", padded(test.name(), width), attempt.verdict)?;
        if attempt.verdict == Verdict::WrongAnswer {
            write!(f, "  expected {}, got {}", attempt.expected, attempt.gist(lang()))?;
        }
        writeln!(f)?;
    }
    if program.grade.tests.is_empty() { Ok(()) } else { writeln!(f) }
}

fn failure(f: &mut Formatter<'_>, program: &Graded<'_>, with_input: bool) -> fmt::Result {
    if let Some(message) = &program.compiler_message {
        return writeln!(
            f,
            "It does not compile:\n{}",
            Part::Quote(message.clone()).for_terminal(wrap_width())
        );
    }
    let Some(TestResult { test, attempt }) = program.grade.first_failure() else { return Ok(()) };
    writeln!(f, "First failure: {} on {}", attempt.verdict, harmless(test.name()))?;
    if !test.why().is_empty() {
        writeln!(f, "{}", prose("  Why:      ", harmless(test.why())))?;
    }
    attempt
        .parts(lang())
        .iter()
        .try_for_each(|part| f.write_str(&part.for_terminal(wrap_width())))?;
    let input = test.case().to_string();
    if with_input && input.len() <= SHORT_INPUT {
        writeln!(f, "  Input:")?;
        input.lines().try_for_each(|line| writeln!(f, "    {line}"))?;
    }
    program
        .grade
        .slip
        .iter()
        .try_for_each(|slip| f.write_str(&slip.note(lang()).for_terminal(wrap_width())))?;
    writeln!(f)
}

fn usage(time_ms: u128, memory_kib: u64) -> String {
    format!("{time_ms:>6} ms {:>11}", mebibytes(memory_kib))
}

fn mebibytes(kib: u64) -> String {
    format!("{:.1} MiB", kib as f64 / 1024.0)
}

fn column_width<'a>(names: impl Iterator<Item = &'a str>, title: &'a str) -> usize {
    names.chain([title]).map(|name| visible_width(&harmless(name))).max().unwrap_or(0)
}

fn padded(name: &str, width: usize) -> String {
    text::padded(&harmless(name), width)
}
