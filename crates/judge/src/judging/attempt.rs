//! One run of a program, judged.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use blizzard_runner::{Ending, Limit, Program};
use serde::Serialize;

use super::excerpt::{self, Quoted};
use super::slip::Clues;
use crate::terminal::{BAD, CAUTION, GOOD, harmless};

/// One run, with no more of its output than a report can show.
#[derive(Clone, Serialize)]
pub(crate) struct Attempt {
    pub(crate) verdict: Verdict,
    pub(crate) time_ms: u64,
    pub(crate) memory_kib: u64,
    pub(crate) expected: u64,
    /// Standard output, trimmed.
    pub(crate) got: String,
    /// What the program did, unless it ended normally.
    pub(crate) cause: Option<String>,
    /// Kept only for a failure.
    pub(crate) stderr: Option<String>,
    #[serde(skip)]
    pub(super) clues: Clues,
    /// Stands for all the tokens of the output.
    #[serde(skip)]
    pub(super) fingerprint: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
    CompileError,
}

impl Attempt {
    pub(crate) fn run(program: &Program, input: &str, expected: u64) -> anyhow::Result<Self> {
        let run = program.run(input.as_bytes())?;
        let output = String::from_utf8_lossy(&run.stdout);
        let tokens = || output.split(|c| matches!(c, '\t'..='\r' | ' ')).filter(|t| !t.is_empty());
        let verdict = match run.ending {
            Ending::Exited(0) if tokens().eq([expected.to_string()]) => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exceeded(Limit::CpuTime | Limit::IdleTime) => Verdict::TimeLimit,
            Ending::Exceeded(Limit::Memory) => Verdict::MemoryLimit,
            Ending::Exceeded(Limit::Output | Limit::Files) => Verdict::OutputLimit,
            _ => Verdict::RunTimeError,
        };
        let ended_normally = run.ending == Ending::Exited(0);
        let answer = if ended_normally { &*output } else { "" };
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Ok(Self {
            verdict,
            time_ms: run.cpu_time.as_millis().try_into()?,
            memory_kib: run.peak_memory >> 10,
            expected,
            got: excerpt::of_output(output.trim_ascii()),
            cause: (!ended_normally).then(|| run.ending.describe(program.limits())),
            stderr: (verdict != Verdict::Accepted)
                .then(|| excerpt::of_message(&run.stderr))
                .filter(|message| !message.is_empty()),
            clues: Clues::of(&run, answer, expected),
            fingerprint: tokens()
                .filter(|_| ended_normally)
                .fold(0, |hash, token| hasher.hash_one((hash, token))),
        })
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two runs on one input came to the same.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.verdict, self.fingerprint) == (other.verdict, other.fingerprint)
    }

    /// What the program gave, on one short line: "12", "nothing", "exited with code 1".
    pub(crate) fn gist(&self) -> String {
        match (&self.cause, self.got.as_str()) {
            (Some(cause), _) => cause.clone(),
            (None, "") => "nothing".to_owned(),
            // Escaped, so that an invisible character does not pass for the right answer.
            (None, got) => harmless(excerpt::clipped(got, 40).replace('\u{FEFF}', "\\u{feff}")),
        }
    }
}

/// Expected beside got, and what else the program left to go by.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "  Expected: {GOOD}{}{GOOD:#}", self.expected)?;
        match &self.cause {
            Some(cause) => writeln!(f, "  Got:      {BAD}no answer{BAD:#}: the program {cause}")?,
            None => writeln!(f, "  Got:      {BAD}{}{BAD:#}", self.gist())?,
        }
        if !self.got.is_empty() && self.gist() != self.got {
            write!(f, "  Standard output:\n{}", Quoted(&self.got))?;
        }
        if let Some(stderr) = &self.stderr {
            write!(f, "  Standard error:\n{}", Quoted(stderr))?;
        }
        Ok(())
    }
}

impl Verdict {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RunTimeError => ("RE", "run-time error"),
            Self::CompileError => ("CE", "compile error"),
        }
    }

    pub(crate) fn style(self) -> anstyle::Style {
        match self {
            Self::Accepted => GOOD,
            Self::WrongAnswer | Self::RunTimeError | Self::CompileError => BAD,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => CAUTION,
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.names().0
    }
}

/// In colour, and padded as asked. `{:#}` adds the meaning: "WA (wrong answer)".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((code, meaning), style, width) = (self.names(), self.style(), f.width().unwrap_or(0));
        write!(f, "{style}{code:width$}{style:#}")?;
        if f.alternate() { write!(f, " ({meaning})") } else { Ok(()) }
    }
}
