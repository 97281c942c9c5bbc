//! Placing a bug: the spell, the phase and the lines at which a program is first seen to go wrong.
//!
//! A false place costs a learner more than none, so each field of a [`Place`] stays empty unless it
//! was seen. The evidence is a watcher's `trace`, the boards that a program has `printed`, a
//! `traceback`, or the samples of a profiler.
//!
//! A trace becomes a `flow` of calls and loops. Plain games show each `checkpoint` at which a
//! variable's `value` is a right board, and `compare` finds the first that the failing run misses.

mod checkpoint;
mod compare;
mod flow;
mod instruments;
mod line;
mod notes;
mod printed;
mod trace;
mod traceback;
mod value;

use std::collections::BTreeMap;

use blizzard_core::Case;
use blizzard_gen::{OwnBoard, Phase};
use blizzard_messages::Message;
use serde::{Serialize, Serializer};

use checkpoint::Habits;
pub use checkpoint::PLAIN_GAMES;
use flow::{Loops, Node, Step};
pub(crate) use instruments::{locate, overrun};
use line::Line;
use trace::Trace;

/// On a board up to this size, any program that ends does so within a trace.
const SMALL: usize = 11;

/// Where a program first goes wrong on one input.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    /// Counted from 1.
    pub spell: Option<usize>,
    /// The part of that spell.
    pub phase: Option<Phase>,
    /// The code that ran then.
    #[serde(flatten)]
    pub code: Code,
    /// What goes wrong there.
    #[serde(skip)]
    pub symptom: Symptom,
}

/// A place in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Code {
    /// Without its class.
    pub function: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The first and the last of the lines around it that may be at fault.
    #[serde(skip)]
    span: [usize; 2],
}

/// What goes wrong at a [`Place`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The board is wrong.
    Board {
        /// The variable that holds it, or `None` if it was printed.
        variable: Option<String>,
        /// Its cells from 1 on, after the phase or else after the spell, if they were seen.
        cells: Option<Vec<i64>>,
        /// Whether the code that should have written it did not run.
        is_skipped: bool,
    },
    /// The spell ends with the marbles that the ice left.
    NothingExplodes {
        /// Those marbles.
        cells: Option<Vec<i64>>,
    },
    /// Spells that would score are not cast.
    StopsEarly,
    /// Only the sum is wrong.
    Sum,
    /// The program crashes, perhaps for a reason that a sanitizer gave.
    Crash(Option<String>),
    /// The program stays in a loop.
    Hang,
    /// The function takes this many percent of the time.
    Slow(usize),
    /// An edit here mends the program.
    Mended,
}

/// Why no place is claimed. In JSON it is a name.
#[derive(Clone, Debug, PartialEq)]
pub enum Unplaced {
    /// There is no watcher for the program, and it prints no boards.
    NoWatcher,
    /// There is one, which could not be built or run for this reason.
    WatcherFailed(Message),
    /// The watched run came to something else.
    AnsweredDifferently,
    /// The watched run was too long to record.
    TooLong,
    /// No variable was seen to hold the board.
    NoBoard,
    /// What was seen does not single out a place.
    Unclear,
}

/// An index outside its array, in C or C++.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Overrun {
    /// Where it is used.
    #[serde(flatten)]
    pub code: Code,
    /// What the sanitizer said.
    pub finding: Option<String>,
    /// The input on which it happens.
    #[serde(rename = "input", serialize_with = "as_text")]
    pub case: Case,
}

impl Place {
    /// Where the board goes wrong in the `trace` of a run that gave a wrong answer to `case`. The
    /// `plain` traces are those of the [`PLAIN_GAMES`].
    pub fn of_answer(case: &Case, trace: &str, plain: &[&str]) -> Result<Self, Unplaced> {
        let trace = Trace::parse(trace);
        let plain: Vec<_> = plain.iter().map(|text| Trace::parse(text)).collect();
        if trace.is_cut {
            return Err(Unplaced::TooLong);
        }
        // A loop that is left in its first round shows as one only in the other runs.
        let loops = Loops::of(plain.iter().chain([&trace]).map(|trace| &*trace.steps));
        let habits = Habits::learn(&plain, &loops).ok_or(Unplaced::NoBoard)?;
        compare::first_wrong_board(case, &trace, &Node::of_run(&trace.steps, &loops), &habits)
    }

