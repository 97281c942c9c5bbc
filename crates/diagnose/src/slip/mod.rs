//! Failures that have nothing to do with marbles.

mod probe;
mod source;

use blizzard_check::grade::{Plan, Search, search};
use blizzard_check::{AnswerAt, Host, Log, Trial, Trouble, Workaround};
use blizzard_gen::is_easy_to_follow;
use blizzard_messages::{Lang, Note, Part, Tone, say};
use serde::Serialize;

use probe::Probed;
pub use source::SourceLine;

/// A program's slips, and what lies behind them.
#[derive(Debug, Default)]
pub struct Slips {
    /// In the order in which a run meets them.
    pub found: Vec<Slip>,
    pub(crate) workaround: Workaround,
    /// The search with that workaround, if there is one.
    behind: Option<Search>,
}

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

pub(crate) fn find(
    log: &Log<'_>,
    failure: &Trial,
    plan: &Plan,
    host: &dyn Host,
) -> Result<Slips, Trouble> {
    let workaround = match probe::probe(log, failure)? {
        Probed::Stuck(slip) => return Ok(Slips { found: vec![slip], ..Slips::default() }),
        Probed::Works(terms) if terms == Workaround::default() => return Ok(Slips::default()),
        Probed::Works(workaround) => workaround,
    };
    // Printing its boards is enough to take a right program past a limit on a large case.
    let is_chatty = !matches!(workaround.answer_at, AnswerAt::Whole | AnswerAt::Labelled);
    let is_fair = |case: &_| !is_chatty || is_easy_to_follow(case);
    let behind = search(&log.with(workaround.clone()), plan, plan.budget, is_fair, host)?;

    let opened_at = log.subject().source().and_then(|source| source::opening_line(source.text));
    let found = [
        workaround.file.is_some().then_some(Slip::ReadsLocalFile { opened_at }),
        workaround.case_count.then_some(Slip::ExpectsCaseCount),
        match workaround.answer_at {
            AnswerAt::Whole => None,
            AnswerAt::Labelled => Some(Slip::PrintsCaseNumber),
            _ if behind.failure.is_none() => Some(Slip::DebugOutput),
            _ => Some(Slip::ExtraOutput),
        },
        workaround.forgives_crash.then_some(Slip::CrashesAfterAnswer),
    ];
    Ok(Slips { found: found.into_iter().flatten().collect(), workaround, behind: Some(behind) })
}

impl Slips {
    /// A failure that remains when the slips are worked around.
    pub(crate) fn failure_behind(&self) -> Option<&Trial> {
        Some(&self.behind.as_ref()?.failure.as_ref()?.trial)
    }

    /// How many cases the program passed with its slips worked around, if it then failed none.
    pub fn passed_behind(&self) -> Option<u64> {
        let search = self.behind.as_ref().filter(|search| search.failure.is_none())?;
        Some(search.stored + search.generated)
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
