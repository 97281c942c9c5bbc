//! Failures that have nothing to do with marbles.

mod leniency;
mod reading;
mod source;

use blizzard_messages::{Lang, Note, Part, Tone, say};
use serde::Serialize;

use crate::{Attempt, Run, Verdict};
pub(crate) use leniency::{Leniency, Mended};
use reading::Reading;
pub use source::SourceLine;

/// How the runtimes say that a file is not there, or out of bounds.
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "Permission denied"];

/// With fewer runs, one answer to them all could be chance.
const ENOUGH_ALIKE: usize = 5;

/// A failure that has nothing to do with marbles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Slip {
    /// The right answer is there, among other output.
    DebugOutput,
    /// There is more than an answer, and it may be wrong as well.
    ExtraOutput,
    /// The input is sought in a file.
    ReadsLocalFile {
        /// Where that file is opened.
        opened_at: Option<SourceLine>,
    },
    /// The answer goes to a file.
    WritesLocalFile,
    /// The first number is taken for a count of test cases.
    ExpectsCaseCount,
    /// The answer is printed as `#1 28`.
    PrintsCaseNumber,
    /// The program crashes once it has printed its answer.
    CrashesAfterAnswer,
    /// Nothing is read, and the output is always the same.
    IgnoresInput,
}

/// What one run shows of the slips.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clues {
    more_than_a_number: bool,
    answer_stands_out: bool,
    is_labelled: bool,
    read_stdin: bool,
    missed_a_file: bool,
    wrote_only_files: bool,
    /// Enough to cost a run real time.
    pub(crate) printed_much: bool,
}

impl Clues {
    pub(crate) fn of(run: &Run, expected: u64) -> Self {
        let is_flood = run.stop.as_ref().is_some_and(|stop| stop.verdict == Verdict::OutputLimit);
        let (output, expected) =
            (if is_flood { "" } else { run.stdout.trim() }, expected.to_string());
        Self {
            more_than_a_number: output.contains(|c: char| c.is_ascii_digit())
                && output.parse::<f64>().is_err(),
            // Anywhere else would be too easy: a printed board is full of zeros.
            answer_stands_out: Reading::ALL.iter().any(|r| r.answer_in(output) == Some(&expected)),
            is_labelled: Reading::Labelled.answer_in(output).is_some(),
            read_stdin: run.read_stdin,
            printed_much: run.stdout.len() > 16 << 10,
            missed_a_file: NO_FILE.iter().any(|words| run.stderr.contains(words))
                && !run.stderr.contains("error while loading shared libraries"),
            wrote_only_files: run.wrote_files && output.is_empty(),
        }
    }
}

impl Slip {
    /// Its stable name, as in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::DebugOutput => "debug-output",
            Self::ExtraOutput => "extra-output",
            Self::ReadsLocalFile { .. } => "reads-local-file",
            Self::WritesLocalFile => "writes-local-file",
            Self::ExpectsCaseCount => "expects-case-count",
            Self::PrintsCaseNumber => "prints-case-number",
            Self::CrashesAfterAnswer => "crashes-after-answer",
            Self::IgnoresInput => "ignores-input",
        }
    }

    /// The slip that shows in every failure among `attempts`, if there is one.
    pub(crate) fn find<'a>(
        source: Option<&str>,
        attempts: impl IntoIterator<Item = &'a Attempt>,
    ) -> Option<Self> {
        let attempts: Vec<_> = attempts.into_iter().collect();
        let failures: Vec<_> = attempts.iter().copied().filter(|run| run.failed()).collect();
        let first = failures.first()?;
        Self::of_input(source, &attempts, first).or_else(|| Self::of_output(failures))
    }

    fn of_input(source: Option<&str>, attempts: &[&Attempt], failure: &Attempt) -> Option<Self> {
        // However it got its input, a program whose answers vary has read it.
        let is_deaf = |run: &&Attempt| !run.clues.read_stdin && run.prints_like(failure);
        if !attempts.iter().all(is_deaf) {
            return None;
        }
        // Reading /dev/stdin leaves no trace.
        let may_have_read = source.is_some_and(|source| source.contains("/dev/stdin"));
        let opened_at = source.and_then(source::opening_line);
        if failure.clues.missed_a_file || opened_at.is_some() && !may_have_read {
            return Some(Self::ReadsLocalFile { opened_at });
        }
        let answers = failure.verdict == Verdict::WrongAnswer && attempts.len() >= ENOUGH_ALIKE;
        (answers && !may_have_read).then_some(Self::IgnoresInput)
    }

    fn of_output(mut failures: Vec<&Attempt>) -> Option<Self> {
        // Debug output can take a program past the limits on the large tests.
        failures.retain(|run| matches!(run.verdict, Verdict::WrongAnswer | Verdict::RunTimeError));
        let always = |sign: fn(&Attempt) -> bool| failures.iter().copied().all(sign);
        if failures.is_empty() {
            None
        } else if always(|run| run.clues.wrote_only_files && run.cause.is_none()) {
            Some(Self::WritesLocalFile)
        } else if always(|run| run.clues.is_labelled) {
            Some(Self::PrintsCaseNumber)
        } else if always(|run| run.cause.is_some() && run.got == run.expected.to_string()) {
            Some(Self::CrashesAfterAnswer)
        } else if !always(|run| run.clues.more_than_a_number) || always(|run| run.cause.is_some()) {
            None
        } else if always(|run| run.clues.answer_stands_out && run.cause.is_none()) {
            Some(Self::DebugOutput)
        } else {
            Some(Self::ExtraOutput)
        }
    }

    /// What to tell the program's author.
    pub fn note(&self, lang: Lang) -> Note {
        let (what, advice) = match self {
            Self::DebugOutput => ("slip-debug-output", "slip-output-advice"),
            Self::ExtraOutput => ("slip-extra-output", "slip-output-advice"),
            Self::ReadsLocalFile { .. } => ("slip-reads-file", "slip-reads-file-advice"),
            Self::WritesLocalFile => ("slip-writes-file", "slip-writes-file-advice"),
            Self::ExpectsCaseCount => ("slip-case-count", "slip-case-count-advice"),
            Self::PrintsCaseNumber => ("slip-case-number", "slip-case-number-advice"),
            Self::CrashesAfterAnswer => ("slip-late-crash", "slip-late-crash-advice"),
            Self::IgnoresInput => ("slip-ignores-input", "slip-ignores-input-advice"),
        };
        let note =
            Note::new(Tone::Caution, say!(lang, what)).with([Part::Text(say!(lang, advice))]);
        match self {
            Self::ReadsLocalFile { opened_at: Some(SourceLine { line, text }) } => {
                note.with([Part::Quote(say!(lang, "slip-line", line = *line, text = text))])
            }
            _ => note,
        }
    }
}