    /// The loop in which the watcher found a program stuck when it cut the `trace` short.
    pub fn of_hang(case: &Case, trace: &str) -> Option<Self> {
        let trace = Trace::parse(trace);
        let run = Node::of_run(&trace.steps, &Loops::of([&*trace.steps]));
        // On a large board, a loop that ends may be as long. So may a game of many spells.
        let is_endless = |node: &&Node<'_>| {
            trace.is_cut && case.board().size() <= SMALL && node.repeats() > 8 + case.spells().len()
        };
        Some(Self::in_code(Code::of(run.endless_loop().filter(is_endless)?), Symptom::Hang))
    }

    /// The function that has the most lines of `trace`, and the commonest of those.
    fn of_time(trace: &str) -> Option<Self> {
        let (mut calls, mut counts) = (Vec::new(), BTreeMap::<&str, BTreeMap<usize, usize>>::new());
        for step in Trace::parse(trace).steps {
            match step {
                Step::Call(function) => calls.push(function),
                Step::Return => _ = calls.pop(),
                Step::Line(line) => {
                    *counts
                        .entry(calls.last().unwrap_or(&""))
                        .or_default()
                        .entry(line)
                        .or_default() += 1;
                }
            }
        }
        let total = |lines: &BTreeMap<_, usize>| lines.values().sum::<usize>();
        let (function, lines) = counts.iter().max_by_key(|(_, lines)| total(lines))?;
        let (&line, _) = lines.iter().max_by_key(|&(_, count)| count)?;
        let busy =
            || lines.iter().filter(|&(_, count)| count * 10 >= total(lines)).map(|(&line, _)| line);
        let span = [busy().min().unwrap_or(line), busy().max().unwrap_or(line)];
        let share = 100 * total(lines) / counts.values().map(total).sum::<usize>();
        Some(Self::in_code(Code { span, ..Code::at(named(function), line) }, Symptom::Slow(share)))
    }

    /// In this code, at no known moment.
    pub(crate) fn in_code(code: Code, symptom: Symptom) -> Self {
        Self { spell: None, phase: None, code, symptom }
    }

    /// The program's first wrong board.
    pub(crate) fn own_board(&self) -> Option<OwnBoard> {
        let (Symptom::Board { cells, .. } | Symptom::NothingExplodes { cells }) = &self.symptom
        else {
            return None;
        };
        let after = self.phase.unwrap_or(Phase::Regroup);
        Some(OwnBoard { spell: self.spell.unwrap_or(1), after, line: cells.clone()? })
    }

    fn sum() -> Self {
        Self { phase: Some(Phase::Score), ..Self::in_code(Code::default(), Symptom::Sum) }
    }
}

impl Symptom {
    fn board(variable: &str, line: Option<Line>) -> Self {
        Self::Board {
            variable: Some(variable.to_owned()),
            cells: line.map(|it| it.to_vec()),
            is_skipped: false,
        }
    }
}

impl Code {
    pub(crate) fn at(function: Option<String>, line: usize) -> Self {
        Self { function, line: Some(line), span: [line; 2] }
    }

    fn of(node: &Node<'_>) -> Self {
        let line = Some(node.line).filter(|&line| line > 0);
        Self { function: named(node.function), line, span: [node.line, node.last_line] }
    }

    /// The first and the last line that may be at fault.
    pub fn lines(&self) -> Option<[usize; 2]> {
        self.line.and(Some(self.span))
    }

    /// Whether `source` has such a place. A program can print any traceback, and write any trace.
    fn is_in(&self, source: &str) -> bool {
        self.line.is_none_or(|line| (1..=source.lines().count()).contains(&line))
            && self.function.as_ref().is_none_or(|function| source.contains(function))
    }
}

/// A trace gives no name outside all functions.
fn named(function: &str) -> Option<String> {
    (!function.is_empty()).then(|| function.to_owned())
}

impl Serialize for Unplaced {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(match self {
            Self::NoWatcher => "no-watcher",
            Self::WatcherFailed(_) => "watcher-failed",
            Self::AnsweredDifferently => "answered-differently",
            Self::TooLong => "too-long",
            Self::NoBoard => "no-board",
            Self::Unclear => "unclear",
        })
    }
}

fn as_text<S: Serializer>(case: &Case, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(case)
}
