//! What a judge says of a run.

use std::fmt;

use blizzard_messages::{Message, Tone, message};
use blizzard_run::{Ending, Limit, Run};
use serde::Serialize;

/// What a judge says of a run. In JSON it is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    /// AC.
    Accepted,
    /// WA.
    WrongAnswer,
    /// TLE.
    TimeLimit,
    /// MLE.
    MemoryLimit,
    /// OLE.
    OutputLimit,
    /// RE.
    RunTimeError,
    /// CE.
    CompileError,
}

impl Verdict {
    const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RunTimeError,
        Self::CompileError,
    ];

    /// The one whose [code](Self::code) this is.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.code() == code)
    }

    pub(crate) fn of(run: &Run, expected: u64) -> Self {
        let is_space = |byte: &u8| matches!(byte, b'\t'..=b'\r' | b' ');
        let tokens = run.stdout.split(is_space).filter(|token| !token.is_empty());
        match run.ending {
            Ending::Exited(0) if tokens.eq([expected.to_string().as_bytes()]) => Self::Accepted,
            Ending::Exited(0) => Self::WrongAnswer,
            Ending::Exceeded(Limit::CpuTime | Limit::ClockTime | Limit::IdleTime) => {
                Self::TimeLimit
            }
            Ending::Exceeded(Limit::Memory) => Self::MemoryLimit,
            Ending::Exceeded(Limit::Output | Limit::Files) => Self::OutputLimit,
            _ => Self::RunTimeError,
        }
    }

    fn entry(self) -> (&'static str, &'static str, Tone) {
        match self {
            Self::Accepted => ("AC", "verdict-ac", Tone::Good),
            Self::WrongAnswer => ("WA", "verdict-wa", Tone::Bad),
            Self::TimeLimit => ("TLE", "verdict-tle", Tone::Caution),
            Self::MemoryLimit => ("MLE", "verdict-mle", Tone::Caution),
            Self::OutputLimit => ("OLE", "verdict-ole", Tone::Caution),
            Self::RunTimeError => ("RE", "verdict-re", Tone::Bad),
            Self::CompileError => ("CE", "verdict-ce", Tone::Bad),
        }
    }

    /// "WA", in every language.
    pub fn code(self) -> &'static str {
        self.entry().0
    }

    /// "WA (wrong answer)".
    pub fn spelt_out(self) -> Message {
        message!(self.entry().1, code = self.code())
    }

    /// What kind of news it is.
    pub fn tone(self) -> Tone {
        self.entry().2
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.code()
    }
}

/// The code, in colour, and padded as asked.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (style, width) = (self.tone().style(), f.width().unwrap_or(0));
        write!(f, "{style}{:width$}{style:#}", self.code())
    }
}
