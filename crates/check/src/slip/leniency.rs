//! Seeing past slips: running a program on its own terms, so that the bug behind them shows.
//!
//! A leniency is found by trial, never from the look of the source. It is granted only if it turns
//! failures into right answers that chance would not give.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::Mix;

use super::reading::Reading;
use super::{Slip, source};
use crate::{Instrument, Instrumented, Request, Run, Subject, Trouble, Verdict, sweep};

/// Games of one spell, which most wrong programs get right. Their answers differ and have two digits,
/// so no constant and no cell of a printed board passes for them.
static PROBES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut answers = HashSet::new();
    let cases = (0..).map(|index| Mix::Small.case(0, index));
    let is_plain = |case: &Case| {
        let (board, answer) = (case.board(), blizzard_core::solve(case).score());
        let has_room = (board.capacity() / 2..board.capacity()).contains(&board.marbles().len());
        case.spells().len() == 1 && has_room && (10..30).contains(&answer) && answers.insert(answer)
    };
    cases.filter(is_plain).take(8).collect()
});

/// One right answer could be a step counter's luck.
const CONVINCING: usize = 2;

/// Far more than any probe takes. A program that is fed the wrong way may well hang.
const PATIENCE: Duration = Duration::from_millis(200);

/// The terms on which a program works. The default is a judge's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Leniency {
    /// The input is in this file too.
    file: Option<String>,
    /// The input starts with a count of test cases.
    case_count: bool,
    reading: Reading,
    /// An answer counts although a crash follows it.
    forgives_crash: bool,
}

impl Leniency {
    /// The least that makes `subject` do better than it does as it is, where it fails `failed`.
    pub(crate) fn find(
        subject: &dyn Subject,
        failed: &Case,
        is_quick: bool,
    ) -> Result<Option<Self>, Trouble> {
        // A large case would be slow, and adds little.
        let failed = Some(failed).filter(|case| case.board().size() <= 9);
        let cases: Vec<_> = PROBES.iter().chain(failed).collect();
        for feeding in Self::feedings(subject.source()) {
            let run = |case: &&Case| {
                let (input, patience) = (&*case.to_string(), is_quick.then_some(PATIENCE));
                let request =
                    Request { input, patience, may_be_warm: is_quick, also_as_file: None };
                let run = feeding.feed(request, |request| subject.run(request))?;
                Ok((run, blizzard_core::solve(case).score().to_string()))
            };
            let runs = sweep::map_while(&cases, || true, run)?;
            let merit = |leniency: &Self| {
                runs.iter().filter(|(run, right)| leniency.answer_in(run) == Some(right)).count()
            };
            // The last of several maxima is taken, and the least leniency should win.
            let best = feeding.ways_to_read().rev().max_by_key(merit);
            if let Some(best) = best.filter(|best| merit(best) >= CONVINCING) {
                return Ok((best != Self::default()).then_some(best));
            }
        }
        Ok(None)
    }

    fn feedings(source: Option<&str>) -> Vec<Self> {
        let names = match source {
            Some(source) => source::file_names(source).take(3).collect(),
            None => vec!["input.txt".to_owned()],
        };
        let files = [None].into_iter().chain(names.into_iter().map(Some));
        let both = |file: Option<String>| {
            [false, true].map(|case_count| Self {
                file: file.clone(),
                case_count,
                ..Self::default()
            })
        };
        files.flat_map(both).collect()
    }

    fn ways_to_read(&self) -> impl DoubleEndedIterator<Item = Self> {
        [false, true].into_iter().flat_map(move |forgives_crash| {
            Reading::ALL.map(|reading| Self { reading, forgives_crash, ..self.clone() })
        })
    }

    /// Hands `request` on in the form that the program expects.
    fn feed<T>(&self, request: Request<'_>, to: impl FnOnce(Request<'_>) -> T) -> T {
        let input = if self.case_count { "1\n" } else { "" }.to_owned() + request.input;
        to(Request { input: &input, also_as_file: self.file.as_deref(), ..request })
    }

    fn answer_in<'a>(&self, run: &'a Run) -> Option<&'a str> {
        let counts = (run.stop.as_ref())
            .is_none_or(|stop| self.forgives_crash && stop.verdict == Verdict::RunTimeError);
        counts.then(|| self.reading.answer_in(&run.stdout))?
    }

    /// `run` as it would be without the slips: other output has gone to standard error.
    fn mend(&self, run: Run) -> Run {
        let Some(answer) = self.answer_in(&run).map(str::to_owned) else { return run };
        let stderr =
            if self.reading == Reading::Whole { run.stderr } else { run.stdout + &run.stderr };
        Run { stop: None, stdout: answer, stderr, read_stdin: true, ..run }
    }

    /// What this makes up for, in the order in which a run meets it.
    pub(crate) fn slips(&self, source: Option<&str>, is_right_otherwise: bool) -> Vec<Slip> {
        let opened_at = source.and_then(source::opening_line);
        let output = match self.reading {
            Reading::Whole => None,
            Reading::Labelled => Some(Slip::PrintsCaseNumber),
            _ if is_right_otherwise => Some(Slip::DebugOutput),
            _ => Some(Slip::ExtraOutput),
        };
        let slips = [
            self.file.is_some().then_some(Slip::ReadsLocalFile { opened_at }),
            self.case_count.then_some(Slip::ExpectsCaseCount),
            output,
            self.forgives_crash.then_some(Slip::CrashesAfterAnswer),
        ];
        slips.into_iter().flatten().collect()
    }
}

/// A program as it would be without its slips.
pub(crate) struct Mended<'a> {
    pub(crate) subject: &'a dyn Subject,
    pub(crate) leniency: &'a Leniency,
}

#[warn(clippy::missing_trait_methods, reason = "a default would hide the subject's own")]
impl Subject for Mended<'_> {
    fn run(&self, request: Request<'_>) -> Result<Run, Trouble> {
        let run = self.leniency.feed(request, |request| self.subject.run(request))?;
        Ok(self.leniency.mend(run))
    }

    fn source(&self) -> Option<&str> {
        self.subject.source()
    }

    fn file_name(&self) -> Option<&str> {
        self.subject.file_name()
    }

    fn run_instrumented(
        &self,
        with: Instrument,
        request: Request<'_>,
    ) -> Result<Option<Instrumented>, Trouble> {
        let seen = self.leniency.feed(request, |fed| self.subject.run_instrumented(with, fed))?;
        Ok(seen.map(|seen| Instrumented { run: self.leniency.mend(seen.run), ..seen }))
    }
}
